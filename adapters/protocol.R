# The line protocol of `glmm-oracle check`, for adapters written in R:
#
#     glmm-oracle check -- Rscript protocol.R adapter.R
#
# The adapter defines a function(input, quantities) for each kind of case that it can do, named after the kind.
# It returns a list of values by quantity, or a string that says why it skips the case. A named vector is
# indexed, so list(beta = c(x = 1)) gives `beta[x]`. Of values that were not asked for, only the names are sent,
# so that a misspelt one is caught.
#
# It gets cases of the logit alone, unless it also defines `families`, a vector of some of the names below. A case's
# is input$family, and input$glm_family is R's object for it.
#
# For `group`, `model` and `fit`, input$rows is a data frame of `group`; `successes`, `failures` and `trials`, or else
# `count`; `response`, which is cbind(successes, failures) or the count, for the left of a formula; and `known`,
# the known part of the linear predictor: the offset in a fit, and otherwise all of eta. A fit also has the matrix
# input$rows$x, whose columns are the coefficients input$names. The one group of a `group` case is named "".

glm_families <- list(
  "binomial-logit" = binomial("logit"),
  "binomial-probit" = binomial("probit"),
  "binomial-cloglog" = binomial("cloglog"),
  "poisson-log" = poisson("log")
)

# A label that a spreadsheet would take for a formula is written with an apostrophe in front.
label <- function(cell) {
  bare <- sub("^'+", "", cell)
  is_number <- grepl("^[+-]([0-9]+[.]?[0-9]*|[.][0-9]+)([eE][+-]?[0-9]+)?$", bare)
  is_number[is_number] <- is.finite(as.numeric(bare[is_number]))
  ifelse(grepl("^'+[-=+@\t\r]", cell) & !is_number, substring(cell, 2), cell)
}

with_rows <- function(input, kind) {
  outcomes <- function(columns) columns[names(columns) %in% c("successes", "trials", "count")]
  if (kind == "group") {
    rows <- data.frame(group = "", outcomes(input), known = input$eta)
  } else if (kind %in% c("model", "fit")) {
    table <- read.csv(input$design, check.names = FALSE, colClasses = c(group = "character"),
                      na.strings = character(), encoding = "UTF-8")
    table$group <- label(table$group)
    is_x <- startsWith(names(table), "beta[")
    x <- unname(as.matrix(table[is_x]))
    input$names <- sub("^beta\\[(.*)\\]$", "\\1", names(table)[is_x])
    known <- table$offset + if (kind == "model") drop(x %*% input$beta) else 0
    rows <- cbind(table["group"], outcomes(table), known = known)
    rows$x <- x
  } else {
    return(input)
  }
  rows$group <- factor(rows$group, unique(rows$group))
  if (is.null(rows$count)) {
    rows$failures <- rows$trials - rows$successes
    rows$response <- cbind(rows$successes, rows$failures)
  } else {
    rows$response <- rows$count
  }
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

answer <- function(request, adapter, families) {
  handler <- adapter[[request$kind]]
  input <- request$input
  if (is.null(handler) || !input$family %in% families) {
    return(list(skip = paste("no", if (is.null(handler)) request$kind else input$family, "cases")))
  }
  input$glm_family <- glm_families[[input$family]]
  values <- handler(with_rows(input, request$kind), request$quantities)
  if (is.character(values)) {
    return(list(skip = values))
  }
  values <- flatten(values)
  asked <- names(values) %in% request$quantities
  list(values = as.list(values[asked]), unasked = as.list(sort(unique(sub("\\[.*", "", names(values)[!asked])))))
}

serve <- function(file) {
  # Whatever a library prints goes to stderr and cannot corrupt a reply.
  sink(stderr())
  options(warn = 1)
  adapter <- new.env()
  sys.source(file, adapter)
  families <- get0("families", adapter, inherits = FALSE, ifnotfound = "binomial-logit")
  # A misspelt family would only be skipped, and the check would pass without it.
  if (length(unknown <- setdiff(families, names(glm_families))) > 0) {
    stop("`families` must be some of ", toString(names(glm_families)), ", but it has ", toString(unknown))
  }
  requests <- file("stdin", "r")
  while (length(line <- readLines(requests, 1, encoding = "UTF-8")) > 0) {
    request <- jsonlite::fromJSON(line)
    reply <- tryCatch(answer(request, adapter, families), error = function(error) list(error = conditionMessage(error)))
    sink()
    writeLines(jsonlite::toJSON(c(list(case = request$case), reply), auto_unbox = TRUE), useBytes = TRUE)
    flush(stdout())
    sink(stderr())
  }
}

serve(commandArgs(trailingOnly = TRUE)[1])
