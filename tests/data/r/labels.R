# Prints two lines: the names that read.csv gives to those of header.txt, and labels.txt as R sorts it.
# Run it in this folder, in a UTF-8 locale:
#
#     Rscript labels.R > labels.tsv

icuSetCollate(locale = "en_US")
header <- paste(readLines("header.txt"), collapse = ",")
writeLines(paste(names(read.csv(text = header)), collapse = "\t"))
writeLines(paste(levels(factor(readLines("labels.txt"))), collapse = "\t"))
