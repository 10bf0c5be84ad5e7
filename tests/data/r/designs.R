# Prints R's design for each formula of formulas.txt on sample.csv. Run it in this folder:
#
#     Rscript designs.R > designs.tsv

source("print_design.R")
for (text in readLines("formulas.txt")) print_design(text)
