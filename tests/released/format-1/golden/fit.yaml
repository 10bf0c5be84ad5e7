format: 1
suite: fit
title: Estimates by every method on synthetic data
cases:
- id: sparse-binary/method=exact
  kind: fit
  digits: 20
  note: Few events in short series, where PQL shrinks every coefficient.
  tags: [ordinary]
  given: {data: data/sparse_binary.csv, formula: 'y ~ treatment * time + (1 | group)', method: exact}
  input: {family: binomial-logit, design: fit.sparse_binary.design.csv, method: exact}
  facts: {status: interior, dropped_rows: 0}
  values:
    beta[(Intercept)]: '-1.0136801596409560381'
    beta[treatmenttreated]: '-0.31138239463304663489'
    beta[time]: '0.13467176968380644131'
    beta[treatmenttreated:time]: '-0.92378111569708396452'
    tau: '0.99623716282681751362'
    tau2: '0.99248848459722691121'
    beta_se[(Intercept)]: '0.50879498687390265587'
    beta_se[treatmenttreated]: '0.74807964048609922284'
    beta_se[time]: '0.23311941694190742193'
    beta_se[treatmenttreated:time]: '0.4470632224616068841'
    tau_se: '0.40418759941373000316'
    log_likelihood: '-77.015845874850335538'
    objective: '-77.015845874850335538'
- id: sparse-binary/method=laplace
  kind: fit
  digits: 20
  note: Few events in short series, where PQL shrinks every coefficient.
  tags: [ordinary]
  given: {data: data/sparse_binary.csv, formula: 'y ~ treatment * time + (1 | group)', method: laplace}
  input: {family: binomial-logit, design: fit.sparse_binary.design.csv, method: laplace}
  facts: {status: interior, dropped_rows: 0}
  values:
    beta[(Intercept)]: '-1.0075105965642075293'
    beta[treatmenttreated]: '-0.31773871705091825071'
    beta[time]: '0.13364858704156729225'
    beta[treatmenttreated:time]: '-0.90529511809210189918'
    tau: '0.93351565830775882911'
    tau2: '0.87145148430576833582'
    beta_se[(Intercept)]: '0.50101646697960169817'
    beta_se[treatmenttreated]: '0.73690136442686644427'
    beta_se[time]: '0.23222524603184276056'
    beta_se[treatmenttreated:time]: '0.44183155521990650793'
    tau_se: '0.38585153817498560878'
    log_likelihood: '-77.029297109066007251'
    objective: '-77.1763397419179645'
- id: sparse-binary/method=agq-9
  kind: fit
  digits: 20
  note: Few events in short series, where PQL shrinks every coefficient.
  tags: [ordinary]
  given: {data: data/sparse_binary.csv, formula: 'y ~ treatment * time + (1 | group)', method: agq-9}
  input: {family: binomial-logit, design: fit.sparse_binary.design.csv, method: agq-9}
  facts: {status: interior, dropped_rows: 0}
  values:
    beta[(Intercept)]: '-1.0136832366573824681'
    beta[treatmenttreated]: '-0.31138184614988196713'
    beta[time]: '0.13467197784911287603'
    beta[treatmenttreated:time]: '-0.92378230622373349432'
    tau: '0.99624572855064220539'
    tau2: '0.99250555165539987385'
    beta_se[(Intercept)]: '0.50879771737537646563'
    beta_se[treatmenttreated]: '0.74807973249103928885'
    beta_se[time]: '0.23311962329581451567'
    beta_se[treatmenttreated:time]: '0.44706332607773097071'
    tau_se: '0.40420574960252261188'
    log_likelihood: '-77.015845875081495539'
    objective: '-77.015841314210484481'
- id: sparse-binary/method=pql-ml
  kind: fit
  digits: 20
  note: Few events in short series, where PQL shrinks every coefficient.
  tags: [ordinary]
  given: {data: data/sparse_binary.csv, formula: 'y ~ treatment * time + (1 | group)', method: pql-ml}
  input: {family: binomial-logit, design: fit.sparse_binary.design.csv, method: pql-ml}
  facts: {status: interior, dropped_rows: 0}
  values:
    beta[(Intercept)]: '-0.88286963432327890321'
    beta[treatmenttreated]: '-0.24676243230354208653'
    beta[time]: '0.1178505612348305523'
    beta[treatmenttreated:time]: '-0.84018390802658757431'
    tau: '0.77174940550840905785'
    tau2: '0.59559714490258280104'
    beta_se[(Intercept)]: '0.44967285147988870307'
    beta_se[treatmenttreated]: '0.67692460061022089508'
    beta_se[time]: '0.21762326050078088119'
    beta_se[treatmenttreated:time]: '0.41928917901974429605'
    log_likelihood: '-77.271822444700635567'
- id: sparse-binary/method=pql-reml
  kind: fit
  digits: 20
  note: Few events in short series, where PQL shrinks every coefficient.
  tags: [ordinary]
  given: {data: data/sparse_binary.csv, formula: 'y ~ treatment * time + (1 | group)', method: pql-reml}
  input: {family: binomial-logit, design: fit.sparse_binary.design.csv, method: pql-reml}
  facts: {status: interior, dropped_rows: 0}
  values:
    beta[(Intercept)]: '-0.8919660631343974472'
    beta[treatmenttreated]: '-0.24559343059484456436'
    beta[time]: '0.11938755261419912484'
    beta[treatmenttreated:time]: '-0.84501913878698434468'
    tau: '0.84551023414100545425'
    tau2: '0.71488755603717786526'
    beta_se[(Intercept)]: '0.45889584628029103869'
    beta_se[treatmenttreated]: '0.6887452525784203694'
    beta_se[time]: '0.2190442912385133068'
    beta_se[treatmenttreated:time]: '0.42078821998038575771'
    log_likelihood: '-77.20694621049772719'
- id: sparse-binary/method=pql-mass
  kind: fit
  digits: 20
  note: Few events in short series, where PQL shrinks every coefficient.
  tags: [ordinary]
  given: {data: data/sparse_binary.csv, formula: 'y ~ treatment * time + (1 | group)', method: pql-mass}
  input: {family: binomial-logit, design: fit.sparse_binary.design.csv, method: pql-mass}
  facts: {status: interior, dropped_rows: 0}
  values:
    beta[(Intercept)]: '-0.95621958658626476906'
    beta[treatmenttreated]: '-0.25347857285285610448'
    beta[time]: '0.13089190264869510083'
    beta[treatmenttreated:time]: '-0.88869116597312820527'
    tau: '1.1002077226074566105'
    tau2: '1.2104570328850861917'
    sigma: '0.82895976748995023559'
    beta_se[(Intercept)]: '0.44025763053054293828'
    beta_se[treatmenttreated]: '0.651141585846835085'
    beta_se[time]: '0.19019855834022497535'
    beta_se[treatmenttreated:time]: '0.35976683417282314085'
    log_likelihood: '-77.171705904460821136'
- id: sparse-binary/method=glm
  kind: fit
  digits: 20
  note: Few events in short series, where PQL shrinks every coefficient.
  tags: [ordinary]
  given: {data: data/sparse_binary.csv, formula: 'y ~ treatment * time + (1 | group)', method: glm}
  input: {family: binomial-logit, design: fit.sparse_binary.design.csv, method: glm}
  facts: {status: interior, dropped_rows: 0}
  values:
    beta[(Intercept)]: '-0.8451041896373391843'
    beta[treatmenttreated]: '-0.25932889008903684309'
    beta[time]: '0.11206629441596562476'
    beta[treatmenttreated:time]: '-0.82497868413118986559'
    beta_se[(Intercept)]: '0.40455071242090143459'
    beta_se[treatmenttreated]: '0.62040184425141553938'
    beta_se[time]: '0.21220837991458131669'
    beta_se[treatmenttreated:time]: '0.41437513373258239744'
    log_likelihood: '-78.79054771121025374'
    objective: '-78.79054771121025374'
