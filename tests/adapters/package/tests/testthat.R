library(testthat)
test_check("modes")
