format: 1
suite: bias
title: Where each method ends up with infinitely many clusters
cases:
- id: rows-2/beta0=-2.5/tau=0.5/method=pql-ml
  kind: bias
  digits: 20
  note: The bias is worst in pairs. The true beta0 gives baseline probabilities near 0.08, 0.27 and 0.73.
  tags: [ordinary]
  given: {clusters: [{x: ['0', '1'], trials: 1, weight: '1'}], beta0: '-2.5', beta1: '1', tau: '0.5', method: pql-ml}
  input: {family: binomial-logit, clusters: [{x: ['0', '1'], trials: 1, weight: '1'}], beta0: '-2.5', beta1: '1', tau: '0.5', tau2: '0.25', method: pql-ml}
  facts: {status: interior}
  values:
    beta0: '-2.3989097299853336523'
    beta1: '0.97191932727341168575'
    tau: '0.32592226751290362444'
    beta0_bias: '0.10109027001466634772'
    beta1_bias: '-0.028080672726588314253'
    tau_bias: '-0.17407773248709637556'
- id: rows-2/beta0=-2.5/tau=0.5/method=laplace
  kind: bias
  digits: 20
  note: The bias is worst in pairs. The true beta0 gives baseline probabilities near 0.08, 0.27 and 0.73.
  tags: [ordinary]
  given: {clusters: [{x: ['0', '1'], trials: 1, weight: '1'}], beta0: '-2.5', beta1: '1', tau: '0.5', method: laplace}
  input: {family: binomial-logit, clusters: [{x: ['0', '1'], trials: 1, weight: '1'}], beta0: '-2.5', beta1: '1', tau: '0.5', tau2: '0.25', method: laplace}
  facts: {status: interior}
  values:
    beta0: '-2.6027506454303091952'
    beta1: '1.0191551320845596893'
    tau: '0.71415015249730030614'
    beta0_bias: '-0.10275064543030919518'
    beta1_bias: '0.019155132084559689314'
    tau_bias: '0.21415015249730030614'
- id: rows-2/beta0=-2.5/tau=0.5/method=agq-5
  kind: bias
  digits: 20
  note: The bias is worst in pairs. The true beta0 gives baseline probabilities near 0.08, 0.27 and 0.73.
  tags: [ordinary]
  given: {clusters: [{x: ['0', '1'], trials: 1, weight: '1'}], beta0: '-2.5', beta1: '1', tau: '0.5', method: agq-5}
  input: {family: binomial-logit, clusters: [{x: ['0', '1'], trials: 1, weight: '1'}], beta0: '-2.5', beta1: '1', tau: '0.5', tau2: '0.25', method: agq-5}
  facts: {status: interior}
  values:
    beta0: '-2.4999969760701329163'
    beta1: '0.99999634727763018322'
    tau: '0.49999298875266736752'
    beta0_bias: '3.0239298670836580973e-6'
    beta1_bias: '-3.6527223698167834312e-6'
    tau_bias: '-7.0112473326324819574e-6'
- id: rows-2/beta0=-2.5/tau=0.5/method=glm
  kind: bias
  digits: 20
  note: The bias is worst in pairs. The true beta0 gives baseline probabilities near 0.08, 0.27 and 0.73.
  tags: [ordinary]
  given: {clusters: [{x: ['0', '1'], trials: 1, weight: '1'}], beta0: '-2.5', beta1: '1', tau: '0.5', method: glm}
  input: {family: binomial-logit, clusters: [{x: ['0', '1'], trials: 1, weight: '1'}], beta0: '-2.5', beta1: '1', tau: '0.5', tau2: '0.25', method: glm}
  facts: {status: interior}
  values:
    beta0: '-2.3978259910950837026'
    beta1: '0.97162126392918174399'
    beta0_bias: '0.10217400890491629738'
    beta1_bias: '-0.028378736070818256015'
- id: rows-2/beta0=-2.5/tau=1/method=pql-ml
  kind: bias
  digits: 20
  note: The bias is worst in pairs. The true beta0 gives baseline probabilities near 0.08, 0.27 and 0.73.
  tags: [ordinary]
  given: {clusters: [{x: ['0', '1'], trials: 1, weight: '1'}], beta0: '-2.5', beta1: '1', tau: '1', method: pql-ml}
  input: {family: binomial-logit, clusters: [{x: ['0', '1'], trials: 1, weight: '1'}], beta0: '-2.5', beta1: '1', tau: '1', tau2: '1', method: pql-ml}
  facts: {status: interior}
  values:
    beta0: '-2.1529436858212037082'
    beta1: '0.88655530207367094646'
    tau: '0.61215370592820684919'
    beta0_bias: '0.34705631417879629183'
    beta1_bias: '-0.11344469792632905354'
    tau_bias: '-0.38784629407179315081'
- id: rows-2/beta0=-2.5/tau=1/method=laplace
  kind: bias
  digits: 20
  note: The bias is worst in pairs. The true beta0 gives baseline probabilities near 0.08, 0.27 and 0.73.
  tags: [ordinary]
  given: {clusters: [{x: ['0', '1'], trials: 1, weight: '1'}], beta0: '-2.5', beta1: '1', tau: '1', method: laplace}
  input: {family: binomial-logit, clusters: [{x: ['0', '1'], trials: 1, weight: '1'}], beta0: '-2.5', beta1: '1', tau: '1', tau2: '1', method: laplace}
  facts: {status: interior}
  values:
    beta0: '-2.52569970970302299'
    beta1: '0.98406649245036588532'
    tau: '1.0164544648245562981'
    beta0_bias: '-0.025699709703022990001'
    beta1_bias: '-0.015933507549634114684'
    tau_bias: '0.016454464824556298114'
- id: rows-2/beta0=-2.5/tau=1/method=agq-5
  kind: bias
  digits: 20
  note: The bias is worst in pairs. The true beta0 gives baseline probabilities near 0.08, 0.27 and 0.73.
  tags: [ordinary]
  given: {clusters: [{x: ['0', '1'], trials: 1, weight: '1'}], beta0: '-2.5', beta1: '1', tau: '1', method: agq-5}
  input: {family: binomial-logit, clusters: [{x: ['0', '1'], trials: 1, weight: '1'}], beta0: '-2.5', beta1: '1', tau: '1', tau2: '1', method: agq-5}
  facts: {status: interior}
  values:
    beta0: '-2.4970621112493183366'
    beta1: '0.99896063333444113335'
    tau: '0.99515309881089017057'
    beta0_bias: '0.0029378887506816633704'
    beta1_bias: '-0.0010393666655588666525'
    tau_bias: '-0.004846901189109829433'
- id: rows-2/beta0=-2.5/tau=1/method=glm
  kind: bias
  digits: 20
  note: The bias is worst in pairs. The true beta0 gives baseline probabilities near 0.08, 0.27 and 0.73.
  tags: [ordinary]
  given: {clusters: [{x: ['0', '1'], trials: 1, weight: '1'}], beta0: '-2.5', beta1: '1', tau: '1', method: glm}
  input: {family: binomial-logit, clusters: [{x: ['0', '1'], trials: 1, weight: '1'}], beta0: '-2.5', beta1: '1', tau: '1', tau2: '1', method: glm}
  facts: {status: interior}
  values:
    beta0: '-2.1390158838656773281'
    beta1: '0.88191524698764773392'
    beta0_bias: '0.36098411613432267189'
    beta1_bias: '-0.11808475301235226608'
- id: rows-2/beta0=-2.5/tau=2/method=pql-ml
  kind: bias
  digits: 20
  note: The bias is worst in pairs. The true beta0 gives baseline probabilities near 0.08, 0.27 and 0.73.
  tags: [ordinary]
  given: {clusters: [{x: ['0', '1'], trials: 1, weight: '1'}], beta0: '-2.5', beta1: '1', tau: '2', method: pql-ml}
  input: {family: binomial-logit, clusters: [{x: ['0', '1'], trials: 1, weight: '1'}], beta0: '-2.5', beta1: '1', tau: '2', tau2: '4', method: pql-ml}
  facts: {status: interior}
  values:
    beta0: '-1.6435801018281323624'
    beta1: '0.67948994206000134181'
    tau: '0.99019919493862999606'
    beta0_bias: '0.85641989817186763763'
    beta1_bias: '-0.32051005793999865819'
    tau_bias: '-1.0098008050613700039'
- id: rows-2/beta0=-2.5/tau=2/method=laplace
  kind: bias
  digits: 20
  note: The bias is worst in pairs. The true beta0 gives baseline probabilities near 0.08, 0.27 and 0.73.
  tags: [ordinary]
  given: {clusters: [{x: ['0', '1'], trials: 1, weight: '1'}], beta0: '-2.5', beta1: '1', tau: '2', method: laplace}
  input: {family: binomial-logit, clusters: [{x: ['0', '1'], trials: 1, weight: '1'}], beta0: '-2.5', beta1: '1', tau: '2', tau2: '4', method: laplace}
  facts: {status: interior}
  values:
    beta0: '-2.5176846002819028652'
    beta1: '0.95685873174627458296'
    tau: '1.8849669266834161025'
    beta0_bias: '-0.017684600281902865173'
    beta1_bias: '-0.043141268253725417043'
    tau_bias: '-0.11503307331658389745'
- id: rows-2/beta0=-2.5/tau=2/method=agq-5
  kind: bias
  digits: 20
  note: The bias is worst in pairs. The true beta0 gives baseline probabilities near 0.08, 0.27 and 0.73.
  tags: [ordinary]
  given: {clusters: [{x: ['0', '1'], trials: 1, weight: '1'}], beta0: '-2.5', beta1: '1', tau: '2', method: agq-5}
  input: {family: binomial-logit, clusters: [{x: ['0', '1'], trials: 1, weight: '1'}], beta0: '-2.5', beta1: '1', tau: '2', tau2: '4', method: agq-5}
  facts: {status: interior}
  values:
    beta0: '-2.4383048788762376565'
    beta1: '0.98265199390225703187'
    tau: '1.9038763887684621137'
    beta0_bias: '0.06169512112376234352'
    beta1_bias: '-0.017348006097742968135'
    tau_bias: '-0.096123611231537886302'
- id: rows-2/beta0=-2.5/tau=2/method=glm
  kind: bias
  digits: 20
  note: The bias is worst in pairs. The true beta0 gives baseline probabilities near 0.08, 0.27 and 0.73.
  tags: [ordinary]
  given: {clusters: [{x: ['0', '1'], trials: 1, weight: '1'}], beta0: '-2.5', beta1: '1', tau: '2', method: glm}
  input: {family: binomial-logit, clusters: [{x: ['0', '1'], trials: 1, weight: '1'}], beta0: '-2.5', beta1: '1', tau: '2', tau2: '4', method: glm}
  facts: {status: interior}
  values:
    beta0: '-1.5655082541945164688'
    beta1: '0.64568601261073255477'
    beta0_bias: '0.93449174580548353125'
    beta1_bias: '-0.35431398738926744523'
- id: rows-2/beta0=-1/tau=0.5/method=pql-ml
  kind: bias
  digits: 20
  note: The bias is worst in pairs. The true beta0 gives baseline probabilities near 0.08, 0.27 and 0.73.
  tags: [ordinary]
  given: {clusters: [{x: ['0', '1'], trials: 1, weight: '1'}], beta0: '-1', beta1: '1', tau: '0.5', method: pql-ml}
  input: {family: binomial-logit, clusters: [{x: ['0', '1'], trials: 1, weight: '1'}], beta0: '-1', beta1: '1', tau: '0.5', tau2: '0.25', method: pql-ml}
  facts: {status: interior}
  values:
    beta0: '-0.94856476210667965586'
    beta1: '0.94857568333754513889'
    tau: '0.33738923707207982663'
    beta0_bias: '0.051435237893320344144'
    beta1_bias: '-0.05142431666245486111'
    tau_bias: '-0.16261076292792017337'
- id: rows-2/beta0=-1/tau=0.5/method=laplace
  kind: bias
  digits: 20
  note: The bias is worst in pairs. The true beta0 gives baseline probabilities near 0.08, 0.27 and 0.73.
  tags: [ordinary]
  given: {clusters: [{x: ['0', '1'], trials: 1, weight: '1'}], beta0: '-1', beta1: '1', tau: '0.5', method: laplace}
  input: {family: binomial-logit, clusters: [{x: ['0', '1'], trials: 1, weight: '1'}], beta0: '-1', beta1: '1', tau: '0.5', tau2: '0.25', method: laplace}
  facts: {status: interior}
  values:
    beta0: '-0.97743747785114373655'
    beta1: '0.97747401936022757136'
    tau: '0.36667582902713408227'
    beta0_bias: '0.022562522148856263446'
    beta1_bias: '-0.022525980639772428638'
    tau_bias: '-0.13332417097286591773'
- id: rows-2/beta0=-1/tau=0.5/method=agq-5
  kind: bias
  digits: 20
  note: The bias is worst in pairs. The true beta0 gives baseline probabilities near 0.08, 0.27 and 0.73.
  tags: [ordinary]
  given: {clusters: [{x: ['0', '1'], trials: 1, weight: '1'}], beta0: '-1', beta1: '1', tau: '0.5', method: agq-5}
  input: {family: binomial-logit, clusters: [{x: ['0', '1'], trials: 1, weight: '1'}], beta0: '-1', beta1: '1', tau: '0.5', tau2: '0.25', method: agq-5}
  facts: {status: interior}
  values:
    beta0: '-1.0000007066226683195'
    beta1: '1.0000017417329244903'
    tau: '0.50000686888939680543'
    beta0_bias: '-7.0662266831949156726e-7'
    beta1_bias: '1.7417329244903122553e-6'
    tau_bias: '6.868889396805432034e-6'