- id: binomial/method=exact
  kind: fit
  digits: 20
  note: With many trials a row the methods nearly agree, and a dropped constant shows.
  tags: [ordinary]
  given: {data: data/binomial.csv, formula: 'cbind(y, n - y) ~ dose + site + (1 | group)', method: exact}
  input: {family: binomial-logit, design: fit.binomial.design.csv, method: exact}
  facts: {status: interior, dropped_rows: 0}
  values:
    beta[(Intercept)]: '-0.86591121164853206214'
    beta[dose]: '0.93083622519595252214'
    beta[siteb]: '0.11643183478528666767'
    beta[sitec]: '-0.025887881839976895639'
    tau: '0.81437610266142132451'
    tau2: '0.6632084365860058445'
    beta_se[(Intercept)]: '0.46415462583249664166'
    beta_se[dose]: '0.12785498774009272061'
    beta_se[siteb]: '0.63425973304868414479'
    beta_se[sitec]: '0.62832147523100088622'
    tau_se: '0.20477113127470599076'
    log_likelihood: '-74.850193912766410783'
    objective: '-74.850193912766410783'
- id: binomial/method=laplace
  kind: fit
  digits: 20
  note: With many trials a row the methods nearly agree, and a dropped constant shows.
  tags: [ordinary]
  given: {data: data/binomial.csv, formula: 'cbind(y, n - y) ~ dose + site + (1 | group)', method: laplace}
  input: {family: binomial-logit, design: fit.binomial.design.csv, method: laplace}
  facts: {status: interior, dropped_rows: 0}
  values:
    beta[(Intercept)]: '-0.86622595955494377695'
    beta[dose]: '0.93113146531803038451'
    beta[siteb]: '0.11642542905220689719'
    beta[sitec]: '-0.025811674057053634368'
    tau: '0.81258083987708597969'
    tau2: '0.66028762133535044428'
    beta_se[(Intercept)]: '0.46336085206683130161'
    beta_se[dose]: '0.1278800317573894317'
    beta_se[siteb]: '0.63308838522133762908'
    beta_se[sitec]: '0.62714418361670966974'
    tau_se: '0.20430268953674605423'
    log_likelihood: '-74.850238879542385154'
    objective: '-74.894989069303090849'
- id: binomial/method=agq-9
  kind: fit
  digits: 20
  note: With many trials a row the methods nearly agree, and a dropped constant shows.
  tags: [ordinary]
  given: {data: data/binomial.csv, formula: 'cbind(y, n - y) ~ dose + site + (1 | group)', method: agq-9}
  input: {family: binomial-logit, design: fit.binomial.design.csv, method: agq-9}
  facts: {status: interior, dropped_rows: 0}
  values:
    beta[(Intercept)]: '-0.86591121979177865792'
    beta[dose]: '0.93083622629508439559'
    beta[siteb]: '0.11643184341882664579'
    beta[sitec]: '-0.025887873166695029578'
    tau: '0.81437604398330717483'
    tau2: '0.66320834101390146216'
    beta_se[(Intercept)]: '0.46415459904285232852'
    beta_se[dose]: '0.12785498783410684152'
    beta_se[siteb]: '0.63425969297174956429'
    beta_se[sitec]: '0.62832143608001925442'
    tau_se: '0.20477108224896502621'
    log_likelihood: '-74.850193912766453169'
    objective: '-74.850194129710056713'
- id: binomial/method=pql-ml
  kind: fit
  digits: 20
  note: With many trials a row the methods nearly agree, and a dropped constant shows.
  tags: [ordinary]
  given: {data: data/binomial.csv, formula: 'cbind(y, n - y) ~ dose + site + (1 | group)', method: pql-ml}
  input: {family: binomial-logit, design: fit.binomial.design.csv, method: pql-ml}
  facts: {status: interior, dropped_rows: 0}
  values:
    beta[(Intercept)]: '-0.84635388852421696996'
    beta[dose]: '0.90931356674897012677'
    beta[siteb]: '0.1139417972619587506'
    beta[sitec]: '-0.024558837933658659044'
    tau: '0.79298991484498324825'
    tau2: '0.62883300504585378343'
    beta_se[(Intercept)]: '0.45313757074736431759'
    beta_se[dose]: '0.12492364073987074626'
    beta_se[siteb]: '0.61897668694669210108'
    beta_se[sitec]: '0.61322520286553436128'
    log_likelihood: '-74.867910588902046597'
- id: binomial/method=pql-reml
  kind: fit
  digits: 20
  note: With many trials a row the methods nearly agree, and a dropped constant shows.
  tags: [ordinary]
  given: {data: data/binomial.csv, formula: 'cbind(y, n - y) ~ dose + site + (1 | group)', method: pql-reml}
  input: {family: binomial-logit, design: fit.binomial.design.csv, method: pql-reml}
  facts: {status: interior, dropped_rows: 0}
  values:
    beta[(Intercept)]: '-0.85433471822642254621'
    beta[dose]: '0.91985736641017777898'
    beta[siteb]: '0.1126696880780759653'
    beta[sitec]: '-0.026375928422680805359'
    tau: '0.94610851279205221988'
    tau2: '0.89512131797758883899'
    beta_se[(Intercept)]: '0.52217168590795769944'
    beta_se[dose]: '0.12606900275390062407'
    beta_se[siteb]: '0.71932494176953866586'
    beta_se[sitec]: '0.71402010714091864364'
    log_likelihood: '-75.035831492249880264'
- id: binomial/method=pql-mass
  kind: fit
  digits: 20
  note: With many trials a row the methods nearly agree, and a dropped constant shows.
  tags: [ordinary]
  given: {data: data/binomial.csv, formula: 'cbind(y, n - y) ~ dose + site + (1 | group)', method: pql-mass}
  input: {family: binomial-logit, design: fit.binomial.design.csv, method: pql-mass}
  facts: {status: interior, dropped_rows: 0}
  values:
    beta[(Intercept)]: '-0.85303127584412928331'
    beta[dose]: '0.91811027992827254506'
    beta[siteb]: '0.11293234619992777701'
    beta[sitec]: '-0.026060607667269451001'
    tau: '0.8147556083511571665'
    tau2: '0.66382670133966420551'
    sigma: '0.88871122507763355741'
    beta_se[(Intercept)]: '0.45217750496683831102'
    beta_se[dose]: '0.11186892482479401167'
    beta_se[siteb]: '0.62204705518687663838'
    beta_se[sitec]: '0.61725693892371537161'
    log_likelihood: '-74.855309984470277159'
- id: binomial/method=glm
  kind: fit
  digits: 20
  note: With many trials a row the methods nearly agree, and a dropped constant shows.
  tags: [ordinary]
  given: {data: data/binomial.csv, formula: 'cbind(y, n - y) ~ dose + site + (1 | group)', method: glm}
  input: {family: binomial-logit, design: fit.binomial.design.csv, method: glm}
  facts: {status: interior, dropped_rows: 0}
  values:
    beta[(Intercept)]: '-0.75545876315409531813'
    beta[dose]: '0.81801331059336621458'
    beta[siteb]: '0.051912163654560033859'
    beta[sitec]: '-0.020273383533560028438'
    beta_se[(Intercept)]: '0.20511601410371702771'
    beta_se[dose]: '0.11574185643513705837'
    beta_se[siteb]: '0.24296918812725331472'
    beta_se[sitec]: '0.23726965341835110289'
    log_likelihood: '-94.864026434022743477'
    objective: '-94.864026434022743477'
