# The line protocol of `glmm-oracle check`, for adapters written in R:
#
#     glmm-oracle check -- Rscript protocol.R adapter.R
#
# The adapter defines a function(input, quantities) for each kind of case that it can do, named after the kind.
# It returns a list of values by quantity, or a string that says why it skips the case. A named vector is
# indexed, so list(beta = c(x = 1)) gives `beta[x]`. Of values that were not asked for, only the names are sent,
# so that a misspelt one is caught.
#
# For `group`, `model` and `fit`, input$rows is a data frame of `group`, `successes`, `failures` and `known`,
# the known part of the linear predictor: the offset in a fit, and otherwise all of eta. A fit also has the matrix
# input$rows$x, whose columns are the coefficients input$names. The one group of a `group` case is named "".

with_rows <- function(input, kind) {
  if (kind == "group") {
    rows <- data.frame(group = "", successes = input$successes, trials = input$trials, known = input$eta)
  } else if (kind %in% c("model", "fit")) {
    table <- read.csv(input$design, check.names = FALSE, colClasses = c(group = "character"),
                      na.strings = character(), encoding = "UTF-8")
    x <- unname(as.matrix(table[-(1:4)]))
    input$names <- sub("^beta\\[(.*)\\]$", "\\1", names(table)[-(1:4)])
    rows <- cbind(table[1:3], known = table$offset + if (kind == "model") drop(x %*% input$beta) else 0)
    rows$x <- x
  } else {
    return(input)
  }
  rows$group <- factor(rows$group, unique(rows$group))
  rows$failures <- rows$trials - rows$successes
  input$rows <- rows
  input
}

flatten <- function(values) {
  unlist(lapply(names(values), function(quantity) {
    value <- values[[quantity]]
    index <- if (is.null(names(value))) "" else ifelse(names(value) == "", "", paste0("[", names(value), "]"))
    # Seventeen digits identify a double; jsonlite would write 4, or 15 at most.
    setNames(sprintf("%.17g", as.numeric(value)), paste0(quantity, index)[seq_along(value)])
  }))
}

answer <- function(request, adapter) {
  handler <- adapter[[request$kind]]
  if (request$input$family != "binomial-logit" || is.null(handler)) {
    return(list(skip = paste("no", request$kind, "cases")))
  }
  if (!is.null(request$given$start)) {
    return(list(skip = "the case selects a root by its starting point"))
  }
  values <- handler(with_rows(request$input, request$kind), request$quantities)
  if (is.character(values)) {
    return(list(skip = values))
  }
  values <- flatten(values)
  asked <- names(values) %in% request$quantities
  list(values = as.list(values[asked]), unasked = as.list(unique(sub("\\[.*", "", names(values)[!asked]))))
}

serve <- function(file) {
  # Whatever a library prints goes to stderr and cannot corrupt a reply.
  sink(stderr())
  options(warn = 1)
  adapter <- new.env()
  sys.source(file, adapter)
  requests <- file("stdin", "r")
  while (length(line <- readLines(requests, 1, encoding = "UTF-8")) > 0) {
    request <- jsonlite::fromJSON(line)
    reply <- tryCatch(answer(request, adapter), error = function(error) list(error = conditionMessage(error)))
    sink()
    writeLines(jsonlite::toJSON(c(list(case = request$case), reply), auto_unbox = TRUE), useBytes = TRUE)
    flush(stdout())
    sink(stderr())
  }
}

serve(commandArgs(trailingOnly = TRUE)[1])
