# certify.py copies this spec beside the data that export_public.R writes.
format: 1
title: Public data sets
digits: 20
cases:
  - id: cbpp
    note: Pleuropneumonia in Ethiopian cattle herds. Lesnoff et al. (2004), as in the R package lme4.
    fit:
      data: cbpp.csv
      formula: cbind(incidence, size - incidence) ~ period + (1 | herd)
      levels: {period: ["1", "2", "3", "4"]}
      method: exact
  - id: toenail
    note: A trial of two treatments for toenail infection. De Backer et al. (1998), as in the R package HSAUR3.
    fit:
      data: toenail.csv
      formula: outcome ~ treatment * time + (1 | patientID)
      success: moderate or severe
      method: exact
  - id: bacteria
    note: H. influenzae in children with otitis media. A. Leach, Menzies School of Health Research, as in the R package MASS.
    fit:
      data: bacteria.csv
      formula: y ~ trt + I(week > 2) + (1 | ID)
      success: "y"
      levels: {trt: [placebo, drug, drug+]}
      method: exact
  - id: Contraception
    note: Use of contraception in Bangladesh. Steele, Diamond and Amin (1996), as in the R package mlmRev.
    fit:
      data: Contraception.csv
      formula: use ~ age + I(age^2) + urban + livch + (1 | district)
      success: "Y"
      levels: {livch: ["0", "1", "2", "3+"]}
      method: exact
  - id: guImmun
    note: Immunisation of children in Guatemala. Rodríguez and Goldman, as in the R package mlmRev.
    fit:
      data: guImmun.csv
      formula: immun ~ kid2p + mom25p + ord + ethn + momEd + husEd + momWork + rural + pcInd81 + (1 | mom)
      success: "Y"
      levels: {ord: ["01", "23", "46", "7p"]}
      method: exact