- id: offsets/method=exact
  kind: fit
  digits: 20
  note: The offset is irrational, so the design holds it to 40 digits.
  tags: [ordinary]
  given: {data: data/offsets.csv, formula: 'cbind(y, n - y) ~ x + offset(log(exposure)) + (1 | group)', method: exact}
  input: {family: binomial-logit, design: fit.offsets.design.csv, method: exact}
  facts: {status: interior, dropped_rows: 0}
  values:
    beta[(Intercept)]: '-1.5887497043256416854'
    beta[x]: '0.016722013688231955236'
    tau: '0.78929766397013773931'
    tau2: '0.62299080234871647079'
    beta_se[(Intercept)]: '0.3093916075843981272'
    beta_se[x]: '0.29870519196480017803'
    tau_se: '0.25053522670142903019'
    log_likelihood: '-47.957191795924750559'
    objective: '-47.957191795924750559'
- id: offsets/method=laplace
  kind: fit
  digits: 20
  note: The offset is irrational, so the design holds it to 40 digits.
  tags: [ordinary]
  given: {data: data/offsets.csv, formula: 'cbind(y, n - y) ~ x + offset(log(exposure)) + (1 | group)', method: laplace}
  input: {family: binomial-logit, design: fit.offsets.design.csv, method: laplace}
  facts: {status: interior, dropped_rows: 0}
  values:
    beta[(Intercept)]: '-1.5883129495803081222'
    beta[x]: '0.017351165925529622286'
    tau: '0.78136434011127691256'
    tau2: '0.6105302319975312227'
    beta_se[(Intercept)]: '0.30767321759001837369'
    beta_se[x]: '0.29869175323528524854'
    tau_se: '0.24807535812963295985'
    log_likelihood: '-47.957697994133085243'
    objective: '-48.030294526229229903'
- id: offsets/method=agq-9
  kind: fit
  digits: 20
  note: The offset is irrational, so the design holds it to 40 digits.
  tags: [ordinary]
  given: {data: data/offsets.csv, formula: 'cbind(y, n - y) ~ x + offset(log(exposure)) + (1 | group)', method: agq-9}
  input: {family: binomial-logit, design: fit.offsets.design.csv, method: agq-9}
  facts: {status: interior, dropped_rows: 0}
  values:
    beta[(Intercept)]: '-1.5887496751277033703'
    beta[x]: '0.016722038225241446336'
    tau: '0.78929734331378684611'
    tau2: '0.6229902961622018969'
    beta_se[(Intercept)]: '0.30939153374666739272'
    beta_se[x]: '0.29870518525723148013'
    tau_se: '0.25053479640874696578'
    log_likelihood: '-47.957191795925569698'
    objective: '-47.95719231732703789'
- id: offsets/method=pql-ml
  kind: fit
  digits: 20
  note: The offset is irrational, so the design holds it to 40 digits.
  tags: [ordinary]
  given: {data: data/offsets.csv, formula: 'cbind(y, n - y) ~ x + offset(log(exposure)) + (1 | group)', method: pql-ml}
  input: {family: binomial-logit, design: fit.offsets.design.csv, method: pql-ml}
  facts: {status: interior, dropped_rows: 0}
  values:
    beta[(Intercept)]: '-1.5562817908162617906'
    beta[x]: '0.018905878785956572996'
    tau: '0.75041257770843766'
    tau2: '0.56311903678302198967'
    beta_se[(Intercept)]: '0.29728418586544860852'
    beta_se[x]: '0.29313912288615295796'
    log_likelihood: '-47.975640887022128051'
- id: offsets/method=pql-reml
  kind: fit
  digits: 20
  note: The offset is irrational, so the design holds it to 40 digits.
  tags: [ordinary]
  given: {data: data/offsets.csv, formula: 'cbind(y, n - y) ~ x + offset(log(exposure)) + (1 | group)', method: pql-reml}
  input: {family: binomial-logit, design: fit.offsets.design.csv, method: pql-reml}
  facts: {status: interior, dropped_rows: 0}
  values:
    beta[(Intercept)]: '-1.5596121679269302141'
    beta[x]: '0.015266662906721082734'
    tau: '0.80536311689153117342'
    tau2: '0.64860975004924210446'
    beta_se[(Intercept)]: '0.30949551415494363543'
    beta_se[x]: '0.294066307433257292'
    log_likelihood: '-47.965245975826327525'
- id: offsets/method=pql-mass
  kind: fit
  digits: 20
  note: The offset is irrational, so the design holds it to 40 digits.
  tags: [ordinary]
  given: {data: data/offsets.csv, formula: 'cbind(y, n - y) ~ x + offset(log(exposure)) + (1 | group)', method: pql-mass}
  input: {family: binomial-logit, design: fit.offsets.design.csv, method: pql-mass}
  facts: {status: interior, dropped_rows: 0}
  values:
    beta[(Intercept)]: '-1.5515953497167854861'
    beta[x]: '0.024544447363990060027'
    tau: '0.71820288299417578957'
    tau2: '0.51581538114114575956'
    sigma: '1.0665560904807099046'
    beta_se[(Intercept)]: '0.29944845474564445807'
    beta_se[x]: '0.31112786861740093284'
    log_likelihood: '-48.00848321979136468'
- id: offsets/method=glm
  kind: fit
  digits: 20
  note: The offset is irrational, so the design holds it to 40 digits.
  tags: [ordinary]
  given: {data: data/offsets.csv, formula: 'cbind(y, n - y) ~ x + offset(log(exposure)) + (1 | group)', method: glm}
  input: {family: binomial-logit, design: fit.offsets.design.csv, method: glm}
  facts: {status: interior, dropped_rows: 0}
  values:
    beta[(Intercept)]: '-1.5463034403578471649'
    beta[x]: '0.078973408423937436133'
    beta_se[(Intercept)]: '0.19842654311390689893'
    beta_se[x]: '0.28222223385163049868'
    log_likelihood: '-54.170364903373500649'
    objective: '-54.170364903373500649'
- id: matched-pairs/method=exact
  kind: fit
  digits: 20
  note: Two rows a group is the worst case for every approximation.
  tags: [hard]
  given: {data: data/matched_pairs.csv, formula: 'y ~ x + (1 | group)', method: exact}
  input: {family: binomial-logit, design: fit.matched_pairs.design.csv, method: exact}
  facts: {status: interior, dropped_rows: 0}
  values:
    beta[(Intercept)]: '-0.55531350419762143727'
    beta[x]: '0.69314718055994530942'
    tau: '2.0045460580851401317'
    tau2: '4.0182048989846739947'
    beta_se[(Intercept)]: '0.49425237505881595026'
    beta_se[x]: '0.54772255750516611346'
    tau_se: '0.7412667831195688088'
    log_likelihood: '-62.097163372803690432'
    objective: '-62.097163372803690432'
- id: matched-pairs/method=laplace
  kind: fit
  digits: 20
  note: Two rows a group is the worst case for every approximation.
  tags: [hard]
  given: {data: data/matched_pairs.csv, formula: 'y ~ x + (1 | group)', method: laplace}
  input: {family: binomial-logit, design: fit.matched_pairs.design.csv, method: laplace}
  facts: {status: interior, dropped_rows: 0}
  values:
    beta[(Intercept)]: '-0.50739631524076722207'
    beta[x]: '0.63474991828725458819'
    tau: '1.5371633900351852414'
    tau2: '2.3628712876644630299'
    beta_se[(Intercept)]: '0.43810890889876187212'
    beta_se[x]: '0.52218372716502598994'
    tau_se: '0.63678672506783568823'
    log_likelihood: '-62.329899308816032473'
    objective: '-63.383720376384878007'
