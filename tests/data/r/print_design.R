# Prints R's design for a formula on sample.csv, as the tests read it.

icuSetCollate(locale = "en_US")
sample_data <- read.csv("sample.csv", check.names = FALSE, encoding = "UTF-8")

print_design <- function(text) {
  # lme4's own findbars() would take the bar in I(a | b) for a random effect.
  fixed <- as.formula(sub("\\(1 \\| [a-z:]+\\)", "NULL", text))
  grouping <- strsplit(sub(".*\\(1 \\| ([a-z:]+)\\).*", "\\1", text), ":")[[1]]
  frame <- model.frame(fixed, sample_data, drop.unused.levels = TRUE)
  response <- model.response(frame)
  if (!is.matrix(response)) response <- cbind(response, 1 - response)
  offset <- model.offset(frame)
  if (is.null(offset)) offset <- 0
  numbers <- cbind(successes = response[, 1], trials = rowSums(response), offset, model.matrix(fixed, frame))
  colnames(numbers)[3] <- "offset"
  groups <- interaction(sample_data[rownames(frame), grouping], sep = ":")
  stopifnot(nrow(numbers) > 0, is.finite(numbers))

  writeLines(text)
  writeLines(paste(c("group", as.character(groups)), collapse = "\t"))
  writeLines(paste(colnames(numbers), apply(signif(numbers, 12), 2, paste, collapse = "\t"), sep = "\t"))
  writeLines("")
}
