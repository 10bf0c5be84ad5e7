# Checks that R's yaml reads each golden as the JSON file of the same stem, types included.

options(warn = 2)
files <- commandArgs(trailingOnly = TRUE)
for (file in files) {
  # The handler keeps sequences as lists, which is how jsonlite gives them here.
  loaded <- yaml::read_yaml(file, handlers = list(seq = as.list))
  exported <- jsonlite::read_json(sub("yaml$", "json", file))
  if (!identical(loaded, exported)) {
    print(all.equal(loaded, exported))
    stop("R reads ", file, " differently")
  }
}
cat("R reads", length(files), "goldens unchanged\n")