- id: matched-pairs/method=agq-9
  kind: fit
  digits: 20
  note: Two rows a group is the worst case for every approximation.
  tags: [hard]
  given: {data: data/matched_pairs.csv, formula: 'y ~ x + (1 | group)', method: agq-9}
  input: {family: binomial-logit, design: fit.matched_pairs.design.csv, method: agq-9}
  facts: {status: interior, dropped_rows: 0}
  values:
    beta[(Intercept)]: '-0.55526223536525720178'
    beta[x]: '0.69305042481436545864'
    tau: '2.0036539833185085491'
    tau2: '4.0146292848681261352'
    beta_se[(Intercept)]: '0.49415178697322332433'
    beta_se[x]: '0.54763911531959663058'
    tau_se: '0.74027328359174324563'
    log_likelihood: '-62.097164112884457349'
    objective: '-62.097788795126956107'
- id: matched-pairs/method=pql-ml
  kind: fit
  digits: 20
  note: Two rows a group is the worst case for every approximation.
  tags: [hard]
  given: {data: data/matched_pairs.csv, formula: 'y ~ x + (1 | group)', method: pql-ml}
  input: {family: binomial-logit, design: fit.matched_pairs.design.csv, method: pql-ml}
  facts: {status: interior, dropped_rows: 0}
  values:
    beta[(Intercept)]: '-0.36150085055211321055'
    beta[x]: '0.45312034813058926894'
    tau: '1.0045501769196516923'
    tau2: '1.0091210579493035156'
    beta_se[(Intercept)]: '0.33699279154561537233'
    beta_se[x]: '0.4274229821776435448'
    log_likelihood: '-63.319695633274522089'
- id: matched-pairs/method=pql-reml
  kind: fit
  digits: 20
  note: Two rows a group is the worst case for every approximation.
  tags: [hard]
  given: {data: data/matched_pairs.csv, formula: 'y ~ x + (1 | group)', method: pql-reml}
  input: {family: binomial-logit, design: fit.matched_pairs.design.csv, method: pql-reml}
  facts: {status: interior, dropped_rows: 0}
  values:
    beta[(Intercept)]: '-0.36470916395283530696'
    beta[x]: '0.45751418052754016712'
    tau: '1.0510840167555182269'
    tau2: '1.1047776102789145208'
    beta_se[(Intercept)]: '0.34128444508278954682'
    beta_se[x]: '0.42951983693665178592'
    log_likelihood: '-63.200860676359306928'
- id: matched-pairs/method=pql-mass
  kind: fit
  digits: 20
  note: Two rows a group is the worst case for every approximation.
  tags: [hard]
  given: {data: data/matched_pairs.csv, formula: 'y ~ x + (1 | group)', method: pql-mass}
  input: {family: binomial-logit, design: fit.matched_pairs.design.csv, method: pql-mass}
  facts: {status: interior, dropped_rows: 0}
  values:
    beta[(Intercept)]: '-0.46060741635513589531'
    beta[x]: '0.59389890411398914522'
    tau: '1.6778094610178163072'
    tau2: '2.8150445874808952586'
    sigma: '0.79622750073394786946'
    beta_se[(Intercept)]: '0.37073903655932409366'
    beta_se[x]: '0.39117590311439144356'
    log_likelihood: '-62.210750448493195357'
- id: matched-pairs/method=glm
  kind: fit
  digits: 20
  note: Two rows a group is the worst case for every approximation.
  tags: [hard]
  given: {data: data/matched_pairs.csv, formula: 'y ~ x + (1 | group)', method: glm}
  input: {family: binomial-logit, design: fit.matched_pairs.design.csv, method: glm}
  facts: {status: interior, dropped_rows: 0}
  values:
    beta[(Intercept)]: '-0.3364722366212129305'
    beta[x]: '0.4198538455602639889'
    beta_se[(Intercept)]: '0.29277002188455995381'
    beta_se[x]: '0.41133021598692568172'
    log_likelihood: '-65.830662703096537833'
    objective: '-65.830662703096537833'
- id: boundary/method=exact
  kind: fit
  digits: 20
  note: The groups differ less than chance would have them, so tau is 0.
  tags: [hard]
  given: {data: data/boundary.csv, formula: 'cbind(y, n - y) ~ x + (1 | group)', method: exact}
  input: {family: binomial-logit, design: fit.boundary.design.csv, method: exact}
  facts: {status: boundary, dropped_rows: 0}
  values:
    beta[(Intercept)]: '-1.0258529343856813741'
    beta[x]: '1.0258529343856813741'
    tau: '0'
    tau2: '0'
    beta_se[(Intercept)]: '0.26739391069295184652'
    beta_se[x]: '0.35644783493693135827'
    log_likelihood: '-18.321422930285256224'
    objective: '-18.321422930285256224'
- id: boundary/method=laplace
  kind: fit
  digits: 20
  note: The groups differ less than chance would have them, so tau is 0.
  tags: [hard]
  given: {data: data/boundary.csv, formula: 'cbind(y, n - y) ~ x + (1 | group)', method: laplace}
  input: {family: binomial-logit, design: fit.boundary.design.csv, method: laplace}
  facts: {status: boundary, dropped_rows: 0}
  values:
    beta[(Intercept)]: '-1.0258529343856813741'
    beta[x]: '1.0258529343856813741'
    tau: '0'
    tau2: '0'
    beta_se[(Intercept)]: '0.26739391069295184652'
    beta_se[x]: '0.35644783493693135827'
    log_likelihood: '-18.321422930285256224'
    objective: '-18.321422930285256224'
- id: boundary/method=agq-9
  kind: fit
  digits: 20
  note: The groups differ less than chance would have them, so tau is 0.
  tags: [hard]
  given: {data: data/boundary.csv, formula: 'cbind(y, n - y) ~ x + (1 | group)', method: agq-9}
  input: {family: binomial-logit, design: fit.boundary.design.csv, method: agq-9}
  facts: {status: boundary, dropped_rows: 0}
  values:
    beta[(Intercept)]: '-1.0258529343856813741'
    beta[x]: '1.0258529343856813741'
    tau: '0'
    tau2: '0'
    beta_se[(Intercept)]: '0.26739391069295184652'
    beta_se[x]: '0.35644783493693135827'
    log_likelihood: '-18.321422930285256224'
    objective: '-18.321422930285256224'
- id: boundary/method=pql-ml
  kind: fit
  digits: 20
  note: The groups differ less than chance would have them, so tau is 0.
  tags: [hard]
  given: {data: data/boundary.csv, formula: 'cbind(y, n - y) ~ x + (1 | group)', method: pql-ml}
  input: {family: binomial-logit, design: fit.boundary.design.csv, method: pql-ml}
  facts: {status: boundary, dropped_rows: 0}
  values:
    beta[(Intercept)]: '-1.0258529343856813741'
    beta[x]: '1.0258529343856813741'
    tau: '0'
    tau2: '0'
    beta_se[(Intercept)]: '0.26739391069295184652'
    beta_se[x]: '0.35644783493693135827'
    log_likelihood: '-18.321422930285256224'
