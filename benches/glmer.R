# Rscript glmer.R DATA FORMULA FAMILY POINTS
# In a folder that export_public.R or export_counts.R has filled, prints glmer's time in seconds and its tau,
# and writes the numeric design to design.csv.

arguments <- commandArgs(trailingOnly = TRUE)
rows <- readRDS(paste0(arguments[1], ".rds"))
words <- strsplit(arguments[3], "-")[[1]]
family <- get(words[1])(link = words[2])
invisible(loadNamespace("lme4"))

# The best of three runs, or one run if that takes over two seconds.
best <- Inf
for (run in 1:3) {
  took <- system.time(
    model <- suppressWarnings(lme4::glmer(as.formula(arguments[2]), rows, family, nAGQ = as.integer(arguments[4])))
  )
  best <- min(best, took[["elapsed"]])
  if (best > 2) break
}
cat(best, lme4::getME(model, "theta"), "\n")

design <- data.frame(
  group = lme4::getME(model, "flist")[[1]],
  y = lme4::getME(model, "y"),
  trials = weights(model),
  offset = lme4::getME(model, "offset"),
  x = unname(lme4::getME(model, "X"))
)
write.csv(setNames(design, sub(".", "", names(design), fixed = TRUE)), "design.csv", row.names = FALSE)