- id: rows-2/beta0=-1/tau=0.5/method=glm
  kind: bias
  digits: 20
  note: The bias is worst in pairs. The true beta0 gives baseline probabilities near 0.08, 0.27 and 0.73.
  tags: [ordinary]
  given: {clusters: [{x: ['0', '1'], trials: 1, weight: '1'}], beta0: '-1', beta1: '1', tau: '0.5', method: glm}
  input: {family: binomial-logit, clusters: [{x: ['0', '1'], trials: 1, weight: '1'}], beta0: '-1', beta1: '1', tau: '0.5', tau2: '0.25', method: glm}
  facts: {status: interior}
  values:
    beta0: '-0.94734446605904265699'
    beta1: '0.94734446605904265699'
    beta0_bias: '0.052655533940957343008'
    beta1_bias: '-0.052655533940957343008'
- id: rows-2/beta0=-1/tau=1/method=pql-ml
  kind: bias
  digits: 20
  note: The bias is worst in pairs. The true beta0 gives baseline probabilities near 0.08, 0.27 and 0.73.
  tags: [ordinary]
  given: {clusters: [{x: ['0', '1'], trials: 1, weight: '1'}], beta0: '-1', beta1: '1', tau: '1', method: pql-ml}
  input: {family: binomial-logit, clusters: [{x: ['0', '1'], trials: 1, weight: '1'}], beta0: '-1', beta1: '1', tau: '1', tau2: '1', method: pql-ml}
  facts: {status: interior}
  values:
    beta0: '-0.84255410161372140652'
    beta1: '0.84289838568874720523'
    tau: '0.61583845100303043469'
    beta0_bias: '0.15744589838627859348'
    beta1_bias: '-0.15710161431125279477'
    tau_bias: '-0.38416154899696956531'
- id: rows-2/beta0=-1/tau=1/method=laplace
  kind: bias
  digits: 20
  note: The bias is worst in pairs. The true beta0 gives baseline probabilities near 0.08, 0.27 and 0.73.
  tags: [ordinary]
  given: {clusters: [{x: ['0', '1'], trials: 1, weight: '1'}], beta0: '-1', beta1: '1', tau: '1', method: laplace}
  input: {family: binomial-logit, clusters: [{x: ['0', '1'], trials: 1, weight: '1'}], beta0: '-1', beta1: '1', tau: '1', tau2: '1', method: laplace}
  facts: {status: interior}
  values:
    beta0: '-0.93766417334016738272'
    beta1: '0.93870237832348712687'
    tau: '0.7272820734559903087'
    beta0_bias: '0.062335826659832617279'
    beta1_bias: '-0.061297621676512873129'
    tau_bias: '-0.2727179265440096913'
- id: rows-2/beta0=-1/tau=1/method=agq-5
  kind: bias
  digits: 20
  note: The bias is worst in pairs. The true beta0 gives baseline probabilities near 0.08, 0.27 and 0.73.
  tags: [ordinary]
  given: {clusters: [{x: ['0', '1'], trials: 1, weight: '1'}], beta0: '-1', beta1: '1', tau: '1', method: agq-5}
  input: {family: binomial-logit, clusters: [{x: ['0', '1'], trials: 1, weight: '1'}], beta0: '-1', beta1: '1', tau: '1', tau2: '1', method: agq-5}
  facts: {status: interior}
  values:
    beta0: '-0.99969653363796193698'
    beta1: '0.99979889349186321921'
    tau: '0.99904858330751754234'
    beta0_bias: '0.00030346636203806302496'
    beta1_bias: '-0.0002011065081367807903'
    tau_bias: '-0.00095141669248245765862'
- id: rows-2/beta0=-1/tau=1/method=glm
  kind: bias
  digits: 20
  note: The bias is worst in pairs. The true beta0 gives baseline probabilities near 0.08, 0.27 and 0.73.
  tags: [ordinary]
  given: {clusters: [{x: ['0', '1'], trials: 1, weight: '1'}], beta0: '-1', beta1: '1', tau: '1', method: glm}
  input: {family: binomial-logit, clusters: [{x: ['0', '1'], trials: 1, weight: '1'}], beta0: '-1', beta1: '1', tau: '1', tau2: '1', method: glm}
  facts: {status: interior}
  values:
    beta0: '-0.83179656575118622643'
    beta1: '0.83179656575118622643'
    beta0_bias: '0.16820343424881377357'
    beta1_bias: '-0.16820343424881377357'
- id: rows-2/beta0=-1/tau=2/method=pql-ml
  kind: bias
  digits: 20
  note: The bias is worst in pairs. The true beta0 gives baseline probabilities near 0.08, 0.27 and 0.73.
  tags: [ordinary]
  given: {clusters: [{x: ['0', '1'], trials: 1, weight: '1'}], beta0: '-1', beta1: '1', tau: '2', method: pql-ml}
  input: {family: binomial-logit, clusters: [{x: ['0', '1'], trials: 1, weight: '1'}], beta0: '-1', beta1: '1', tau: '2', tau2: '4', method: pql-ml}
  facts: {status: interior}
  values:
    beta0: '-0.65126518199544719349'
    beta1: '0.65483675137240088508'
    tau: '0.99762925601948292827'
    beta0_bias: '0.34873481800455280651'
    beta1_bias: '-0.34516324862759911492'
    tau_bias: '-1.0023707439805170717'
- id: rows-2/beta0=-1/tau=2/method=laplace
  kind: bias
  digits: 20
  note: The bias is worst in pairs. The true beta0 gives baseline probabilities near 0.08, 0.27 and 0.73.
  tags: [ordinary]
  given: {clusters: [{x: ['0', '1'], trials: 1, weight: '1'}], beta0: '-1', beta1: '1', tau: '2', method: laplace}
  input: {family: binomial-logit, clusters: [{x: ['0', '1'], trials: 1, weight: '1'}], beta0: '-1', beta1: '1', tau: '2', tau2: '4', method: laplace}
  facts: {status: interior}
  values:
    beta0: '-0.91139621254165601204'
    beta1: '0.91341392645898509486'
    tau: '1.5367687798133458361'
    beta0_bias: '0.088603787458343987962'
    beta1_bias: '-0.086586073541014905141'
    tau_bias: '-0.46323122018665416394'
- id: rows-2/beta0=-1/tau=2/method=agq-5
  kind: bias
  digits: 20
  note: The bias is worst in pairs. The true beta0 gives baseline probabilities near 0.08, 0.27 and 0.73.
  tags: [ordinary]
  given: {clusters: [{x: ['0', '1'], trials: 1, weight: '1'}], beta0: '-1', beta1: '1', tau: '2', method: agq-5}
  input: {family: binomial-logit, clusters: [{x: ['0', '1'], trials: 1, weight: '1'}], beta0: '-1', beta1: '1', tau: '2', tau2: '4', method: agq-5}
  facts: {status: interior}
  values:
    beta0: '-0.98892848413076889506'
    beta1: '0.99279722125950805364'
    tau: '1.95162614470800512'
    beta0_bias: '0.01107151586923110494'
    beta1_bias: '-0.0072027787404919463574'
    tau_bias: '-0.048373855291994880014'
- id: rows-2/beta0=-1/tau=2/method=glm
  kind: bias
  digits: 20
  note: The bias is worst in pairs. The true beta0 gives baseline probabilities near 0.08, 0.27 and 0.73.
  tags: [ordinary]
  given: {clusters: [{x: ['0', '1'], trials: 1, weight: '1'}], beta0: '-1', beta1: '1', tau: '2', method: glm}
  input: {family: binomial-logit, clusters: [{x: ['0', '1'], trials: 1, weight: '1'}], beta0: '-1', beta1: '1', tau: '2', tau2: '4', method: glm}
  facts: {status: interior}
  values:
    beta0: '-0.60906040740589290009'
    beta1: '0.60906040740589290009'
    beta0_bias: '0.39093959259410709991'
    beta1_bias: '-0.39093959259410709991'
- id: rows-2/beta0=1/tau=0.5/method=pql-ml
  kind: bias
  digits: 20
  note: The bias is worst in pairs. The true beta0 gives baseline probabilities near 0.08, 0.27 and 0.73.
  tags: [ordinary]
  given: {clusters: [{x: ['0', '1'], trials: 1, weight: '1'}], beta0: '1', beta1: '1', tau: '0.5', method: pql-ml}
  input: {family: binomial-logit, clusters: [{x: ['0', '1'], trials: 1, weight: '1'}], beta0: '1', beta1: '1', tau: '0.5', tau2: '0.25', method: pql-ml}
  facts: {status: interior}
  values:
    beta0: '0.94812723714953450485'
    beta1: '0.96298612614236737343'
    tau: '0.32979262742041746952'
    beta0_bias: '-0.051872762850465495148'
    beta1_bias: '-0.037013873857632626573'
    tau_bias: '-0.17020737257958253048'
- id: rows-2/beta0=1/tau=0.5/method=laplace
  kind: bias
  digits: 20
  note: The bias is worst in pairs. The true beta0 gives baseline probabilities near 0.08, 0.27 and 0.73.
  tags: [ordinary]
  given: {clusters: [{x: ['0', '1'], trials: 1, weight: '1'}], beta0: '1', beta1: '1', tau: '0.5', method: laplace}
  input: {family: binomial-logit, clusters: [{x: ['0', '1'], trials: 1, weight: '1'}], beta0: '1', beta1: '1', tau: '0.5', tau2: '0.25', method: laplace}
  facts: {status: interior}
  values:
    beta0: '0.995909130063747861'
    beta1: '0.99333137081021514427'
    tau: '0.46433544245749201924'
    beta0_bias: '-0.0040908699362521390043'
    beta1_bias: '-0.0066686291897848557251'
    tau_bias: '-0.035664557542507980762'
- id: rows-2/beta0=1/tau=0.5/method=agq-5
  kind: bias
  digits: 20
  note: The bias is worst in pairs. The true beta0 gives baseline probabilities near 0.08, 0.27 and 0.73.
  tags: [ordinary]
  given: {clusters: [{x: ['0', '1'], trials: 1, weight: '1'}], beta0: '1', beta1: '1', tau: '0.5', method: agq-5}
  input: {family: binomial-logit, clusters: [{x: ['0', '1'], trials: 1, weight: '1'}], beta0: '1', beta1: '1', tau: '0.5', tau2: '0.25', method: agq-5}
  facts: {status: interior}
  values:
    beta0: '0.99996507588631889891'
    beta1: '0.99997494455881340307'
    tau: '0.49982413608936263826'
    beta0_bias: '-0.000034924113681101088101'
    beta1_bias: '-0.000025055441186596930939'
    tau_bias: '-0.00017586391063736174301'
- id: rows-2/beta0=1/tau=0.5/method=glm
  kind: bias
  digits: 20
  note: The bias is worst in pairs. The true beta0 gives baseline probabilities near 0.08, 0.27 and 0.73.
  tags: [ordinary]
  given: {clusters: [{x: ['0', '1'], trials: 1, weight: '1'}], beta0: '1', beta1: '1', tau: '0.5', method: glm}
  input: {family: binomial-logit, clusters: [{x: ['0', '1'], trials: 1, weight: '1'}], beta0: '1', beta1: '1', tau: '0.5', tau2: '0.25', method: glm}
  facts: {status: interior}
  values:
    beta0: '0.94734446605904265699'
    beta1: '0.96242693364496500245'
    beta0_bias: '-0.052655533940957343008'
    beta1_bias: '-0.037573066355034997551'
- id: rows-2/beta0=1/tau=1/method=pql-ml
  kind: bias
  digits: 20
  note: The bias is worst in pairs. The true beta0 gives baseline probabilities near 0.08, 0.27 and 0.73.
  tags: [ordinary]
  given: {clusters: [{x: ['0', '1'], trials: 1, weight: '1'}], beta0: '1', beta1: '1', tau: '1', method: pql-ml}
  input: {family: binomial-logit, clusters: [{x: ['0', '1'], trials: 1, weight: '1'}], beta0: '1', beta1: '1', tau: '1', tau2: '1', method: pql-ml}
  facts: {status: interior}
  values:
    beta0: '0.83966177717276008151'
    beta1: '0.86752010107694286859'
    tau: '0.61222087204545199187'
    beta0_bias: '-0.16033822282723991849'
    beta1_bias: '-0.13247989892305713141'
    tau_bias: '-0.38777912795454800813'
- id: rows-2/beta0=1/tau=1/method=laplace
  kind: bias
  digits: 20
  note: The bias is worst in pairs. The true beta0 gives baseline probabilities near 0.08, 0.27 and 0.73.
  tags: [ordinary]
  given: {clusters: [{x: ['0', '1'], trials: 1, weight: '1'}], beta0: '1', beta1: '1', tau: '1', method: laplace}
  input: {family: binomial-logit, clusters: [{x: ['0', '1'], trials: 1, weight: '1'}], beta0: '1', beta1: '1', tau: '1', tau2: '1', method: laplace}
  facts: {status: interior}
  values:
    beta0: '0.97234416950506522876'
    beta1: '0.95790949559502060193'
    tau: '0.83947211007242789686'
    beta0_bias: '-0.027655830494934771237'
    beta1_bias: '-0.042090504404979398072'
    tau_bias: '-0.16052788992757210314'