- id: boundary/method=pql-reml
  kind: fit
  digits: 20
  note: The groups differ less than chance would have them, so tau is 0.
  tags: [hard]
  given: {data: data/boundary.csv, formula: 'cbind(y, n - y) ~ x + (1 | group)', method: pql-reml}
  input: {family: binomial-logit, design: fit.boundary.design.csv, method: pql-reml}
  facts: {status: boundary, dropped_rows: 0}
  values:
    beta[(Intercept)]: '-1.0258529343856813741'
    beta[x]: '1.0258529343856813741'
    tau: '0'
    tau2: '0'
    beta_se[(Intercept)]: '0.26739391069295184652'
    beta_se[x]: '0.35644783493693135827'
    log_likelihood: '-18.321422930285256224'
- id: boundary/method=pql-mass
  kind: fit
  digits: 20
  note: The groups differ less than chance would have them, so tau is 0.
  tags: [hard]
  given: {data: data/boundary.csv, formula: 'cbind(y, n - y) ~ x + (1 | group)', method: pql-mass}
  input: {family: binomial-logit, design: fit.boundary.design.csv, method: pql-mass}
  facts: {status: boundary, dropped_rows: 0}
  values:
    beta[(Intercept)]: '-1.0258529343856813741'
    beta[x]: '1.0258529343856813741'
    tau: '0'
    tau2: '0'
    sigma: '0.46087099536454961627'
    beta_se[(Intercept)]: '0.12323409777548020453'
    beta_se[x]: '0.16427646848292223878'
    log_likelihood: '-18.321422930285256224'
- id: boundary/method=glm
  kind: fit
  digits: 20
  note: The groups differ less than chance would have them, so tau is 0.
  tags: [hard]
  given: {data: data/boundary.csv, formula: 'cbind(y, n - y) ~ x + (1 | group)', method: glm}
  input: {family: binomial-logit, design: fit.boundary.design.csv, method: glm}
  facts: {status: interior, dropped_rows: 0}
  values:
    beta[(Intercept)]: '-1.0258529343856813741'
    beta[x]: '1.0258529343856813741'
    beta_se[(Intercept)]: '0.26739391069295184652'
    beta_se[x]: '0.35644783493693135827'
    log_likelihood: '-18.321422930285256224'
    objective: '-18.321422930285256224'
- id: large-tau/method=exact
  kind: fit
  digits: 20
  note: Most groups are all successes or all failures.
  tags: [hard]
  given: {data: data/large_tau.csv, formula: 'cbind(y, n - y) ~ x + (1 | group)', method: exact}
  input: {family: binomial-logit, design: fit.large_tau.design.csv, method: exact}
  facts: {status: interior, dropped_rows: 0}
  values:
    beta[(Intercept)]: '-0.82915446034781113994'
    beta[x]: '-0.1578959275541652016'
    tau: '5.8165129375748406536'
    tau2: '33.831822752975502166'
    beta_se[(Intercept)]: '1.4086928428926498826'
    beta_se[x]: '0.56260182169702806374'
    tau_se: '1.8883334697710763015'
    log_likelihood: '-48.58074410342535435'
    objective: '-48.58074410342535435'
- id: large-tau/method=laplace
  kind: fit
  digits: 20
  note: Most groups are all successes or all failures.
  tags: [hard]
  given: {data: data/large_tau.csv, formula: 'cbind(y, n - y) ~ x + (1 | group)', method: laplace}
  input: {family: binomial-logit, design: fit.large_tau.design.csv, method: laplace}
  facts: {status: interior, dropped_rows: 0}
  values:
    beta[(Intercept)]: '-0.92779715919896821714'
    beta[x]: '-0.14924638614237442175'
    tau: '5.0718698925189697552'
    tau2: '25.723864206640385817'
    beta_se[(Intercept)]: '1.3767864481470168261'
    beta_se[x]: '0.54691269219417862719'
    tau_se: '1.4980639526944164773'
    log_likelihood: '-48.692009013604638406'
    objective: '-50.207549563431647652'
- id: large-tau/method=agq-9
  kind: fit
  digits: 20
  note: Most groups are all successes or all failures.
  tags: [hard]
  given: {data: data/large_tau.csv, formula: 'cbind(y, n - y) ~ x + (1 | group)', method: agq-9}
  input: {family: binomial-logit, design: fit.large_tau.design.csv, method: agq-9}
  facts: {status: interior, dropped_rows: 0}
  values:
    beta[(Intercept)]: '-0.73791319162556206618'
    beta[x]: '-0.15619880751334039988'
    tau: '5.4426966133232931716'
    tau2: '29.622946424680845069'
    beta_se[(Intercept)]: '1.2904305689800762614'
    beta_se[x]: '0.5595400699474423397'
    tau_se: '1.5602472762938381251'
    log_likelihood: '-48.602492536146231403'
    objective: '-48.725210143918981338'
- id: large-tau/method=pql-ml
  kind: fit
  digits: 20
  note: Most groups are all successes or all failures.
  tags: [hard]
  given: {data: data/large_tau.csv, formula: 'cbind(y, n - y) ~ x + (1 | group)', method: pql-ml}
  input: {family: binomial-logit, design: fit.large_tau.design.csv, method: pql-ml}
  facts: {status: interior, dropped_rows: 0}
  values:
    beta[(Intercept)]: '-0.25974613397462731414'
    beta[x]: '-0.1153477944861633412'
    tau: '2.8698884519930591471'
    tau2: '8.2362597268831173569'
    beta_se[(Intercept)]: '0.69764713816781908753'
    beta_se[x]: '0.48054504316795831717'
    log_likelihood: '-51.6890716474026801'
- id: large-tau/method=pql-reml
  kind: fit
  digits: 20
  note: Most groups are all successes or all failures.
  tags: [hard]
  given: {data: data/large_tau.csv, formula: 'cbind(y, n - y) ~ x + (1 | group)', method: pql-reml}
  input: {family: binomial-logit, design: fit.large_tau.design.csv, method: pql-reml}
  facts: {status: interior, dropped_rows: 0}
  values:
    beta[(Intercept)]: '-0.26672503694565410361'
    beta[x]: '-0.11753619372839949558'
    tau: '2.976837741906613458'
    tau2: '8.8615629416396653982'
    beta_se[(Intercept)]: '0.71967790148216559273'
    beta_se[x]: '0.48509299826550480249'
    log_likelihood: '-51.341318666149446424'
- id: large-tau/method=pql-mass
  kind: fit
  digits: 20
  note: Most groups are all successes or all failures.
  tags: [hard]
  given: {data: data/large_tau.csv, formula: 'cbind(y, n - y) ~ x + (1 | group)', method: pql-mass}
  input: {family: binomial-logit, design: fit.large_tau.design.csv, method: pql-mass}
  facts: {status: interior, dropped_rows: 0}
  values:
    beta[(Intercept)]: '-0.44702781951468161471'
    beta[x]: '-0.1559711506706414887'
    tau: '3.9002148701213038928'
    tau2: '15.211676033115339393'
    sigma: '0.59131775558394040012'
    beta_se[(Intercept)]: '0.87143321247000070231'
    beta_se[x]: '0.33057565226495513565'
    log_likelihood: '-49.467765213387272004'
- id: large-tau/method=glm
  kind: fit
  digits: 20
  note: Most groups are all successes or all failures.
  tags: [hard]
  given: {data: data/large_tau.csv, formula: 'cbind(y, n - y) ~ x + (1 | group)', method: glm}
  input: {family: binomial-logit, design: fit.large_tau.design.csv, method: glm}
  facts: {status: interior, dropped_rows: 0}
  values:
    beta[(Intercept)]: '-0.083381608939051058395'
    beta[x]: '-0.041781534014954955859'
    beta_se[(Intercept)]: '0.20430156738209966238'
    beta_se[x]: '0.28908337170141718976'
    log_likelihood: '-114.96135128555070084'
    objective: '-114.96135128555070084'
