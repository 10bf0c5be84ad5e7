# For each line "file<TAB>formula<TAB>family" of stdin, prints glmmTMB's tau and coefficients, or NA after an error.
# It is given standardised covariates, as its manual advises, and its coefficients are mapped back.
suppressMessages(library(glmmTMB))

estimates <- function(file, formula, family) {
  parts <- strsplit(family, "-")[[1]]
  data <- read.csv(file)
  names <- setdiff(names(data), c("g", "y", "n"))
  centres <- vapply(data[names], mean, 0)
  spreads <- vapply(data[names], sd, 0)
  data[names] <- Map(function(x, centre, spread) (x - centre) / spread, data[names], centres, spreads)
  fit <- suppressWarnings(glmmTMB(as.formula(formula), data, family = get(parts[1])(link = parts[2]), se = FALSE))
  beta <- fixef(fit)$cond
  slopes <- beta[-1] / spreads
  c(exp(getME(fit, "theta")), beta[1] - sum(slopes * centres), slopes)
}

for (words in strsplit(readLines("stdin"), "\t")) {
  cat(sprintf("%.17g", tryCatch(estimates(words[1], words[2], words[3]), error = function(error) NA_real_)), "\n")
}