- id: rows-2/beta0=1/tau=1/method=agq-5
  kind: bias
  digits: 20
  note: The bias is worst in pairs. The true beta0 gives baseline probabilities near 0.08, 0.27 and 0.73.
  tags: [ordinary]
  given: {clusters: [{x: ['0', '1'], trials: 1, weight: '1'}], beta0: '1', beta1: '1', tau: '1', method: agq-5}
  input: {family: binomial-logit, clusters: [{x: ['0', '1'], trials: 1, weight: '1'}], beta0: '1', beta1: '1', tau: '1', tau2: '1', method: agq-5}
  facts: {status: interior}
  values:
    beta0: '0.99860750373107812683'
    beta1: '0.99916855090126745143'
    tau: '0.9955694244264438186'
    beta0_bias: '-0.0013924962689218731668'
    beta1_bias: '-0.00083144909873254856918'
    tau_bias: '-0.0044305755735561814039'
- id: rows-2/beta0=1/tau=1/method=glm
  kind: bias
  digits: 20
  note: The bias is worst in pairs. The true beta0 gives baseline probabilities near 0.08, 0.27 and 0.73.
  tags: [ordinary]
  given: {clusters: [{x: ['0', '1'], trials: 1, weight: '1'}], beta0: '1', beta1: '1', tau: '1', method: glm}
  input: {family: binomial-logit, clusters: [{x: ['0', '1'], trials: 1, weight: '1'}], beta0: '1', beta1: '1', tau: '1', tau2: '1', method: glm}
  facts: {status: interior}
  values:
    beta0: '0.83179656575118622643'
    beta1: '0.86058788836962627376'
    beta0_bias: '-0.16820343424881377357'
    beta1_bias: '-0.13941211163037372624'
- id: rows-2/beta0=1/tau=2/method=pql-ml
  kind: bias
  digits: 20
  note: The bias is worst in pairs. The true beta0 gives baseline probabilities near 0.08, 0.27 and 0.73.
  tags: [ordinary]
  given: {clusters: [{x: ['0', '1'], trials: 1, weight: '1'}], beta0: '1', beta1: '1', tau: '2', method: pql-ml}
  input: {family: binomial-logit, clusters: [{x: ['0', '1'], trials: 1, weight: '1'}], beta0: '1', beta1: '1', tau: '2', tau2: '4', method: pql-ml}
  facts: {status: interior}
  values:
    beta0: '0.64063360992628303798'
    beta1: '0.6677456087711068142'
    tau: '0.99198891073446955214'
    beta0_bias: '-0.35936639007371696202'
    beta1_bias: '-0.3322543912288931858'
    tau_bias: '-1.0080110892655304479'
- id: rows-2/beta0=1/tau=2/method=laplace
  kind: bias
  digits: 20
  note: The bias is worst in pairs. The true beta0 gives baseline probabilities near 0.08, 0.27 and 0.73.
  tags: [ordinary]
  given: {clusters: [{x: ['0', '1'], trials: 1, weight: '1'}], beta0: '1', beta1: '1', tau: '2', method: laplace}
  input: {family: binomial-logit, clusters: [{x: ['0', '1'], trials: 1, weight: '1'}], beta0: '1', beta1: '1', tau: '2', tau2: '4', method: laplace}
  facts: {status: interior}
  values:
    beta0: '0.96459956884915268274'
    beta1: '0.92376010478587303764'
    tau: '1.6685644180954925792'
    beta0_bias: '-0.035400431150847317258'
    beta1_bias: '-0.076239895214126962356'
    tau_bias: '-0.33143558190450742081'
- id: rows-2/beta0=1/tau=2/method=agq-5
  kind: bias
  digits: 20
  note: The bias is worst in pairs. The true beta0 gives baseline probabilities near 0.08, 0.27 and 0.73.
  tags: [ordinary]
  given: {clusters: [{x: ['0', '1'], trials: 1, weight: '1'}], beta0: '1', beta1: '1', tau: '2', method: agq-5}
  input: {family: binomial-logit, clusters: [{x: ['0', '1'], trials: 1, weight: '1'}], beta0: '1', beta1: '1', tau: '2', tau2: '4', method: agq-5}
  facts: {status: interior}
  values:
    beta0: '0.97409184386153974869'
    beta1: '0.98794476441778958957'
    tau: '1.9263400427700616848'
    beta0_bias: '-0.025908156138460251307'
    beta1_bias: '-0.012055235582210410432'
    tau_bias: '-0.073659957229938315231'
- id: rows-2/beta0=1/tau=2/method=glm
  kind: bias
  digits: 20
  note: The bias is worst in pairs. The true beta0 gives baseline probabilities near 0.08, 0.27 and 0.73.
  tags: [ordinary]
  given: {clusters: [{x: ['0', '1'], trials: 1, weight: '1'}], beta0: '1', beta1: '1', tau: '2', method: glm}
  input: {family: binomial-logit, clusters: [{x: ['0', '1'], trials: 1, weight: '1'}], beta0: '1', beta1: '1', tau: '2', tau2: '4', method: glm}
  facts: {status: interior}
  values:
    beta0: '0.60906040740589290009'
    beta1: '0.62885094333300580612'
    beta0_bias: '-0.39093959259410709991'
    beta1_bias: '-0.37114905666699419388'
- id: rows-4/beta0=-2.5/tau=0.5/method=pql-ml
  kind: bias
  digits: 20
  tags: [ordinary]
  given: {clusters: [{x: ['0', '0', '1', '1'], trials: 1, weight: '1'}], beta0: '-2.5', beta1: '1', tau: '0.5', method: pql-ml}
  input: {family: binomial-logit, clusters: [{x: ['0', '0', '1', '1'], trials: 1, weight: '1'}], beta0: '-2.5', beta1: '1', tau: '0.5', tau2: '0.25', method: pql-ml}
  facts: {status: interior}
  values:
    beta0: '-2.4030884900973443483'
    beta1: '0.97310664867237644401'
    tau: '0.41127619075826243944'
    beta0_bias: '0.096911509902655651669'
    beta1_bias: '-0.026893351327623555988'
    tau_bias: '-0.088723809241737560562'
- id: rows-4/beta0=-2.5/tau=0.5/method=laplace
  kind: bias
  digits: 20
  tags: [ordinary]
  given: {clusters: [{x: ['0', '0', '1', '1'], trials: 1, weight: '1'}], beta0: '-2.5', beta1: '1', tau: '0.5', method: laplace}
  input: {family: binomial-logit, clusters: [{x: ['0', '0', '1', '1'], trials: 1, weight: '1'}], beta0: '-2.5', beta1: '1', tau: '0.5', tau2: '0.25', method: laplace}
  facts: {status: interior}
  values:
    beta0: '-2.5150820528952977627'
    beta1: '1.0006957890870889386'
    tau: '0.53542910808172270502'
    beta0_bias: '-0.015082052895297762719'
    beta1_bias: '0.00069578908708893858603'
    tau_bias: '0.03542910808172270502'
- id: rows-4/beta0=-2.5/tau=0.5/method=agq-5
  kind: bias
  digits: 20
  tags: [ordinary]
  given: {clusters: [{x: ['0', '0', '1', '1'], trials: 1, weight: '1'}], beta0: '-2.5', beta1: '1', tau: '0.5', method: agq-5}
  input: {family: binomial-logit, clusters: [{x: ['0', '0', '1', '1'], trials: 1, weight: '1'}], beta0: '-2.5', beta1: '1', tau: '0.5', tau2: '0.25', method: agq-5}
  facts: {status: interior}
  values:
    beta0: '-2.4999982924240042374'
    beta1: '0.99999581446674755465'
    tau: '0.49999503058591872243'
    beta0_bias: '1.7075759957626310469e-6'
    beta1_bias: '-4.1855332524453491328e-6'
    tau_bias: '-4.9694140812775679016e-6'
- id: rows-4/beta0=-2.5/tau=0.5/method=glm
  kind: bias
  digits: 20
  tags: [ordinary]
  given: {clusters: [{x: ['0', '0', '1', '1'], trials: 1, weight: '1'}], beta0: '-2.5', beta1: '1', tau: '0.5', method: glm}
  input: {family: binomial-logit, clusters: [{x: ['0', '0', '1', '1'], trials: 1, weight: '1'}], beta0: '-2.5', beta1: '1', tau: '0.5', tau2: '0.25', method: glm}
  facts: {status: interior}
  values:
    beta0: '-2.3978259910950837026'
    beta1: '0.97162126392918174399'
    beta0_bias: '0.10217400890491629738'
    beta1_bias: '-0.028378736070818256015'
- id: rows-4/beta0=-2.5/tau=1/method=pql-ml
  kind: bias
  digits: 20
  tags: [ordinary]
  given: {clusters: [{x: ['0', '0', '1', '1'], trials: 1, weight: '1'}], beta0: '-2.5', beta1: '1', tau: '1', method: pql-ml}
  input: {family: binomial-logit, clusters: [{x: ['0', '0', '1', '1'], trials: 1, weight: '1'}], beta0: '-2.5', beta1: '1', tau: '1', tau2: '1', method: pql-ml}
  facts: {status: interior}
  values:
    beta0: '-2.1950287658275956131'
    beta1: '0.90207785912703003917'
    tau: '0.76302226290033607956'
    beta0_bias: '0.30497123417240438694'
    beta1_bias: '-0.097922140872969960827'
    tau_bias: '-0.23697773709966392044'
- id: rows-4/beta0=-2.5/tau=1/method=laplace
  kind: bias
  digits: 20
  tags: [ordinary]
  given: {clusters: [{x: ['0', '0', '1', '1'], trials: 1, weight: '1'}], beta0: '-2.5', beta1: '1', tau: '1', method: laplace}
  input: {family: binomial-logit, clusters: [{x: ['0', '0', '1', '1'], trials: 1, weight: '1'}], beta0: '-2.5', beta1: '1', tau: '1', tau2: '1', method: laplace}
  facts: {status: interior}
  values:
    beta0: '-2.4894844334132513174'
    beta1: '0.98413848126367539795'
    tau: '0.9639729270661572945'
    beta0_bias: '0.010515566586748682572'
    beta1_bias: '-0.015861518736324602052'
    tau_bias: '-0.036027072933842705498'
- id: rows-4/beta0=-2.5/tau=1/method=agq-5
  kind: bias
  digits: 20
  tags: [ordinary]
  given: {clusters: [{x: ['0', '0', '1', '1'], trials: 1, weight: '1'}], beta0: '-2.5', beta1: '1', tau: '1', method: agq-5}
  input: {family: binomial-logit, clusters: [{x: ['0', '0', '1', '1'], trials: 1, weight: '1'}], beta0: '-2.5', beta1: '1', tau: '1', tau2: '1', method: agq-5}
  facts: {status: interior}
  values:
    beta0: '-2.4986829710068244727'
    beta1: '0.99957133002855183293'
    tau: '0.99750364224882099589'
    beta0_bias: '0.001317028993175527342'
    beta1_bias: '-0.00042866997144816707433'
    tau_bias: '-0.002496357751179004115'
- id: rows-4/beta0=-2.5/tau=1/method=glm
  kind: bias
  digits: 20
  tags: [ordinary]
  given: {clusters: [{x: ['0', '0', '1', '1'], trials: 1, weight: '1'}], beta0: '-2.5', beta1: '1', tau: '1', method: glm}
  input: {family: binomial-logit, clusters: [{x: ['0', '0', '1', '1'], trials: 1, weight: '1'}], beta0: '-2.5', beta1: '1', tau: '1', tau2: '1', method: glm}
  facts: {status: interior}
  values:
    beta0: '-2.1390158838656773281'
    beta1: '0.88191524698764773392'
    beta0_bias: '0.36098411613432267189'
    beta1_bias: '-0.11808475301235226608'
- id: rows-4/beta0=-2.5/tau=2/method=pql-ml
  kind: bias
  digits: 20
  tags: [ordinary]
  given: {clusters: [{x: ['0', '0', '1', '1'], trials: 1, weight: '1'}], beta0: '-2.5', beta1: '1', tau: '2', method: pql-ml}
  input: {family: binomial-logit, clusters: [{x: ['0', '0', '1', '1'], trials: 1, weight: '1'}], beta0: '-2.5', beta1: '1', tau: '2', tau2: '4', method: pql-ml}
  facts: {status: interior}
  values:
    beta0: '-1.8212506476984836026'
    beta1: '0.7677868440820174611'
    tau: '1.302864886783623965'
    beta0_bias: '0.67874935230151639742'
    beta1_bias: '-0.2322131559179825389'
    tau_bias: '-0.69713511321637603503'
