# Rscript export_counts.R FOLDER
# Writes three public data sets of counts from their R packages to FOLDER, as CSV and as RDS.

folder <- commandArgs(trailingOnly = TRUE)[1]
sets <- list(grouseticks = lme4::grouseticks, epil = MASS::epil, Mmmec = mlmRev::Mmmec)

for (name in names(sets)) {
  write.csv(sets[[name]], file.path(folder, paste0(name, ".csv")), row.names = FALSE)
  saveRDS(sets[[name]], file.path(folder, paste0(name, ".rds")))
}