- id: badly-scaled/method=exact
  kind: fit
  digits: 20
  note: The covariates are eleven orders of magnitude apart.
  tags: [hard]
  given: {data: data/badly_scaled.csv, formula: 'cbind(y, n - y) ~ income + concentration + (1 | group)', method: exact}
  input: {family: binomial-logit, design: fit.badly_scaled.design.csv, method: exact}
  facts: {status: interior, dropped_rows: 0}
  values:
    beta[(Intercept)]: '-1.5417215612505725966'
    beta[income]: '0.000014638465775286985264'
    beta[concentration]: '-165221.61832071279999'
    tau: '0.71264115559524111448'
    tau2: '0.507857416648120656'
    beta_se[(Intercept)]: '0.62015235002030100838'
    beta_se[income]: '5.1405758496575409395e-6'
    beta_se[concentration]: '149789.83601799148787'
    tau_se: '0.22451342576708497784'
    log_likelihood: '-50.869714409969865704'
    objective: '-50.869714409969865704'
- id: badly-scaled/method=laplace
  kind: fit
  digits: 20
  note: The covariates are eleven orders of magnitude apart.
  tags: [hard]
  given: {data: data/badly_scaled.csv, formula: 'cbind(y, n - y) ~ income + concentration + (1 | group)', method: laplace}
  input: {family: binomial-logit, design: fit.badly_scaled.design.csv, method: laplace}
  facts: {status: interior, dropped_rows: 0}
  values:
    beta[(Intercept)]: '-1.5433389507388595314'
    beta[income]: '0.000014638431147045804617'
    beta[concentration]: '-164115.25068477391973'
    tau: '0.70703923844085336709'
    tau2: '0.49990448469502190166'
    beta_se[(Intercept)]: '0.61906397434185746363'
    beta_se[income]: '5.1335084393576525332e-6'
    beta_se[concentration]: '149532.83859665715925'
    tau_se: '0.22298019626685992532'
    log_likelihood: '-50.870030630126574904'
    objective: '-50.933857885333434933'
- id: badly-scaled/method=agq-9
  kind: fit
  digits: 20
  note: The covariates are eleven orders of magnitude apart.
  tags: [hard]
  given: {data: data/badly_scaled.csv, formula: 'cbind(y, n - y) ~ income + concentration + (1 | group)', method: agq-9}
  input: {family: binomial-logit, design: fit.badly_scaled.design.csv, method: agq-9}
  facts: {status: interior, dropped_rows: 0}
  values:
    beta[(Intercept)]: '-1.5417215841334930994'
    beta[income]: '0.000014638465517595230944'
    beta[concentration]: '-165221.5827296540423'
    tau: '0.71264098850467200832'
    tau2: '0.50785717849691606151'
    beta_se[(Intercept)]: '0.62015231199810521687'
    beta_se[income]: '5.1405755679444978307e-6'
    beta_se[concentration]: '149789.81435241313548'
    tau_se: '0.22451319366810659658'
    log_likelihood: '-50.869714409970142853'
    objective: '-50.869714694915588231'
- id: badly-scaled/method=pql-ml
  kind: fit
  digits: 20
  note: The covariates are eleven orders of magnitude apart.
  tags: [hard]
  given: {data: data/badly_scaled.csv, formula: 'cbind(y, n - y) ~ income + concentration + (1 | group)', method: pql-ml}
  input: {family: binomial-logit, design: fit.badly_scaled.design.csv, method: pql-ml}
  facts: {status: interior, dropped_rows: 0}
  values:
    beta[(Intercept)]: '-1.4945427226758604173'
    beta[income]: '0.000014146279931344912245'
    beta[concentration]: '-156109.66908477211142'
    tau: '0.6807212859995665156'
    tau2: '0.46338146921290363188'
    beta_se[(Intercept)]: '0.60522679463841507448'
    beta_se[income]: '5.0046929535927805631e-6'
    beta_se[concentration]: '138899.32245364490578'
    log_likelihood: '-50.884610370093199758'
- id: badly-scaled/method=pql-reml
  kind: fit
  digits: 20
  note: The covariates are eleven orders of magnitude apart.
  tags: [hard]
  given: {data: data/badly_scaled.csv, formula: 'cbind(y, n - y) ~ income + concentration + (1 | group)', method: pql-reml}
  input: {family: binomial-logit, design: fit.badly_scaled.design.csv, method: pql-reml}
  facts: {status: interior, dropped_rows: 0}
  values:
    beta[(Intercept)]: '-1.4858102911093629984'
    beta[income]: '0.000014289394773840775031'
    beta[concentration]: '-172389.63249586066322'
    tau: '0.76246618504617008862'
    tau2: '0.58135468333886048767'
    beta_se[(Intercept)]: '0.62375370226182168442'
    beta_se[income]: '5.1297133697039762715e-6'
    beta_se[concentration]: '143370.6230213657102'
    log_likelihood: '-50.897686824865204604'
- id: badly-scaled/method=pql-mass
  kind: fit
  digits: 20
  note: The covariates are eleven orders of magnitude apart.
  tags: [hard]
  given: {data: data/badly_scaled.csv, formula: 'cbind(y, n - y) ~ income + concentration + (1 | group)', method: pql-mass}
  input: {family: binomial-logit, design: fit.badly_scaled.design.csv, method: pql-mass}
  facts: {status: interior, dropped_rows: 0}
  values:
    beta[(Intercept)]: '-1.4770421650416361683'
    beta[income]: '0.000014456724021407594603'
    beta[concentration]: '-190450.44531633729289'
    tau: '0.74248038697248209363'
    tau2: '0.55127712503880675747'
    sigma: '0.86049699890791071372'
    beta_se[(Intercept)]: '0.55520787368644688989'
    beta_se[income]: '4.5276067649727000891e-6'
    beta_se[concentration]: '127553.42422624620101'
    log_likelihood: '-50.888784447596140231'
- id: badly-scaled/method=glm
  kind: fit
  digits: 20
  note: The covariates are eleven orders of magnitude apart.
  tags: [hard]
  given: {data: data/badly_scaled.csv, formula: 'cbind(y, n - y) ~ income + concentration + (1 | group)', method: glm}
  input: {family: binomial-logit, design: fit.badly_scaled.design.csv, method: glm}
  facts: {status: interior, dropped_rows: 0}
  values:
    beta[(Intercept)]: '-1.6191186287705925016'
    beta[income]: '0.000013518332218348270112'
    beta[concentration]: '-28332.847429004643114'
    beta_se[(Intercept)]: '0.45610795324417802711'
    beta_se[income]: '3.793516607231725206e-6'
    beta_se[concentration]: '100101.02665381442883'
    log_likelihood: '-57.316506682095221498'
    objective: '-57.316506682095221498'
- id: nearly-collinear/method=exact
  kind: fit
  digits: 20
  note: The likelihood has a long, narrow ridge.
  tags: [hard]
  given: {data: data/nearly_collinear.csv, formula: 'cbind(y, n - y) ~ x1 + x2 + (1 | group)', method: exact}
  input: {family: binomial-logit, design: fit.nearly_collinear.design.csv, method: exact}
  facts: {status: interior, dropped_rows: 0}
  values:
    beta[(Intercept)]: '-0.53825920045454857853'
    beta[x1]: '350.18417927189826033'
    beta[x2]: '-349.31318080882496957'
    tau: '0.8578790946714544176'
    tau2: '0.73595654107431425132'
    beta_se[(Intercept)]: '0.29076846931226610146'
    beta_se[x1]: '994.33964489346815411'
    beta_se[x2]: '994.30972565172046041'
    tau_se: '0.24465434093703657629'
    log_likelihood: '-48.368147057042448929'
    objective: '-48.368147057042448929'