- id: rows-4/beta0=-2.5/tau=2/method=laplace
  kind: bias
  digits: 20
  tags: [ordinary]
  given: {clusters: [{x: ['0', '0', '1', '1'], trials: 1, weight: '1'}], beta0: '-2.5', beta1: '1', tau: '2', method: laplace}
  input: {family: binomial-logit, clusters: [{x: ['0', '0', '1', '1'], trials: 1, weight: '1'}], beta0: '-2.5', beta1: '1', tau: '2', tau2: '4', method: laplace}
  facts: {status: interior}
  values:
    beta0: '-2.5085422477155534072'
    beta1: '0.97980109630618379492'
    tau: '1.9125936400884528648'
    beta0_bias: '-0.0085422477155534072006'
    beta1_bias: '-0.020198903693816205081'
    tau_bias: '-0.087406359911547135215'
- id: rows-4/beta0=-2.5/tau=2/method=agq-5
  kind: bias
  digits: 20
  tags: [ordinary]
  given: {clusters: [{x: ['0', '0', '1', '1'], trials: 1, weight: '1'}], beta0: '-2.5', beta1: '1', tau: '2', method: agq-5}
  input: {family: binomial-logit, clusters: [{x: ['0', '0', '1', '1'], trials: 1, weight: '1'}], beta0: '-2.5', beta1: '1', tau: '2', tau2: '4', method: agq-5}
  facts: {status: interior}
  values:
    beta0: '-2.4721186839174189948'
    beta1: '0.99471647330775044058'
    tau: '1.9499825995795572656'
    beta0_bias: '0.027881316082581005243'
    beta1_bias: '-0.0052835266922495594226'
    tau_bias: '-0.050017400420442734354'
- id: rows-4/beta0=-2.5/tau=2/method=glm
  kind: bias
  digits: 20
  tags: [ordinary]
  given: {clusters: [{x: ['0', '0', '1', '1'], trials: 1, weight: '1'}], beta0: '-2.5', beta1: '1', tau: '2', method: glm}
  input: {family: binomial-logit, clusters: [{x: ['0', '0', '1', '1'], trials: 1, weight: '1'}], beta0: '-2.5', beta1: '1', tau: '2', tau2: '4', method: glm}
  facts: {status: interior}
  values:
    beta0: '-1.5655082541945164688'
    beta1: '0.64568601261073255477'
    beta0_bias: '0.93449174580548353125'
    beta1_bias: '-0.35431398738926744523'
- id: rows-4/beta0=-1/tau=0.5/method=pql-ml
  kind: bias
  digits: 20
  tags: [ordinary]
  given: {clusters: [{x: ['0', '0', '1', '1'], trials: 1, weight: '1'}], beta0: '-1', beta1: '1', tau: '0.5', method: pql-ml}
  input: {family: binomial-logit, clusters: [{x: ['0', '0', '1', '1'], trials: 1, weight: '1'}], beta0: '-1', beta1: '1', tau: '0.5', tau2: '0.25', method: pql-ml}
  facts: {status: interior}
  values:
    beta0: '-0.95254198836145396647'
    beta1: '0.95261652339260900513'
    tau: '0.41844236155119594743'
    beta0_bias: '0.047458011638546033529'
    beta1_bias: '-0.047383476607390994867'
    tau_bias: '-0.081557638448804052574'
- id: rows-4/beta0=-1/tau=0.5/method=laplace
  kind: bias
  digits: 20
  tags: [ordinary]
  given: {clusters: [{x: ['0', '0', '1', '1'], trials: 1, weight: '1'}], beta0: '-1', beta1: '1', tau: '0.5', method: laplace}
  input: {family: binomial-logit, clusters: [{x: ['0', '0', '1', '1'], trials: 1, weight: '1'}], beta0: '-1', beta1: '1', tau: '0.5', tau2: '0.25', method: laplace}
  facts: {status: interior}
  values:
    beta0: '-0.99170064288632731722'
    beta1: '0.99186471939110559983'
    tau: '0.4463702405237641167'
    beta0_bias: '0.0082993571136726827771'
    beta1_bias: '-0.0081352806088944001663'
    tau_bias: '-0.053629759476235883303'
- id: rows-4/beta0=-1/tau=0.5/method=agq-5
  kind: bias
  digits: 20
  tags: [ordinary]
  given: {clusters: [{x: ['0', '0', '1', '1'], trials: 1, weight: '1'}], beta0: '-1', beta1: '1', tau: '0.5', method: agq-5}
  input: {family: binomial-logit, clusters: [{x: ['0', '0', '1', '1'], trials: 1, weight: '1'}], beta0: '-1', beta1: '1', tau: '0.5', tau2: '0.25', method: agq-5}
  facts: {status: interior}
  values:
    beta0: '-0.99999733449237695668'
    beta1: '0.99999891867560190006'
    tau: '0.4999899447539200873'
    beta0_bias: '2.6655076230433170291e-6'
    beta1_bias: '-1.0813243980999365238e-6'
    tau_bias: '-0.000010055246079912698805'
- id: rows-4/beta0=-1/tau=0.5/method=glm
  kind: bias
  digits: 20
  tags: [ordinary]
  given: {clusters: [{x: ['0', '0', '1', '1'], trials: 1, weight: '1'}], beta0: '-1', beta1: '1', tau: '0.5', method: glm}
  input: {family: binomial-logit, clusters: [{x: ['0', '0', '1', '1'], trials: 1, weight: '1'}], beta0: '-1', beta1: '1', tau: '0.5', tau2: '0.25', method: glm}
  facts: {status: interior}
  values:
    beta0: '-0.94734446605904265699'
    beta1: '0.94734446605904265699'
    beta0_bias: '0.052655533940957343008'
    beta1_bias: '-0.052655533940957343008'
- id: rows-4/beta0=-1/tau=1/method=pql-ml
  kind: bias
  digits: 20
  tags: [ordinary]
  given: {clusters: [{x: ['0', '0', '1', '1'], trials: 1, weight: '1'}], beta0: '-1', beta1: '1', tau: '1', method: pql-ml}
  input: {family: binomial-logit, clusters: [{x: ['0', '0', '1', '1'], trials: 1, weight: '1'}], beta0: '-1', beta1: '1', tau: '1', tau2: '1', method: pql-ml}
  facts: {status: interior}
  values:
    beta0: '-0.87225317027605792381'
    beta1: '0.87427640660109956355'
    tau: '0.78501395996869047393'
    beta0_bias: '0.12774682972394207619'
    beta1_bias: '-0.12572359339890043645'
    tau_bias: '-0.21498604003130952607'
- id: rows-4/beta0=-1/tau=1/method=laplace
  kind: bias
  digits: 20
  tags: [ordinary]
  given: {clusters: [{x: ['0', '0', '1', '1'], trials: 1, weight: '1'}], beta0: '-1', beta1: '1', tau: '1', method: laplace}
  input: {family: binomial-logit, clusters: [{x: ['0', '0', '1', '1'], trials: 1, weight: '1'}], beta0: '-1', beta1: '1', tau: '1', tau2: '1', method: laplace}
  facts: {status: interior}
  values:
    beta0: '-0.98700282934471293839'
    beta1: '0.9891836680738805521'
    tau: '0.91269917090082637995'
    beta0_bias: '0.012997170655287061607'
    beta1_bias: '-0.010816331926119447905'
    tau_bias: '-0.08730082909917362005'
- id: rows-4/beta0=-1/tau=1/method=agq-5
  kind: bias
  digits: 20
  tags: [ordinary]
  given: {clusters: [{x: ['0', '0', '1', '1'], trials: 1, weight: '1'}], beta0: '-1', beta1: '1', tau: '1', method: agq-5}
  input: {family: binomial-logit, clusters: [{x: ['0', '0', '1', '1'], trials: 1, weight: '1'}], beta0: '-1', beta1: '1', tau: '1', tau2: '1', method: agq-5}
  facts: {status: interior}
  values:
    beta0: '-0.99979301141212894188'
    beta1: '0.99989334577204648416'
    tau: '0.99913841325508541897'
    beta0_bias: '0.00020698858787105812105'
    beta1_bias: '-0.00010665422795351584166'
    tau_bias: '-0.00086158674491458102711'
- id: rows-4/beta0=-1/tau=1/method=glm
  kind: bias
  digits: 20
  tags: [ordinary]
  given: {clusters: [{x: ['0', '0', '1', '1'], trials: 1, weight: '1'}], beta0: '-1', beta1: '1', tau: '1', method: glm}
  input: {family: binomial-logit, clusters: [{x: ['0', '0', '1', '1'], trials: 1, weight: '1'}], beta0: '-1', beta1: '1', tau: '1', tau2: '1', method: glm}
  facts: {status: interior}
  values:
    beta0: '-0.83179656575118622643'
    beta1: '0.83179656575118622643'
    beta0_bias: '0.16820343424881377357'
    beta1_bias: '-0.16820343424881377357'
- id: rows-4/beta0=-1/tau=2/method=pql-ml
  kind: bias
  digits: 20
  tags: [ordinary]
  given: {clusters: [{x: ['0', '0', '1', '1'], trials: 1, weight: '1'}], beta0: '-1', beta1: '1', tau: '2', method: pql-ml}
  input: {family: binomial-logit, clusters: [{x: ['0', '0', '1', '1'], trials: 1, weight: '1'}], beta0: '-1', beta1: '1', tau: '2', tau2: '4', method: pql-ml}
  facts: {status: interior}
  values:
    beta0: '-0.74648926964673634895'
    beta1: '0.76372122712110409318'
    tau: '1.3576729037843621239'
    beta0_bias: '0.25351073035326365105'
    beta1_bias: '-0.23627877287889590682'
    tau_bias: '-0.64232709621563787608'
- id: rows-4/beta0=-1/tau=2/method=laplace
  kind: bias
  digits: 20
  tags: [ordinary]
  given: {clusters: [{x: ['0', '0', '1', '1'], trials: 1, weight: '1'}], beta0: '-1', beta1: '1', tau: '2', method: laplace}
  input: {family: binomial-logit, clusters: [{x: ['0', '0', '1', '1'], trials: 1, weight: '1'}], beta0: '-1', beta1: '1', tau: '2', tau2: '4', method: laplace}
  facts: {status: interior}
  values:
    beta0: '-0.98683000129250159989'
    beta1: '0.98661605968111564638'
    tau: '1.8531552340106337268'
    beta0_bias: '0.013169998707498400115'
    beta1_bias: '-0.013383940318884353616'
    tau_bias: '-0.14684476598936627318'
- id: rows-4/beta0=-1/tau=2/method=agq-5
  kind: bias
  digits: 20
  tags: [ordinary]
  given: {clusters: [{x: ['0', '0', '1', '1'], trials: 1, weight: '1'}], beta0: '-1', beta1: '1', tau: '2', method: agq-5}
  input: {family: binomial-logit, clusters: [{x: ['0', '0', '1', '1'], trials: 1, weight: '1'}], beta0: '-1', beta1: '1', tau: '2', tau2: '4', method: agq-5}
  facts: {status: interior}
  values:
    beta0: '-0.99559872352703454698'
    beta1: '0.99823246176266764434'
    tau: '1.9748187822824528883'
    beta0_bias: '0.00440127647296545302'
    beta1_bias: '-0.0017675382373323556576'
    tau_bias: '-0.025181217717547111662'
- id: rows-4/beta0=-1/tau=2/method=glm
  kind: bias
  digits: 20
  tags: [ordinary]
  given: {clusters: [{x: ['0', '0', '1', '1'], trials: 1, weight: '1'}], beta0: '-1', beta1: '1', tau: '2', method: glm}
  input: {family: binomial-logit, clusters: [{x: ['0', '0', '1', '1'], trials: 1, weight: '1'}], beta0: '-1', beta1: '1', tau: '2', tau2: '4', method: glm}
  facts: {status: interior}
  values:
    beta0: '-0.60906040740589290009'
    beta1: '0.60906040740589290009'
    beta0_bias: '0.39093959259410709991'
    beta1_bias: '-0.39093959259410709991'
- id: rows-4/beta0=1/tau=0.5/method=pql-ml
  kind: bias
  digits: 20
  tags: [ordinary]
  given: {clusters: [{x: ['0', '0', '1', '1'], trials: 1, weight: '1'}], beta0: '1', beta1: '1', tau: '0.5', method: pql-ml}
  input: {family: binomial-logit, clusters: [{x: ['0', '0', '1', '1'], trials: 1, weight: '1'}], beta0: '1', beta1: '1', tau: '0.5', tau2: '0.25', method: pql-ml}
  facts: {status: interior}
  values:
    beta0: '0.950917097899937432'
    beta1: '0.96506081918165846084'
    tau: '0.41352190481952734694'
    beta0_bias: '-0.049082902100062567997'
    beta1_bias: '-0.034939180818341539161'
    tau_bias: '-0.086478095180472653056'
- id: rows-4/beta0=1/tau=0.5/method=laplace
  kind: bias
  digits: 20
  tags: [ordinary]
  given: {clusters: [{x: ['0', '0', '1', '1'], trials: 1, weight: '1'}], beta0: '1', beta1: '1', tau: '0.5', method: laplace}
  input: {family: binomial-logit, clusters: [{x: ['0', '0', '1', '1'], trials: 1, weight: '1'}], beta0: '1', beta1: '1', tau: '0.5', tau2: '0.25', method: laplace}
  facts: {status: interior}
  values:
    beta0: '0.99850066627164983601'
    beta1: '0.9957069681793427155'
    tau: '0.47877667028896355045'
    beta0_bias: '-0.0014993337283501639867'
    beta1_bias: '-0.0042930318206572845039'
    tau_bias: '-0.021223329711036449551'
