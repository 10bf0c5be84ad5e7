# Prints R's design for each formula of formulas.txt on sample.csv. Run it in this folder:
#
#     Rscript designs.R > designs.tsv

icuSetCollate(locale = "en_US")
sample <- read.csv("sample.csv", check.names = FALSE, encoding = "UTF-8")

for (text in readLines("formulas.txt")) {
  # lme4's own findbars() would take the bar in I(a | b) for a random effect.
  fixed <- as.formula(sub("\\(1 \\| [a-z:]+\\)", "NULL", text))
  grouping <- strsplit(sub(".*\\(1 \\| ([a-z:]+)\\).*", "\\1", text), ":")[[1]]
  frame <- model.frame(fixed, sample, drop.unused.levels = TRUE)
  response <- model.response(frame)
  if (!is.matrix(response)) response <- cbind(response, 1 - response)
  offset <- model.offset(frame)
  if (is.null(offset)) offset <- 0
  numbers <- cbind(successes = response[, 1], trials = rowSums(response), offset, model.matrix(fixed, frame))
  groups <- interaction(sample[rownames(frame), grouping], sep = ":")

  writeLines(text)
  writeLines(paste(c("group", as.character(groups)), collapse = "\t"))
  writeLines(paste(colnames(numbers), apply(signif(numbers, 12), 2, paste, collapse = "\t"), sep = "\t"))
  writeLines("")
}