- id: nearly-collinear/method=laplace
  kind: fit
  digits: 20
  note: The likelihood has a long, narrow ridge.
  tags: [hard]
  given: {data: data/nearly_collinear.csv, formula: 'cbind(y, n - y) ~ x1 + x2 + (1 | group)', method: laplace}
  input: {family: binomial-logit, design: fit.nearly_collinear.design.csv, method: laplace}
  facts: {status: interior, dropped_rows: 0}
  values:
    beta[(Intercept)]: '-0.537922884456824967'
    beta[x1]: '348.10034257178720827'
    beta[x2]: '-347.22928148559720672'
    tau: '0.85207970372840574076'
    tau2: '0.72603982150588770403'
    beta_se[(Intercept)]: '0.28929741870755528457'
    beta_se[x1]: '992.47928755741550937'
    beta_se[x2]: '992.44953115481308346'
    tau_se: '0.24267559026083239633'
    log_likelihood: '-48.368438371380505074'
    objective: '-48.431828359677934221'
- id: nearly-collinear/method=agq-9
  kind: fit
  digits: 20
  note: The likelihood has a long, narrow ridge.
  tags: [hard]
  given: {data: data/nearly_collinear.csv, formula: 'cbind(y, n - y) ~ x1 + x2 + (1 | group)', method: agq-9}
  input: {family: binomial-logit, design: fit.nearly_collinear.design.csv, method: agq-9}
  facts: {status: interior, dropped_rows: 0}
  values:
    beta[(Intercept)]: '-0.53825917698400787564'
    beta[x1]: '350.1840045300918863'
    beta[x2]: '-349.31300608871486487'
    tau: '0.85787869664484933609'
    tau2: '0.73595585815706543154'
    beta_se[(Intercept)]: '0.29076836359181681496'
    beta_se[x1]: '994.33948654943766751'
    beta_se[x2]: '994.30956731963892392'
    tau_se: '0.24465386266694690009'
    log_likelihood: '-48.368147057043780154'
    objective: '-48.368147969650245672'
- id: nearly-collinear/method=pql-ml
  kind: fit
  digits: 20
  note: The likelihood has a long, narrow ridge.
  tags: [hard]
  given: {data: data/nearly_collinear.csv, formula: 'cbind(y, n - y) ~ x1 + x2 + (1 | group)', method: pql-ml}
  input: {family: binomial-logit, design: fit.nearly_collinear.design.csv, method: pql-ml}
  facts: {status: interior, dropped_rows: 0}
  values:
    beta[(Intercept)]: '-0.51744354733607636634'
    beta[x1]: '329.63912980736964206'
    beta[x2]: '-328.80081174889062091'
    tau: '0.81804430915962675048'
    tau2: '0.66919649174845099061'
    beta_se[(Intercept)]: '0.27885555237303709621'
    beta_se[x1]: '965.10831687871197559'
    beta_se[x2]: '965.08126659356864441'
    log_likelihood: '-48.401225468593089256'
- id: nearly-collinear/method=pql-reml
  kind: fit
  digits: 20
  note: The likelihood has a long, narrow ridge.
  tags: [hard]
  given: {data: data/nearly_collinear.csv, formula: 'cbind(y, n - y) ~ x1 + x2 + (1 | group)', method: pql-reml}
  input: {family: binomial-logit, design: fit.nearly_collinear.design.csv, method: pql-reml}
  facts: {status: interior, dropped_rows: 0}
  values:
    beta[(Intercept)]: '-0.5201088668692816547'
    beta[x1]: '352.18942750221084004'
    beta[x2]: '-351.34548378207541406'
    tau: '0.89246307964221888253'
    tau2: '0.79649034852447352401'
    beta_se[(Intercept)]: '0.29786546611960890593'
    beta_se[x1]: '990.41026201334933842'
    beta_se[x2]: '990.38162516184091463'
    log_likelihood: '-48.398184569045326437'
- id: nearly-collinear/method=pql-mass
  kind: fit
  digits: 20
  note: The likelihood has a long, narrow ridge.
  tags: [hard]
  given: {data: data/nearly_collinear.csv, formula: 'cbind(y, n - y) ~ x1 + x2 + (1 | group)', method: pql-mass}
  input: {family: binomial-logit, design: fit.nearly_collinear.design.csv, method: pql-mass}
  facts: {status: interior, dropped_rows: 0}
  values:
    beta[(Intercept)]: '-0.52136680462512337554'
    beta[x1]: '363.50558702134266398'
    beta[x2]: '-362.6589185850016574'
    tau: '0.84812501759356180085'
    tau2: '0.71931604546807951422'
    sigma: '0.91085270983263437193'
    beta_se[(Intercept)]: '0.28041034409890569355'
    beta_se[x1]: '913.25561270783006473'
    beta_se[x2]: '913.22880874519663975'
    log_likelihood: '-48.382452297053657789'
- id: nearly-collinear/method=glm
  kind: fit
  digits: 20
  note: The likelihood has a long, narrow ridge.
  tags: [hard]
  given: {data: data/nearly_collinear.csv, formula: 'cbind(y, n - y) ~ x1 + x2 + (1 | group)', method: glm}
  input: {family: binomial-logit, design: fit.nearly_collinear.design.csv, method: glm}
  facts: {status: interior, dropped_rows: 0}
  values:
    beta[(Intercept)]: '-0.4839295410008740174'
    beta[x1]: '253.5523675551427322'
    beta[x2]: '-252.75505842183749601'
    beta_se[(Intercept)]: '0.13694969986439095032'
    beta_se[x1]: '668.6849870108720633'
    beta_se[x2]: '668.67008707318631128'
    log_likelihood: '-58.359313657615370179'
    objective: '-58.359313657615370179'
- id: balanced/method=exact
  kind: fit
  digits: 20
  note: The intercept and the effect of z are exactly 0.
  tags: [ordinary]
  given: {data: data/balanced.csv, formula: 'cbind(y, n - y) ~ x + z + (1 | group)', method: exact}
  input: {family: binomial-logit, design: fit.balanced.design.csv, method: exact}
  facts: {status: interior, dropped_rows: 0}
  values:
    beta[(Intercept)]: '0'
    beta[x]: '0.91027068690196489715'
    beta[z]: '0'
    tau: '1.5535104421488345847'
    tau2: '2.413394693865467527'
    beta_se[(Intercept)]: '0.38592553310585331191'
    beta_se[x]: '0.17948891372849495346'
    beta_se[z]: '0.38592553310585331191'
    tau_se: '0.34065102554754375978'
    log_likelihood: '-63.377635131227598638'
    objective: '-63.377635131227598638'
  negligible: ['beta[(Intercept)]', 'beta[z]']
- id: balanced/method=laplace
  kind: fit
  digits: 20
  note: The intercept and the effect of z are exactly 0.
  tags: [ordinary]
  given: {data: data/balanced.csv, formula: 'cbind(y, n - y) ~ x + z + (1 | group)', method: laplace}
  input: {family: binomial-logit, design: fit.balanced.design.csv, method: laplace}
  facts: {status: interior, dropped_rows: 0}
  values:
    beta[(Intercept)]: '0'
    beta[x]: '0.91034802342044609456'
    beta[z]: '0'
    tau: '1.5312426002048577911'
    tau2: '2.3447039006821339532'
    beta_se[(Intercept)]: '0.38133554131387882966'
    beta_se[x]: '0.1793625610660954585'
    beta_se[z]: '0.38133554131387882966'
    tau_se: '0.33443739346883802468'
    log_likelihood: '-63.379995543703028237'
    objective: '-63.662603471511207566'
  negligible: ['beta[(Intercept)]', 'beta[z]']