- id: rows-4/beta0=1/tau=0.5/method=agq-5
  kind: bias
  digits: 20
  tags: [ordinary]
  given: {clusters: [{x: ['0', '0', '1', '1'], trials: 1, weight: '1'}], beta0: '1', beta1: '1', tau: '0.5', method: agq-5}
  input: {family: binomial-logit, clusters: [{x: ['0', '0', '1', '1'], trials: 1, weight: '1'}], beta0: '1', beta1: '1', tau: '0.5', tau2: '0.25', method: agq-5}
  facts: {status: interior}
  values:
    beta0: '0.99998257435276695839'
    beta1: '0.99998817101259939799'
    tau: '0.49990856350626648383'
    beta0_bias: '-0.00001742564723304161189'
    beta1_bias: '-0.000011828987400602013415'
    tau_bias: '-0.000091436493733516166354'
- id: rows-4/beta0=1/tau=0.5/method=glm
  kind: bias
  digits: 20
  tags: [ordinary]
  given: {clusters: [{x: ['0', '0', '1', '1'], trials: 1, weight: '1'}], beta0: '1', beta1: '1', tau: '0.5', method: glm}
  input: {family: binomial-logit, clusters: [{x: ['0', '0', '1', '1'], trials: 1, weight: '1'}], beta0: '1', beta1: '1', tau: '0.5', tau2: '0.25', method: glm}
  facts: {status: interior}
  values:
    beta0: '0.94734446605904265699'
    beta1: '0.96242693364496500245'
    beta0_bias: '-0.052655533940957343008'
    beta1_bias: '-0.037573066355034997551'
- id: rows-4/beta0=1/tau=1/method=pql-ml
  kind: bias
  digits: 20
  tags: [ordinary]
  given: {clusters: [{x: ['0', '0', '1', '1'], trials: 1, weight: '1'}], beta0: '1', beta1: '1', tau: '1', method: pql-ml}
  input: {family: binomial-logit, clusters: [{x: ['0', '0', '1', '1'], trials: 1, weight: '1'}], beta0: '1', beta1: '1', tau: '1', tau2: '1', method: pql-ml}
  facts: {status: interior}
  values:
    beta0: '0.86113764427789495396'
    beta1: '0.88918227108697414727'
    tau: '0.77063176390172400975'
    beta0_bias: '-0.13886235572210504604'
    beta1_bias: '-0.11081772891302585273'
    tau_bias: '-0.22936823609827599025'
- id: rows-4/beta0=1/tau=1/method=laplace
  kind: bias
  digits: 20
  tags: [ordinary]
  given: {clusters: [{x: ['0', '0', '1', '1'], trials: 1, weight: '1'}], beta0: '1', beta1: '1', tau: '1', method: laplace}
  input: {family: binomial-logit, clusters: [{x: ['0', '0', '1', '1'], trials: 1, weight: '1'}], beta0: '1', beta1: '1', tau: '1', tau2: '1', method: laplace}
  facts: {status: interior}
  values:
    beta0: '0.99278466549187573997'
    beta1: '0.98330286192246562187'
    tau: '0.9285346199238447485'
    beta0_bias: '-0.0072153345081242600273'
    beta1_bias: '-0.016697138077534378125'
    tau_bias: '-0.071465380076155251498'
- id: rows-4/beta0=1/tau=1/method=agq-5
  kind: bias
  digits: 20
  tags: [ordinary]
  given: {clusters: [{x: ['0', '0', '1', '1'], trials: 1, weight: '1'}], beta0: '1', beta1: '1', tau: '1', method: agq-5}
  input: {family: binomial-logit, clusters: [{x: ['0', '0', '1', '1'], trials: 1, weight: '1'}], beta0: '1', beta1: '1', tau: '1', tau2: '1', method: agq-5}
  facts: {status: interior}
  values:
    beta0: '0.99935214677708328097'
    beta1: '0.99972890053982794933'
    tau: '0.99790511610345143288'
    beta0_bias: '-0.00064785322291671902728'
    beta1_bias: '-0.00027109946017205066586'
    tau_bias: '-0.0020948838965485671249'
- id: rows-4/beta0=1/tau=1/method=glm
  kind: bias
  digits: 20
  tags: [ordinary]
  given: {clusters: [{x: ['0', '0', '1', '1'], trials: 1, weight: '1'}], beta0: '1', beta1: '1', tau: '1', method: glm}
  input: {family: binomial-logit, clusters: [{x: ['0', '0', '1', '1'], trials: 1, weight: '1'}], beta0: '1', beta1: '1', tau: '1', tau2: '1', method: glm}
  facts: {status: interior}
  values:
    beta0: '0.83179656575118622643'
    beta1: '0.86058788836962627376'
    beta0_bias: '-0.16820343424881377357'
    beta1_bias: '-0.13941211163037372624'
- id: rows-4/beta0=1/tau=2/method=pql-ml
  kind: bias
  digits: 20
  tags: [ordinary]
  given: {clusters: [{x: ['0', '0', '1', '1'], trials: 1, weight: '1'}], beta0: '1', beta1: '1', tau: '2', method: pql-ml}
  input: {family: binomial-logit, clusters: [{x: ['0', '0', '1', '1'], trials: 1, weight: '1'}], beta0: '1', beta1: '1', tau: '2', tau2: '4', method: pql-ml}
  facts: {status: interior}
  values:
    beta0: '0.70183281886435985524'
    beta1: '0.76522998208748084494'
    tau: '1.3257899956094936696'
    beta0_bias: '-0.29816718113564014476'
    beta1_bias: '-0.23477001791251915506'
    tau_bias: '-0.67421000439050633039'
- id: rows-4/beta0=1/tau=2/method=laplace
  kind: bias
  digits: 20
  tags: [ordinary]
  given: {clusters: [{x: ['0', '0', '1', '1'], trials: 1, weight: '1'}], beta0: '1', beta1: '1', tau: '2', method: laplace}
  input: {family: binomial-logit, clusters: [{x: ['0', '0', '1', '1'], trials: 1, weight: '1'}], beta0: '1', beta1: '1', tau: '2', tau2: '4', method: laplace}
  facts: {status: interior}
  values:
    beta0: '1.0046335518876008972'
    beta1: '0.98073650162528933143'
    tau: '1.8749341577219611522'
    beta0_bias: '0.0046335518876008972416'
    beta1_bias: '-0.019263498374710668565'
    tau_bias: '-0.1250658422780388478'
- id: rows-4/beta0=1/tau=2/method=agq-5
  kind: bias
  digits: 20
  tags: [ordinary]
  given: {clusters: [{x: ['0', '0', '1', '1'], trials: 1, weight: '1'}], beta0: '1', beta1: '1', tau: '2', method: agq-5}
  input: {family: binomial-logit, clusters: [{x: ['0', '0', '1', '1'], trials: 1, weight: '1'}], beta0: '1', beta1: '1', tau: '2', tau2: '4', method: agq-5}
  facts: {status: interior}
  values:
    beta0: '0.98680088108189387377'
    beta1: '0.99663418570738271871'
    tau: '1.962412489802720139'
    beta0_bias: '-0.013199118918106126233'
    beta1_bias: '-0.0033658142926172812925'
    tau_bias: '-0.037587510197279860995'
- id: rows-4/beta0=1/tau=2/method=glm
  kind: bias
  digits: 20
  tags: [ordinary]
  given: {clusters: [{x: ['0', '0', '1', '1'], trials: 1, weight: '1'}], beta0: '1', beta1: '1', tau: '2', method: glm}
  input: {family: binomial-logit, clusters: [{x: ['0', '0', '1', '1'], trials: 1, weight: '1'}], beta0: '1', beta1: '1', tau: '2', tau2: '4', method: glm}
  facts: {status: interior}
  values:
    beta0: '0.60906040740589290009'
    beta1: '0.62885094333300580612'
    beta0_bias: '-0.39093959259410709991'
    beta1_bias: '-0.37114905666699419388'
- id: rows-10/beta0=-2.5/tau=0.5/method=pql-ml
  kind: bias
  digits: 20
  note: Larger clusters help every method but glm, which estimates something else.
  tags: [ordinary]
  given: {clusters: [{x: ['0', '0', '0', '0', '0', '1', '1', '1', '1', '1'], trials: 1, weight: '1'}], beta0: '-2.5', beta1: '1', tau: '0.5', method: pql-ml}
  input: {family: binomial-logit, clusters: [{x: ['0', '0', '0', '0', '0', '1', '1', '1', '1', '1'], trials: 1, weight: '1'}], beta0: '-2.5', beta1: '1', tau: '0.5', tau2: '0.25', method: pql-ml}
  facts: {status: interior}
  values:
    beta0: '-2.4149288587583250284'
    beta1: '0.97655972511802356412'
    tau: '0.45483795199365311346'
    beta0_bias: '0.08507114124167497165'
    beta1_bias: '-0.023440274881976435879'
    tau_bias: '-0.045162048006346886539'
- id: rows-10/beta0=-2.5/tau=0.5/method=laplace
  kind: bias
  digits: 20
  note: Larger clusters help every method but glm, which estimates something else.
  tags: [ordinary]
  given: {clusters: [{x: ['0', '0', '0', '0', '0', '1', '1', '1', '1', '1'], trials: 1, weight: '1'}], beta0: '-2.5', beta1: '1', tau: '0.5', method: laplace}
  input: {family: binomial-logit, clusters: [{x: ['0', '0', '0', '0', '0', '1', '1', '1', '1', '1'], trials: 1, weight: '1'}], beta0: '-2.5', beta1: '1', tau: '0.5', tau2: '0.25', method: laplace}
  facts: {status: interior}
  values:
    beta0: '-2.5002039899003120524'
    beta1: '0.99824558046710730418'
    tau: '0.49846631738104768895'
    beta0_bias: '-0.00020398990031205240127'
    beta1_bias: '-0.0017544195328926958197'
    tau_bias: '-0.0015336826189523110481'
- id: rows-10/beta0=-2.5/tau=0.5/method=agq-5
  kind: bias
  digits: 20
  note: Larger clusters help every method but glm, which estimates something else.
  tags: [ordinary]
  given: {clusters: [{x: ['0', '0', '0', '0', '0', '1', '1', '1', '1', '1'], trials: 1, weight: '1'}], beta0: '-2.5', beta1: '1', tau: '0.5', method: agq-5}
  input: {family: binomial-logit, clusters: [{x: ['0', '0', '0', '0', '0', '1', '1', '1', '1', '1'], trials: 1, weight: '1'}], beta0: '-2.5', beta1: '1', tau: '0.5', tau2: '0.25', method: agq-5}
  facts: {status: interior}
  values:
    beta0: '-2.4999899310069980164'
    beta1: '0.99999299212932559506'
    tau: '0.49996750057464466531'
    beta0_bias: '0.00001006899300198357949'
    beta1_bias: '-7.0078706744049392785e-6'
    tau_bias: '-0.00003249942535533469029'
- id: rows-10/beta0=-2.5/tau=0.5/method=glm
  kind: bias
  digits: 20
  note: Larger clusters help every method but glm, which estimates something else.
  tags: [ordinary]
  given: {clusters: [{x: ['0', '0', '0', '0', '0', '1', '1', '1', '1', '1'], trials: 1, weight: '1'}], beta0: '-2.5', beta1: '1', tau: '0.5', method: glm}
  input: {family: binomial-logit, clusters: [{x: ['0', '0', '0', '0', '0', '1', '1', '1', '1', '1'], trials: 1, weight: '1'}], beta0: '-2.5', beta1: '1', tau: '0.5', tau2: '0.25', method: glm}
  facts: {status: interior}
  values:
    beta0: '-2.3978259910950837026'
    beta1: '0.97162126392918174399'
    beta0_bias: '0.10217400890491629738'
    beta1_bias: '-0.028378736070818256015'
- id: rows-10/beta0=-2.5/tau=1/method=pql-ml
  kind: bias
  digits: 20
  note: Larger clusters help every method but glm, which estimates something else.
  tags: [ordinary]
  given: {clusters: [{x: ['0', '0', '0', '0', '0', '1', '1', '1', '1', '1'], trials: 1, weight: '1'}], beta0: '-2.5', beta1: '1', tau: '1', method: pql-ml}
  input: {family: binomial-logit, clusters: [{x: ['0', '0', '0', '0', '0', '1', '1', '1', '1', '1'], trials: 1, weight: '1'}], beta0: '-2.5', beta1: '1', tau: '1', tau2: '1', method: pql-ml}
  facts: {status: interior}
  values:
    beta0: '-2.2802458246023029832'
    beta1: '0.93456460675650654434'
    tau: '0.85824733234775896688'
    beta0_bias: '0.21975417539769701682'
    beta1_bias: '-0.06543539324349345566'
    tau_bias: '-0.14175266765224103312'
