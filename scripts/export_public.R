# Rscript export_public.R FOLDER
# Writes five public data sets from their R packages to FOLDER: as CSV, and as RDS, which keeps the factors' levels.

folder <- commandArgs(trailingOnly = TRUE)[1]
packages <- c(cbpp = "lme4", toenail = "HSAUR3", bacteria = "MASS", Contraception = "mlmRev", guImmun = "mlmRev")

for (name in names(packages)) {
  rows <- get(data(list = name, package = packages[[name]]))
  write.csv(rows, file.path(folder, paste0(name, ".csv")), row.names = FALSE)
  saveRDS(rows, file.path(folder, paste0(name, ".rds")))
}
