# The current R packages, at the versions that the baselines and the scoreboard belong to, and the workflows' linter.
channels: [conda-forge]
dependencies:
  - actionlint=1.7.12
  - r-base=4.5.3
  - r-glmmtmb=1.1.14
  - r-jsonlite=2.0.0
  - r-lme4=2.0_6
  - r-mass=7.3_66
  - r-matrix=1.7_5
  - r-nlme=3.1_170
  # The version that glmmTMB was built with.
  - r-tmb=1.9.19