- id: rows-10/beta0=-2.5/tau=1/method=laplace
  kind: bias
  digits: 20
  note: Larger clusters help every method but glm, which estimates something else.
  tags: [ordinary]
  given: {clusters: [{x: ['0', '0', '0', '0', '0', '1', '1', '1', '1', '1'], trials: 1, weight: '1'}], beta0: '-2.5', beta1: '1', tau: '1', method: laplace}
  input: {family: binomial-logit, clusters: [{x: ['0', '0', '0', '0', '0', '1', '1', '1', '1', '1'], trials: 1, weight: '1'}], beta0: '-2.5', beta1: '1', tau: '1', tau2: '1', method: laplace}
  facts: {status: interior}
  values:
    beta0: '-2.4923762656113293196'
    beta1: '0.99397033701789334958'
    tau: '0.97232376071899190889'
    beta0_bias: '0.0076237343886706804193'
    beta1_bias: '-0.0060296629821066504238'
    tau_bias: '-0.027676239281008091115'
- id: rows-10/beta0=-2.5/tau=1/method=agq-5
  kind: bias
  digits: 20
  note: Larger clusters help every method but glm, which estimates something else.
  tags: [ordinary]
  given: {clusters: [{x: ['0', '0', '0', '0', '0', '1', '1', '1', '1', '1'], trials: 1, weight: '1'}], beta0: '-2.5', beta1: '1', tau: '1', method: agq-5}
  input: {family: binomial-logit, clusters: [{x: ['0', '0', '0', '0', '0', '1', '1', '1', '1', '1'], trials: 1, weight: '1'}], beta0: '-2.5', beta1: '1', tau: '1', tau2: '1', method: agq-5}
  facts: {status: interior}
  values:
    beta0: '-2.4992694655146497942'
    beta1: '0.99983154855342482667'
    tau: '0.9982567822337134469'
    beta0_bias: '0.000730534485350205798'
    beta1_bias: '-0.00016845144657517333215'
    tau_bias: '-0.0017432177662865530988'
- id: rows-10/beta0=-2.5/tau=1/method=glm
  kind: bias
  digits: 20
  note: Larger clusters help every method but glm, which estimates something else.
  tags: [ordinary]
  given: {clusters: [{x: ['0', '0', '0', '0', '0', '1', '1', '1', '1', '1'], trials: 1, weight: '1'}], beta0: '-2.5', beta1: '1', tau: '1', method: glm}
  input: {family: binomial-logit, clusters: [{x: ['0', '0', '0', '0', '0', '1', '1', '1', '1', '1'], trials: 1, weight: '1'}], beta0: '-2.5', beta1: '1', tau: '1', tau2: '1', method: glm}
  facts: {status: interior}
  values:
    beta0: '-2.1390158838656773281'
    beta1: '0.88191524698764773392'
    beta0_bias: '0.36098411613432267189'
    beta1_bias: '-0.11808475301235226608'
- id: rows-10/beta0=-2.5/tau=2/method=pql-ml
  kind: bias
  digits: 20
  note: Larger clusters help every method but glm, which estimates something else.
  tags: [ordinary]
  given: {clusters: [{x: ['0', '0', '0', '0', '0', '1', '1', '1', '1', '1'], trials: 1, weight: '1'}], beta0: '-2.5', beta1: '1', tau: '2', method: pql-ml}
  input: {family: binomial-logit, clusters: [{x: ['0', '0', '0', '0', '0', '1', '1', '1', '1', '1'], trials: 1, weight: '1'}], beta0: '-2.5', beta1: '1', tau: '2', tau2: '4', method: pql-ml}
  facts: {status: interior}
  values:
    beta0: '-2.0671218118474105413'
    beta1: '0.88445161360311196177'
    tau: '1.5606933550733261125'
    beta0_bias: '0.4328781881525894587'
    beta1_bias: '-0.11554838639688803823'
    tau_bias: '-0.4393066449266738875'
- id: rows-10/beta0=-2.5/tau=2/method=laplace
  kind: bias
  digits: 20
  note: Larger clusters help every method but glm, which estimates something else.
  tags: [ordinary]
  given: {clusters: [{x: ['0', '0', '0', '0', '0', '1', '1', '1', '1', '1'], trials: 1, weight: '1'}], beta0: '-2.5', beta1: '1', tau: '2', method: laplace}
  input: {family: binomial-logit, clusters: [{x: ['0', '0', '0', '0', '0', '1', '1', '1', '1', '1'], trials: 1, weight: '1'}], beta0: '-2.5', beta1: '1', tau: '2', tau2: '4', method: laplace}
  facts: {status: interior}
  values:
    beta0: '-2.5026064973258162335'
    beta1: '0.99406678474339313242'
    tau: '1.9457772136727205075'
    beta0_bias: '-0.0026064973258162335234'
    beta1_bias: '-0.005933215256606867584'
    tau_bias: '-0.054222786327279492547'
- id: rows-10/beta0=-2.5/tau=2/method=agq-5
  kind: bias
  digits: 20
  note: Larger clusters help every method but glm, which estimates something else.
  tags: [ordinary]
  given: {clusters: [{x: ['0', '0', '0', '0', '0', '1', '1', '1', '1', '1'], trials: 1, weight: '1'}], beta0: '-2.5', beta1: '1', tau: '2', method: agq-5}
  input: {family: binomial-logit, clusters: [{x: ['0', '0', '0', '0', '0', '1', '1', '1', '1', '1'], trials: 1, weight: '1'}], beta0: '-2.5', beta1: '1', tau: '2', tau2: '4', method: agq-5}
  facts: {status: interior}
  values:
    beta0: '-2.4883552349063370756'
    beta1: '0.99851739986834723432'
    tau: '1.9740757332632054423'
    beta0_bias: '0.011644765093662924397'
    beta1_bias: '-0.0014826001316527656773'
    tau_bias: '-0.025924266736794557702'
- id: rows-10/beta0=-2.5/tau=2/method=glm
  kind: bias
  digits: 20
  note: Larger clusters help every method but glm, which estimates something else.
  tags: [ordinary]
  given: {clusters: [{x: ['0', '0', '0', '0', '0', '1', '1', '1', '1', '1'], trials: 1, weight: '1'}], beta0: '-2.5', beta1: '1', tau: '2', method: glm}
  input: {family: binomial-logit, clusters: [{x: ['0', '0', '0', '0', '0', '1', '1', '1', '1', '1'], trials: 1, weight: '1'}], beta0: '-2.5', beta1: '1', tau: '2', tau2: '4', method: glm}
  facts: {status: interior}
  values:
    beta0: '-1.5655082541945164688'
    beta1: '0.64568601261073255477'
    beta0_bias: '0.93449174580548353125'
    beta1_bias: '-0.35431398738926744523'
- id: rows-10/beta0=-1/tau=0.5/method=pql-ml
  kind: bias
  digits: 20
  note: Larger clusters help every method but glm, which estimates something else.
  tags: [ordinary]
  given: {clusters: [{x: ['0', '0', '0', '0', '0', '1', '1', '1', '1', '1'], trials: 1, weight: '1'}], beta0: '-1', beta1: '1', tau: '0.5', method: pql-ml}
  input: {family: binomial-logit, clusters: [{x: ['0', '0', '0', '0', '0', '1', '1', '1', '1', '1'], trials: 1, weight: '1'}], beta0: '-1', beta1: '1', tau: '0.5', tau2: '0.25', method: pql-ml}
  facts: {status: interior}
  values:
    beta0: '-0.96230789309167224183'
    beta1: '0.96256931433927627786'
    tau: '0.46298872531630280981'
    beta0_bias: '0.037692106908327758165'
    beta1_bias: '-0.037430685660723722142'
    tau_bias: '-0.037011274683697190192'
- id: rows-10/beta0=-1/tau=0.5/method=laplace
  kind: bias
  digits: 20
  note: Larger clusters help every method but glm, which estimates something else.
  tags: [ordinary]
  given: {clusters: [{x: ['0', '0', '0', '0', '0', '1', '1', '1', '1', '1'], trials: 1, weight: '1'}], beta0: '-1', beta1: '1', tau: '0.5', method: laplace}
  input: {family: binomial-logit, clusters: [{x: ['0', '0', '0', '0', '0', '1', '1', '1', '1', '1'], trials: 1, weight: '1'}], beta0: '-1', beta1: '1', tau: '0.5', tau2: '0.25', method: laplace}
  facts: {status: interior}
  values:
    beta0: '-0.99839062330971113402'
    beta1: '0.99867968949502874683'
    tau: '0.48397789573224622673'
    beta0_bias: '0.0016093766902888659844'
    beta1_bias: '-0.0013203105049712531713'
    tau_bias: '-0.016022104267753773273'
- id: rows-10/beta0=-1/tau=0.5/method=agq-5
  kind: bias
  digits: 20
  note: Larger clusters help every method but glm, which estimates something else.
  tags: [ordinary]
  given: {clusters: [{x: ['0', '0', '0', '0', '0', '1', '1', '1', '1', '1'], trials: 1, weight: '1'}], beta0: '-1', beta1: '1', tau: '0.5', method: agq-5}
  input: {family: binomial-logit, clusters: [{x: ['0', '0', '0', '0', '0', '1', '1', '1', '1', '1'], trials: 1, weight: '1'}], beta0: '-1', beta1: '1', tau: '0.5', tau2: '0.25', method: agq-5}
  facts: {status: interior}
  values:
    beta0: '-0.99999642551483964855'
    beta1: '0.99999868863472498282'
    tau: '0.49998243986887344574'
    beta0_bias: '3.5744851603514465971e-6'
    beta1_bias: '-1.3113652750171816547e-6'
    tau_bias: '-0.000017560131126554255834'
- id: rows-10/beta0=-1/tau=0.5/method=glm
  kind: bias
  digits: 20
  note: Larger clusters help every method but glm, which estimates something else.
  tags: [ordinary]
  given: {clusters: [{x: ['0', '0', '0', '0', '0', '1', '1', '1', '1', '1'], trials: 1, weight: '1'}], beta0: '-1', beta1: '1', tau: '0.5', method: glm}
  input: {family: binomial-logit, clusters: [{x: ['0', '0', '0', '0', '0', '1', '1', '1', '1', '1'], trials: 1, weight: '1'}], beta0: '-1', beta1: '1', tau: '0.5', tau2: '0.25', method: glm}
  facts: {status: interior}
  values:
    beta0: '-0.94734446605904265699'
    beta1: '0.94734446605904265699'
    beta0_bias: '0.052655533940957343008'
    beta1_bias: '-0.052655533940957343008'
- id: rows-10/beta0=-1/tau=1/method=pql-ml
  kind: bias
  digits: 20
  note: Larger clusters help every method but glm, which estimates something else.
  tags: [ordinary]
  given: {clusters: [{x: ['0', '0', '0', '0', '0', '1', '1', '1', '1', '1'], trials: 1, weight: '1'}], beta0: '-1', beta1: '1', tau: '1', method: pql-ml}
  input: {family: binomial-logit, clusters: [{x: ['0', '0', '0', '0', '0', '1', '1', '1', '1', '1'], trials: 1, weight: '1'}], beta0: '-1', beta1: '1', tau: '1', tau2: '1', method: pql-ml}
  facts: {status: interior}
  values:
    beta0: '-0.92112110950895969525'
    beta1: '0.92557905284575778116'
    tau: '0.89438373233606185341'
    beta0_bias: '0.078878890491040304753'
    beta1_bias: '-0.074420947154242218839'
    tau_bias: '-0.10561626766393814659'
- id: rows-10/beta0=-1/tau=1/method=laplace
  kind: bias
  digits: 20
  note: Larger clusters help every method but glm, which estimates something else.
  tags: [ordinary]
  given: {clusters: [{x: ['0', '0', '0', '0', '0', '1', '1', '1', '1', '1'], trials: 1, weight: '1'}], beta0: '-1', beta1: '1', tau: '1', method: laplace}
  input: {family: binomial-logit, clusters: [{x: ['0', '0', '0', '0', '0', '1', '1', '1', '1', '1'], trials: 1, weight: '1'}], beta0: '-1', beta1: '1', tau: '1', tau2: '1', method: laplace}
  facts: {status: interior}
  values:
    beta0: '-0.99881414513950784697'
    beta1: '1.0002850001870928482'
    tau: '0.97817468068302468167'
    beta0_bias: '0.0011858548604921530256'
    beta1_bias: '0.00028500018709284820483'
    tau_bias: '-0.021825319316975318326'
- id: rows-10/beta0=-1/tau=1/method=agq-5
  kind: bias
  digits: 20
  note: Larger clusters help every method but glm, which estimates something else.
  tags: [ordinary]
  given: {clusters: [{x: ['0', '0', '0', '0', '0', '1', '1', '1', '1', '1'], trials: 1, weight: '1'}], beta0: '-1', beta1: '1', tau: '1', method: agq-5}
  input: {family: binomial-logit, clusters: [{x: ['0', '0', '0', '0', '0', '1', '1', '1', '1', '1'], trials: 1, weight: '1'}], beta0: '-1', beta1: '1', tau: '1', tau2: '1', method: agq-5}
  facts: {status: interior}
  values:
    beta0: '-0.99991291539572263476'
    beta1: '0.99998185892402736365'
    tau: '0.99947951030458609345'
    beta0_bias: '0.000087084604277365235886'
    beta1_bias: '-0.000018141075972636346378'
    tau_bias: '-0.00052048969541390655133'