- id: balanced/method=agq-9
  kind: fit
  digits: 20
  note: The intercept and the effect of z are exactly 0.
  tags: [ordinary]
  given: {data: data/balanced.csv, formula: 'cbind(y, n - y) ~ x + z + (1 | group)', method: agq-9}
  input: {family: binomial-logit, design: fit.balanced.design.csv, method: agq-9}
  facts: {status: interior, dropped_rows: 0}
  values:
    beta[(Intercept)]: '0'
    beta[x]: '0.91026736671160249102'
    beta[z]: '0'
    tau: '1.553472442342175479'
    tau2: '2.4132766291165637179'
    beta_se[(Intercept)]: '0.38591776779648339859'
    beta_se[x]: '0.17948824784656085284'
    beta_se[z]: '0.38591776779648339859'
    tau_se: '0.34062050272631440887'
    log_likelihood: '-63.377635137533152378'
    objective: '-63.377720376718906635'
  negligible: ['beta[(Intercept)]', 'beta[z]']
- id: balanced/method=pql-ml
  kind: fit
  digits: 20
  note: The intercept and the effect of z are exactly 0.
  tags: [ordinary]
  given: {data: data/balanced.csv, formula: 'cbind(y, n - y) ~ x + z + (1 | group)', method: pql-ml}
  input: {family: binomial-logit, design: fit.balanced.design.csv, method: pql-ml}
  facts: {status: interior, dropped_rows: 0}
  values:
    beta[(Intercept)]: '0'
    beta[x]: '0.83442441332862714762'
    beta[z]: '0'
    tau: '1.388242264193804291'
    tau2: '1.9272165840939403115'
    beta_se[(Intercept)]: '0.34824714095247852953'
    beta_se[x]: '0.16384007262240518537'
    beta_se[z]: '0.34824714095247852953'
    log_likelihood: '-63.553770996602951439'
  negligible: ['beta[(Intercept)]', 'beta[z]']
- id: balanced/method=pql-reml
  kind: fit
  digits: 20
  note: The intercept and the effect of z are exactly 0.
  tags: [ordinary]
  given: {data: data/balanced.csv, formula: 'cbind(y, n - y) ~ x + z + (1 | group)', method: pql-reml}
  input: {family: binomial-logit, design: fit.balanced.design.csv, method: pql-reml}
  facts: {status: interior, dropped_rows: 0}
  values:
    beta[(Intercept)]: '0'
    beta[x]: '0.85019321351108827735'
    beta[z]: '0'
    tau: '1.5023823115597790994'
    tau2: '2.2571526100877051553'
    beta_se[(Intercept)]: '0.37194673456244884299'
    beta_se[x]: '0.16617495136378492733'
    beta_se[z]: '0.37194673456244884299'
    log_likelihood: '-63.436520886353666564'
  negligible: ['beta[(Intercept)]', 'beta[z]']
- id: balanced/method=pql-mass
  kind: fit
  digits: 20
  note: The intercept and the effect of z are exactly 0.
  tags: [ordinary]
  given: {data: data/balanced.csv, formula: 'cbind(y, n - y) ~ x + z + (1 | group)', method: pql-mass}
  input: {family: binomial-logit, design: fit.balanced.design.csv, method: pql-mass}
  facts: {status: interior, dropped_rows: 0}
  values:
    beta[(Intercept)]: '0'
    beta[x]: '0.92724218735064880666'
    beta[z]: '0'
    tau: '1.5884046293421965105'
    tau2: '2.5230292665157206837'
    sigma: '0.67375847116580609037'
    beta_se[(Intercept)]: '0.37300626632115531451'
    beta_se[x]: '0.11997001842778360613'
    beta_se[z]: '0.37300626632115531451'
    log_likelihood: '-63.385136053154766552'
  negligible: ['beta[(Intercept)]', 'beta[z]']
- id: balanced/method=glm
  kind: fit
  digits: 20
  note: The intercept and the effect of z are exactly 0.
  tags: [ordinary]
  given: {data: data/balanced.csv, formula: 'cbind(y, n - y) ~ x + z + (1 | group)', method: glm}
  input: {family: binomial-logit, design: fit.balanced.design.csv, method: glm}
  facts: {status: interior, dropped_rows: 0}
  values:
    beta[(Intercept)]: '0'
    beta[x]: '0.61903920840622343095'
    beta[z]: '0'
    beta_se[(Intercept)]: '0.13533299049019169228'
    beta_se[x]: '0.13533299049019169228'
    beta_se[z]: '0.13533299049019169228'
    log_likelihood: '-87.055401570524169163'
    objective: '-87.055401570524169163'
  negligible: ['beta[(Intercept)]', 'beta[z]']
- id: pairs-closed-form
  kind: fit
  digits: 40
  note: On these pairs the exact slope is the log of the ratio of discordant pairs, 10 to 5.
  tags: [hard]
  given: {data: data/matched_pairs.csv, formula: 'y ~ x + (1 | group)', method: exact}
  input: {family: binomial-logit, design: fit.matched_pairs.design.csv, method: exact}
  facts: {status: interior, dropped_rows: 0}
  values:
    beta[(Intercept)]: '-0.5553135041976214372739204363071971467974'
    beta[x]: '0.6931471805599453094172321214581765680755'
    tau: '2.004546058085140131690814443303275753414'
    tau2: '4.018204898984673994724094776290421045862'
    beta_se[(Intercept)]: '0.49425237505881595025679416200382330432'
    beta_se[x]: '0.5477225575051661134569697828008021339527'
    tau_se: '0.7412667831195688088012295290658941740147'
    log_likelihood: '-62.09716337280369043221755221158775086467'
    objective: '-62.09716337280369043221755221158775086467'
- id: pairs-closed-form/reflected
  kind: fit
  digits: 40
  note: On these pairs the exact slope is the log of the ratio of discordant pairs, 10 to 5.
  tags: [hard]
  given: {data: data/matched_pairs.csv, formula: 'y ~ x + (1 | group)', method: exact, reflected: true}
  input: {family: binomial-logit, design: fit.matched_pairs-2.design.csv, method: exact}
  facts: {status: interior, dropped_rows: 0}
  values:
    beta[(Intercept)]: '0.5553135041976214372739204363071971467974'
    beta[x]: '-0.6931471805599453094172321214581765680755'
    tau: '2.004546058085140131690814443303275753414'
    tau2: '4.018204898984673994724094776290421045862'
    beta_se[(Intercept)]: '0.49425237505881595025679416200382330432'
    beta_se[x]: '0.5477225575051661134569697828008021339527'
    tau_se: '0.7412667831195688088012295290658941740147'
    log_likelihood: '-62.09716337280369043221755221158775086467'
    objective: '-62.09716337280369043221755221158775086467'
- id: pairs-glm-closed-form
  kind: fit
  digits: 20
  note: Ignoring the pairs, the intercept is log(20/28) and the slope log(25/23) less that.
  tags: [ordinary]
  given: {data: data/matched_pairs.csv, formula: 'y ~ x + (1 | group)', method: glm}
  input: {family: binomial-logit, design: fit.matched_pairs.design.csv, method: glm}
  facts: {status: interior, dropped_rows: 0}
  values:
    beta[(Intercept)]: '-0.3364722366212129305'
    beta[x]: '0.4198538455602639889'
    beta_se[(Intercept)]: '0.29277002188455995381'
    beta_se[x]: '0.41133021598692568172'
    log_likelihood: '-65.830662703096537833'
    objective: '-65.830662703096537833'
