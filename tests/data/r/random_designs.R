# Draws formulas from the grammar, and prints R's design for each, or the formula alone where R has none.
#
#     Rscript random_designs.R SEED COUNT

source("print_design.R")
arguments <- as.integer(commandArgs(trailingOnly = TRUE))
set.seed(arguments[1])

# A capital letter in angle brackets stands for one of its rule's choices. Past a depth, only the first few are taken.
# `&` takes only complete columns, since R keeps a row in which it has NA & FALSE, and the oracle drops it.
grammar <- list(
  N = c(
    "x", "z", "n", "`my var`", "x", "sqrt(abs(<N>))", "exp(-abs(<N>)/9)", "log(<N>)", "log10(<N>)", "log2(x)",
    "log1p(abs(<N>))", "round(<N>)", "round(x, 1)", "scale(<N>)", "scale(<N>, scale = FALSE)", "scale(<N>, center = F)",
    "I(<N> - mean(<N>))", "I(<N>/sd(<N>, na.rm = TRUE))", "I(<N> * <N>)", "I(<N>^2)", "as.numeric(<L>)",
    "as.numeric(factor(<C>))"
  ),
  C = c("a", "b", "c", "size", "place"),
  L = c("flag", "x > 2", "<N> <= 1.37", "a %in% c(\"lo\", \"hi\")", "z %in% c(-1, 0, 3)", "b == \"p\"", "flag & x < 5"),
  V = c(
    "a", "b", "x", "flag", "z", "<N>", "<N>", "<N>", "I(<L>)", "factor(<C>)", "poly(<N>, 2)", "poly(x, 3)",
    "poly(<N>, 2, raw = TRUE)", "relevel(factor(a), ref = \"mid\")", "relevel(factor(<C>), 2)"
  ),
  T = c(
    "<V>", "<V>", "<V>", "<V>", "<V>", "<T> + <T>", "<T> + <T>", "<T>:<T>", "<T> * <T>", "<T>/<T>", "(<T>)",
    "<T> - <V>", "<V> %in% <V>", "(<T> + <V>)^2", "(<V> + <V>)/(<T>)"
  ),
  F = paste0(
    c("hit", "cbind(y, n - y)", "as.numeric(<L>)", "hit", "hit"), " ~ ",
    c("<T> + <T>", "<T>", "<T>", "0 + <T> + <V>", "<T> + offset(<N>)"), " + (1 | g)"
  )
)

draw <- function(rule, depth = 0) {
  text <- sample(head(grammar[[rule]], if (depth > 3) 2 else Inf), 1)
  places <- gregexpr("<[A-Z]>", text)
  inner <- vapply(regmatches(text, places)[[1]], function(name) draw(substr(name, 2, 2), depth + 1), "")
  regmatches(text, places) <- list(inner)
  text
}

for (text in replicate(arguments[2], draw("F"))) {
  tryCatch(
    suppressWarnings(print_design(text)),
    # R's poly() recurses for ever on a matrix within I(), which says nothing about the formula.
    stackOverflowError = function(error) NULL,
    error = function(error) writeLines(c(text, ""))
  )
}