- id: rows-10/beta0=-1/tau=1/method=glm
  kind: bias
  digits: 20
  note: Larger clusters help every method but glm, which estimates something else.
  tags: [ordinary]
  given: {clusters: [{x: ['0', '0', '0', '0', '0', '1', '1', '1', '1', '1'], trials: 1, weight: '1'}], beta0: '-1', beta1: '1', tau: '1', method: glm}
  input: {family: binomial-logit, clusters: [{x: ['0', '0', '0', '0', '0', '1', '1', '1', '1', '1'], trials: 1, weight: '1'}], beta0: '-1', beta1: '1', tau: '1', tau2: '1', method: glm}
  facts: {status: interior}
  values:
    beta0: '-0.83179656575118622643'
    beta1: '0.83179656575118622643'
    beta0_bias: '0.16820343424881377357'
    beta1_bias: '-0.16820343424881377357'
- id: rows-10/beta0=-1/tau=2/method=pql-ml
  kind: bias
  digits: 20
  note: Larger clusters help every method but glm, which estimates something else.
  tags: [ordinary]
  given: {clusters: [{x: ['0', '0', '0', '0', '0', '1', '1', '1', '1', '1'], trials: 1, weight: '1'}], beta0: '-1', beta1: '1', tau: '2', method: pql-ml}
  input: {family: binomial-logit, clusters: [{x: ['0', '0', '0', '0', '0', '1', '1', '1', '1', '1'], trials: 1, weight: '1'}], beta0: '-1', beta1: '1', tau: '2', tau2: '4', method: pql-ml}
  facts: {status: interior}
  values:
    beta0: '-0.86092913737432095169'
    beta1: '0.88975640514020749488'
    tau: '1.6413500563986542317'
    beta0_bias: '0.13907086262567904831'
    beta1_bias: '-0.11024359485979250512'
    tau_bias: '-0.35864994360134576827'
- id: rows-10/beta0=-1/tau=2/method=laplace
  kind: bias
  digits: 20
  note: Larger clusters help every method but glm, which estimates something else.
  tags: [ordinary]
  given: {clusters: [{x: ['0', '0', '0', '0', '0', '1', '1', '1', '1', '1'], trials: 1, weight: '1'}], beta0: '-1', beta1: '1', tau: '2', method: laplace}
  input: {family: binomial-logit, clusters: [{x: ['0', '0', '0', '0', '0', '1', '1', '1', '1', '1'], trials: 1, weight: '1'}], beta0: '-1', beta1: '1', tau: '2', tau2: '4', method: laplace}
  facts: {status: interior}
  values:
    beta0: '-0.99830349945237235239'
    beta1: '0.99856758484139835026'
    tau: '1.949592249316364687'
    beta0_bias: '0.0016965005476276476102'
    beta1_bias: '-0.0014324151586016497398'
    tau_bias: '-0.050407750683635312981'
- id: rows-10/beta0=-1/tau=2/method=agq-5
  kind: bias
  digits: 20
  note: Larger clusters help every method but glm, which estimates something else.
  tags: [ordinary]
  given: {clusters: [{x: ['0', '0', '0', '0', '0', '1', '1', '1', '1', '1'], trials: 1, weight: '1'}], beta0: '-1', beta1: '1', tau: '2', method: agq-5}
  input: {family: binomial-logit, clusters: [{x: ['0', '0', '0', '0', '0', '1', '1', '1', '1', '1'], trials: 1, weight: '1'}], beta0: '-1', beta1: '1', tau: '2', tau2: '4', method: agq-5}
  facts: {status: interior}
  values:
    beta0: '-0.99837018619385870512'
    beta1: '0.99958587724717344639'
    tau: '1.9880792764312007552'
    beta0_bias: '0.0016298138061412948777'
    beta1_bias: '-0.00041412275282655361306'
    tau_bias: '-0.011920723568799244769'
- id: rows-10/beta0=-1/tau=2/method=glm
  kind: bias
  digits: 20
  note: Larger clusters help every method but glm, which estimates something else.
  tags: [ordinary]
  given: {clusters: [{x: ['0', '0', '0', '0', '0', '1', '1', '1', '1', '1'], trials: 1, weight: '1'}], beta0: '-1', beta1: '1', tau: '2', method: glm}
  input: {family: binomial-logit, clusters: [{x: ['0', '0', '0', '0', '0', '1', '1', '1', '1', '1'], trials: 1, weight: '1'}], beta0: '-1', beta1: '1', tau: '2', tau2: '4', method: glm}
  facts: {status: interior}
  values:
    beta0: '-0.60906040740589290009'
    beta1: '0.60906040740589290009'
    beta0_bias: '0.39093959259410709991'
    beta1_bias: '-0.39093959259410709991'
- id: rows-10/beta0=1/tau=0.5/method=pql-ml
  kind: bias
  digits: 20
  note: Larger clusters help every method but glm, which estimates something else.
  tags: [ordinary]
  given: {clusters: [{x: ['0', '0', '0', '0', '0', '1', '1', '1', '1', '1'], trials: 1, weight: '1'}], beta0: '1', beta1: '1', tau: '0.5', method: pql-ml}
  input: {family: binomial-logit, clusters: [{x: ['0', '0', '0', '0', '0', '1', '1', '1', '1', '1'], trials: 1, weight: '1'}], beta0: '1', beta1: '1', tau: '0.5', tau2: '0.25', method: pql-ml}
  facts: {status: interior}
  values:
    beta0: '0.95831585396658792365'
    beta1: '0.97073008746142670514'
    tau: '0.45770560443022459555'
    beta0_bias: '-0.04168414603341207635'
    beta1_bias: '-0.029269912538573294859'
    tau_bias: '-0.04229439556977540445'
- id: rows-10/beta0=1/tau=0.5/method=laplace
  kind: bias
  digits: 20
  note: Larger clusters help every method but glm, which estimates something else.
  tags: [ordinary]
  given: {clusters: [{x: ['0', '0', '0', '0', '0', '1', '1', '1', '1', '1'], trials: 1, weight: '1'}], beta0: '1', beta1: '1', tau: '0.5', method: laplace}
  input: {family: binomial-logit, clusters: [{x: ['0', '0', '0', '0', '0', '1', '1', '1', '1', '1'], trials: 1, weight: '1'}], beta0: '1', beta1: '1', tau: '0.5', tau2: '0.25', method: laplace}
  facts: {status: interior}
  values:
    beta0: '0.99931970214115525554'
    beta1: '0.99779236765723597845'
    tau: '0.48753773705516607724'
    beta0_bias: '-0.00068029785884474446035'
    beta1_bias: '-0.0022076323427640215461'
    tau_bias: '-0.012462262944833922764'
- id: rows-10/beta0=1/tau=0.5/method=agq-5
  kind: bias
  digits: 20
  note: Larger clusters help every method but glm, which estimates something else.
  tags: [ordinary]
  given: {clusters: [{x: ['0', '0', '0', '0', '0', '1', '1', '1', '1', '1'], trials: 1, weight: '1'}], beta0: '1', beta1: '1', tau: '0.5', method: agq-5}
  input: {family: binomial-logit, clusters: [{x: ['0', '0', '0', '0', '0', '1', '1', '1', '1', '1'], trials: 1, weight: '1'}], beta0: '1', beta1: '1', tau: '0.5', tau2: '0.25', method: agq-5}
  facts: {status: interior}
  values:
    beta0: '0.99998760434183284969'
    beta1: '0.99999307753387939941'
    tau: '0.49993017921629184287'
    beta0_bias: '-0.000012395658167150312335'
    beta1_bias: '-6.9224661206005859485e-6'
    tau_bias: '-0.00006982078370815712521'
- id: rows-10/beta0=1/tau=0.5/method=glm
  kind: bias
  digits: 20
  note: Larger clusters help every method but glm, which estimates something else.
  tags: [ordinary]
  given: {clusters: [{x: ['0', '0', '0', '0', '0', '1', '1', '1', '1', '1'], trials: 1, weight: '1'}], beta0: '1', beta1: '1', tau: '0.5', method: glm}
  input: {family: binomial-logit, clusters: [{x: ['0', '0', '0', '0', '0', '1', '1', '1', '1', '1'], trials: 1, weight: '1'}], beta0: '1', beta1: '1', tau: '0.5', tau2: '0.25', method: glm}
  facts: {status: interior}
  values:
    beta0: '0.94734446605904265699'
    beta1: '0.96242693364496500245'
    beta0_bias: '-0.052655533940957343008'
    beta1_bias: '-0.037573066355034997551'
- id: rows-10/beta0=1/tau=1/method=pql-ml
  kind: bias
  digits: 20
  note: Larger clusters help every method but glm, which estimates something else.
  tags: [ordinary]
  given: {clusters: [{x: ['0', '0', '0', '0', '0', '1', '1', '1', '1', '1'], trials: 1, weight: '1'}], beta0: '1', beta1: '1', tau: '1', method: pql-ml}
  input: {family: binomial-logit, clusters: [{x: ['0', '0', '0', '0', '0', '1', '1', '1', '1', '1'], trials: 1, weight: '1'}], beta0: '1', beta1: '1', tau: '1', tau2: '1', method: pql-ml}
  facts: {status: interior}
  values:
    beta0: '0.90072079767192140868'
    beta1: '0.92993972124432758513'
    tau: '0.87313909471321404118'
    beta0_bias: '-0.09927920232807859132'
    beta1_bias: '-0.070060278755672414865'
    tau_bias: '-0.12686090528678595882'
- id: rows-10/beta0=1/tau=1/method=laplace
  kind: bias
  digits: 20
  note: Larger clusters help every method but glm, which estimates something else.
  tags: [ordinary]
  given: {clusters: [{x: ['0', '0', '0', '0', '0', '1', '1', '1', '1', '1'], trials: 1, weight: '1'}], beta0: '1', beta1: '1', tau: '1', method: laplace}
  input: {family: binomial-logit, clusters: [{x: ['0', '0', '0', '0', '0', '1', '1', '1', '1', '1'], trials: 1, weight: '1'}], beta0: '1', beta1: '1', tau: '1', tau2: '1', method: laplace}
  facts: {status: interior}
  values:
    beta0: '0.99750050029555574945'
    beta1: '0.99634648125072217166'
    tau: '0.97258150186191961819'
    beta0_bias: '-0.0024994997044442505466'
    beta1_bias: '-0.0036535187492778283428'
    tau_bias: '-0.027418498138080381808'
- id: rows-10/beta0=1/tau=1/method=agq-5
  kind: bias
  digits: 20
  note: Larger clusters help every method but glm, which estimates something else.
  tags: [ordinary]
  given: {clusters: [{x: ['0', '0', '0', '0', '0', '1', '1', '1', '1', '1'], trials: 1, weight: '1'}], beta0: '1', beta1: '1', tau: '1', method: agq-5}
  input: {family: binomial-logit, clusters: [{x: ['0', '0', '0', '0', '0', '1', '1', '1', '1', '1'], trials: 1, weight: '1'}], beta0: '1', beta1: '1', tau: '1', tau2: '1', method: agq-5}
  facts: {status: interior}
  values:
    beta0: '0.9996574803689375791'
    beta1: '0.99991311870651460381'
    tau: '0.9987628798182661158'
    beta0_bias: '-0.00034251963106242090074'
    beta1_bias: '-0.000086881293485396186333'
    tau_bias: '-0.0012371201817338841957'
- id: rows-10/beta0=1/tau=1/method=glm
  kind: bias
  digits: 20
  note: Larger clusters help every method but glm, which estimates something else.
  tags: [ordinary]
  given: {clusters: [{x: ['0', '0', '0', '0', '0', '1', '1', '1', '1', '1'], trials: 1, weight: '1'}], beta0: '1', beta1: '1', tau: '1', method: glm}
  input: {family: binomial-logit, clusters: [{x: ['0', '0', '0', '0', '0', '1', '1', '1', '1', '1'], trials: 1, weight: '1'}], beta0: '1', beta1: '1', tau: '1', tau2: '1', method: glm}
  facts: {status: interior}
  values:
    beta0: '0.83179656575118622643'
    beta1: '0.86058788836962627376'
    beta0_bias: '-0.16820343424881377357'
    beta1_bias: '-0.13941211163037372624'
- id: rows-10/beta0=1/tau=2/method=pql-ml
  kind: bias
  digits: 20
  note: Larger clusters help every method but glm, which estimates something else.
  tags: [ordinary]
  given: {clusters: [{x: ['0', '0', '0', '0', '0', '1', '1', '1', '1', '1'], trials: 1, weight: '1'}], beta0: '1', beta1: '1', tau: '2', method: pql-ml}
  input: {family: binomial-logit, clusters: [{x: ['0', '0', '0', '0', '0', '1', '1', '1', '1', '1'], trials: 1, weight: '1'}], beta0: '1', beta1: '1', tau: '2', tau2: '4', method: pql-ml}
  facts: {status: interior}
  values:
    beta0: '0.78841562731982272996'
    beta1: '0.88662768794476878074'
    tau: '1.5963649736161474643'
    beta0_bias: '-0.21158437268017727004'
    beta1_bias: '-0.11337231205523121926'
    tau_bias: '-0.40363502638385253572'
- id: rows-10/beta0=1/tau=2/method=laplace
  kind: bias
  digits: 20
  note: Larger clusters help every method but glm, which estimates something else.
  tags: [ordinary]
  given: {clusters: [{x: ['0', '0', '0', '0', '0', '1', '1', '1', '1', '1'], trials: 1, weight: '1'}], beta0: '1', beta1: '1', tau: '2', method: laplace}
  input: {family: binomial-logit, clusters: [{x: ['0', '0', '0', '0', '0', '1', '1', '1', '1', '1'], trials: 1, weight: '1'}], beta0: '1', beta1: '1', tau: '2', tau2: '4', method: laplace}
  facts: {status: interior}
  values:
    beta0: '1.0022759248366598904'
    beta1: '0.99591807155625376784'
    tau: '1.945205802006442633'
    beta0_bias: '0.0022759248366598904079'
    beta1_bias: '-0.0040819284437462321598'
    tau_bias: '-0.05479419799355736703'
- id: rows-10/beta0=1/tau=2/method=agq-5
  kind: bias
  digits: 20
  note: Larger clusters help every method but glm, which estimates something else.
  tags: [ordinary]
  given: {clusters: [{x: ['0', '0', '0', '0', '0', '1', '1', '1', '1', '1'], trials: 1, weight: '1'}], beta0: '1', beta1: '1', tau: '2', method: agq-5}
  input: {family: binomial-logit, clusters: [{x: ['0', '0', '0', '0', '0', '1', '1', '1', '1', '1'], trials: 1, weight: '1'}], beta0: '1', beta1: '1', tau: '2', tau2: '4', method: agq-5}
  facts: {status: interior}
  values:
    beta0: '0.99424869926369749833'
    beta1: '0.99907071274340025509'
    tau: '1.9811279185007833222'
    beta0_bias: '-0.0057513007363025016721'
    beta1_bias: '-0.00092928725659974491326'
    tau_bias: '-0.018872081499216677782'
- id: rows-10/beta0=1/tau=2/method=glm
  kind: bias
  digits: 20
  note: Larger clusters help every method but glm, which estimates something else.
  tags: [ordinary]
  given: {clusters: [{x: ['0', '0', '0', '0', '0', '1', '1', '1', '1', '1'], trials: 1, weight: '1'}], beta0: '1', beta1: '1', tau: '2', method: glm}
  input: {family: binomial-logit, clusters: [{x: ['0', '0', '0', '0', '0', '1', '1', '1', '1', '1'], trials: 1, weight: '1'}], beta0: '1', beta1: '1', tau: '2', tau2: '4', method: glm}
  facts: {status: interior}
  values:
    beta0: '0.60906040740589290009'
    beta1: '0.62885094333300580612'
    beta0_bias: '-0.39093959259410709991'
    beta1_bias: '-0.37114905666699419388'
- id: between-clusters/method=pql-ml
  kind: bias
  digits: 20
  note: The covariate is constant within a cluster, and one arm is twice as common.
  tags: [ordinary]
  given: {clusters: [{x: ['0'], trials: 4, weight: '2'}, {x: ['1'], trials: 4, weight: '1'}], beta0: '-1', beta1: '0.5', tau: '1.5', method: pql-ml}
  input: {family: binomial-logit, clusters: [{x: ['0'], trials: 4, weight: '2'}, {x: ['1'], trials: 4, weight: '1'}], beta0: '-1', beta1: '0.5', tau: '1.5', tau2: '2.25', method: pql-ml}
  facts: {status: interior}
  values:
    beta0: '-0.79218479645043313223'
    beta1: '0.39586866704603487619'
    tau: '1.090469235723570767'
    beta0_bias: '0.20781520354956686777'
    beta1_bias: '-0.10413133295396512381'
    tau_bias: '-0.40953076427642923303'
- id: between-clusters/method=pql-ml/reflected
  kind: bias
  digits: 20
  note: The covariate is constant within a cluster, and one arm is twice as common.
  tags: [ordinary]
  given: {clusters: [{x: ['0'], trials: 4, weight: '2'}, {x: ['1'], trials: 4, weight: '1'}], beta0: '1', beta1: '-0.5', tau: '1.5', method: pql-ml}
  input: {family: binomial-logit, clusters: [{x: ['0'], trials: 4, weight: '2'}, {x: ['1'], trials: 4, weight: '1'}], beta0: '1', beta1: '-0.5', tau: '1.5', tau2: '2.25', method: pql-ml}
  facts: {status: interior}
  values:
    beta0: '0.79218479645043313223'
    beta1: '-0.39586866704603487619'
    tau: '1.090469235723570767'
    beta0_bias: '-0.20781520354956686777'
    beta1_bias: '0.10413133295396512381'
    tau_bias: '-0.40953076427642923303'
- id: between-clusters/method=pql-mass
  kind: bias
  digits: 20
  note: The covariate is constant within a cluster, and one arm is twice as common.
  tags: [ordinary]
  given: {clusters: [{x: ['0'], trials: 4, weight: '2'}, {x: ['1'], trials: 4, weight: '1'}], beta0: '-1', beta1: '0.5', tau: '1.5', method: pql-mass}
  input: {family: binomial-logit, clusters: [{x: ['0'], trials: 4, weight: '2'}, {x: ['1'], trials: 4, weight: '1'}], beta0: '-1', beta1: '0.5', tau: '1.5', tau2: '2.25', method: pql-mass}
  facts: {status: interior}
  values:
    beta0: '-0.74603496520857113614'
    beta1: '0.3735736612860791772'
    tau: '0.84497526528938003864'
    beta0_bias: '0.25396503479142886386'
    beta1_bias: '-0.1264263387139208228'
    tau_bias: '-0.65502473471061996136'
- id: between-clusters/method=pql-mass/reflected
  kind: bias
  digits: 20
  note: The covariate is constant within a cluster, and one arm is twice as common.
  tags: [ordinary]
  given: {clusters: [{x: ['0'], trials: 4, weight: '2'}, {x: ['1'], trials: 4, weight: '1'}], beta0: '1', beta1: '-0.5', tau: '1.5', method: pql-mass}
  input: {family: binomial-logit, clusters: [{x: ['0'], trials: 4, weight: '2'}, {x: ['1'], trials: 4, weight: '1'}], beta0: '1', beta1: '-0.5', tau: '1.5', tau2: '2.25', method: pql-mass}
  facts: {status: interior}
  values:
    beta0: '0.74603496520857113614'
    beta1: '-0.3735736612860791772'
    tau: '0.84497526528938003864'
    beta0_bias: '-0.25396503479142886386'
    beta1_bias: '0.1264263387139208228'
    tau_bias: '-0.65502473471061996136'
- id: between-clusters/method=laplace
  kind: bias
  digits: 20
  note: The covariate is constant within a cluster, and one arm is twice as common.
  tags: [ordinary]
  given: {clusters: [{x: ['0'], trials: 4, weight: '2'}, {x: ['1'], trials: 4, weight: '1'}], beta0: '-1', beta1: '0.5', tau: '1.5', method: laplace}
  input: {family: binomial-logit, clusters: [{x: ['0'], trials: 4, weight: '2'}, {x: ['1'], trials: 4, weight: '1'}], beta0: '-1', beta1: '0.5', tau: '1.5', tau2: '2.25', method: laplace}
  facts: {status: interior}
  values:
    beta0: '-0.98760465378376036777'
    beta1: '0.49426063273843880566'
    tau: '1.3890857226672201097'
    beta0_bias: '0.012395346216239632232'
    beta1_bias: '-0.0057393672615611943357'
    tau_bias: '-0.11091427733277989026'
- id: between-clusters/method=laplace/reflected
  kind: bias
  digits: 20
  note: The covariate is constant within a cluster, and one arm is twice as common.
  tags: [ordinary]
  given: {clusters: [{x: ['0'], trials: 4, weight: '2'}, {x: ['1'], trials: 4, weight: '1'}], beta0: '1', beta1: '-0.5', tau: '1.5', method: laplace}
  input: {family: binomial-logit, clusters: [{x: ['0'], trials: 4, weight: '2'}, {x: ['1'], trials: 4, weight: '1'}], beta0: '1', beta1: '-0.5', tau: '1.5', tau2: '2.25', method: laplace}
  facts: {status: interior}
  values:
    beta0: '0.98760465378376036777'
    beta1: '-0.49426063273843880566'
    tau: '1.3890857226672201097'
    beta0_bias: '-0.012395346216239632232'
    beta1_bias: '0.0057393672615611943357'
    tau_bias: '-0.11091427733277989026'
- id: between-clusters/method=agq-9
  kind: bias
  digits: 20
  note: The covariate is constant within a cluster, and one arm is twice as common.
  tags: [ordinary]
  given: {clusters: [{x: ['0'], trials: 4, weight: '2'}, {x: ['1'], trials: 4, weight: '1'}], beta0: '-1', beta1: '0.5', tau: '1.5', method: agq-9}
  input: {family: binomial-logit, clusters: [{x: ['0'], trials: 4, weight: '2'}, {x: ['1'], trials: 4, weight: '1'}], beta0: '-1', beta1: '0.5', tau: '1.5', tau2: '2.25', method: agq-9}
  facts: {status: interior}
  values:
    beta0: '-1.0000864709286404069'
    beta1: '0.50004401263701233092'
    tau: '1.5001769025617727245'
    beta0_bias: '-0.000086470928640406892119'
    beta1_bias: '0.000044012637012330921093'
    tau_bias: '0.00017690256177272449164'
- id: between-clusters/method=agq-9/reflected
  kind: bias
  digits: 20
  note: The covariate is constant within a cluster, and one arm is twice as common.
  tags: [ordinary]
  given: {clusters: [{x: ['0'], trials: 4, weight: '2'}, {x: ['1'], trials: 4, weight: '1'}], beta0: '1', beta1: '-0.5', tau: '1.5', method: agq-9}
  input: {family: binomial-logit, clusters: [{x: ['0'], trials: 4, weight: '2'}, {x: ['1'], trials: 4, weight: '1'}], beta0: '1', beta1: '-0.5', tau: '1.5', tau2: '2.25', method: agq-9}
  facts: {status: interior}
  values:
    beta0: '1.0000864709286404069'
    beta1: '-0.50004401263701233092'
    tau: '1.5001769025617727245'
    beta0_bias: '0.000086470928640406892119'
    beta1_bias: '-0.000044012637012330921093'
    tau_bias: '0.00017690256177272449164'
- id: between-clusters/method=glm
  kind: bias
  digits: 20
  note: The covariate is constant within a cluster, and one arm is twice as common.
  tags: [ordinary]
  given: {clusters: [{x: ['0'], trials: 4, weight: '2'}, {x: ['1'], trials: 4, weight: '1'}], beta0: '-1', beta1: '0.5', tau: '1.5', method: glm}
  input: {family: binomial-logit, clusters: [{x: ['0'], trials: 4, weight: '2'}, {x: ['1'], trials: 4, weight: '1'}], beta0: '-1', beta1: '0.5', tau: '1.5', tau2: '2.25', method: glm}
  facts: {status: interior}
  values:
    beta0: '-0.71152927083201734603'
    beta1: '0.35749223857154340855'
    beta0_bias: '0.28847072916798265397'
    beta1_bias: '-0.14250776142845659145'
- id: between-clusters/method=glm/reflected
  kind: bias
  digits: 20
  note: The covariate is constant within a cluster, and one arm is twice as common.
  tags: [ordinary]
  given: {clusters: [{x: ['0'], trials: 4, weight: '2'}, {x: ['1'], trials: 4, weight: '1'}], beta0: '1', beta1: '-0.5', tau: '1.5', method: glm}
  input: {family: binomial-logit, clusters: [{x: ['0'], trials: 4, weight: '2'}, {x: ['1'], trials: 4, weight: '1'}], beta0: '1', beta1: '-0.5', tau: '1.5', tau2: '2.25', method: glm}
  facts: {status: interior}
  values:
    beta0: '0.71152927083201734603'
    beta1: '-0.35749223857154340855'
    beta0_bias: '-0.28847072916798265397'
    beta1_bias: '0.14250776142845659145'
- id: exact/tau=0.5
  kind: bias
  digits: 20
  note: Maximum likelihood is consistent.
  tags: [ordinary]
  given: {clusters: [{x: ['-1', '0', '1'], trials: 1, weight: '1'}], beta0: '-0.5', beta1: '0.75', tau: '0.5', method: exact}
  input: {family: binomial-logit, clusters: [{x: ['-1', '0', '1'], trials: 1, weight: '1'}], beta0: '-0.5', beta1: '0.75', tau: '0.5', tau2: '0.25', method: exact}
  facts: {status: interior}
  values:
    beta0: '-0.5'
    beta1: '0.75'
    tau: '0.5'
    beta0_bias: '0'
    beta1_bias: '0'
    tau_bias: '0'
  negligible: [beta0_bias, beta1_bias, tau_bias]
- id: exact/tau=2
  kind: bias
  digits: 20
  note: Maximum likelihood is consistent.
  tags: [ordinary]
  given: {clusters: [{x: ['-1', '0', '1'], trials: 1, weight: '1'}], beta0: '-0.5', beta1: '0.75', tau: '2', method: exact}
  input: {family: binomial-logit, clusters: [{x: ['-1', '0', '1'], trials: 1, weight: '1'}], beta0: '-0.5', beta1: '0.75', tau: '2', tau2: '4', method: exact}
  facts: {status: interior}
  values:
    beta0: '-0.5'
    beta1: '0.75'
    tau: '2'
    beta0_bias: '0'
    beta1_bias: '0'
    tau_bias: '0'
  negligible: [beta0_bias, beta1_bias, tau_bias]
