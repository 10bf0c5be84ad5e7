format: 1
suite: field
title: Data as they come from the field, with shuffled rows, unequal and single-row groups, and text labels
cases:
- id: clinics/method=exact
  kind: fit
  digits: 20
  note: Catches a fitter that takes the rows to be sorted by group, or the groups to be of one size.
  tags: [ordinary]
  given: {data: data/clinics.csv, formula: 'y ~ age + arm + (1 | group)', method: exact}
  input: {family: binomial-logit, design: field.clinics.design.csv, method: exact}
  facts: {status: interior, dropped_rows: 0}
  values:
    beta[(Intercept)]: '-1.3563992351852277652'
    beta[age]: '0.0257904291635882481'
    beta[armhigh]: '-1.3220327262035018164'
    beta[armlow]: '-0.32445477879949762707'
    tau: '1.1547600300195995583'
    tau2: '1.333470726930866473'
    beta_se[(Intercept)]: '0.50204397629543508941'
    beta_se[age]: '0.0078164557065403501334'
    beta_se[armhigh]: '0.32993430752283892066'
    beta_se[armlow]: '0.30579905174489304822'
    tau_se: '0.23688740489795910819'
    log_likelihood: '-214.37777743673926611'
    objective: '-214.37777743673926611'
- id: clinics/method=laplace
  kind: fit
  digits: 20
  note: Catches a fitter that takes the rows to be sorted by group, or the groups to be of one size.
  tags: [ordinary]
  given: {data: data/clinics.csv, formula: 'y ~ age + arm + (1 | group)', method: laplace}
  input: {family: binomial-logit, design: field.clinics.design.csv, method: laplace}
  facts: {status: interior, dropped_rows: 0}
  values:
    beta[(Intercept)]: '-1.3545329453752563902'
    beta[age]: '0.025747683806486135918'
    beta[armhigh]: '-1.3198139589764619947'
    beta[armlow]: '-0.32341253305278435925'
    tau: '1.1219513307987452873'
    tau2: '1.2587747886810755754'
    beta_se[(Intercept)]: '0.49931281009833811522'
    beta_se[age]: '0.0078042791728746701744'
    beta_se[armhigh]: '0.32933228677789601324'
    beta_se[armlow]: '0.30563338270583762442'
    tau_se: '0.22695380212007873436'
    log_likelihood: '-214.38807466885840354'
    objective: '-214.78729876012551859'
- id: clinics/method=agq-9
  kind: fit
  digits: 20
  note: Catches a fitter that takes the rows to be sorted by group, or the groups to be of one size.
  tags: [ordinary]
  given: {data: data/clinics.csv, formula: 'y ~ age + arm + (1 | group)', method: agq-9}
  input: {family: binomial-logit, design: field.clinics.design.csv, method: agq-9}
  facts: {status: interior, dropped_rows: 0}
  values:
    beta[(Intercept)]: '-1.3563995127793559541'
    beta[age]: '0.025790414654086178919'
    beta[armhigh]: '-1.3220322090789722413'
    beta[armlow]: '-0.32445471187895400988'
    tau: '1.1547562646850206426'
    tau2: '1.3334620308293014526'
    beta_se[(Intercept)]: '0.50204396183173131453'
    beta_se[age]: '0.007816455644500502499'
    beta_se[armhigh]: '0.32993414668552835721'
    beta_se[armlow]: '0.30579905211396447979'
    tau_se: '0.23688365798950203617'
    log_likelihood: '-214.3777774368830357'
    objective: '-214.3777868528907654'
- id: clinics/method=pql-ml
  kind: fit
  digits: 20
  note: Catches a fitter that takes the rows to be sorted by group, or the groups to be of one size.
  tags: [ordinary]
  given: {data: data/clinics.csv, formula: 'y ~ age + arm + (1 | group)', method: pql-ml}
  input: {family: binomial-logit, design: field.clinics.design.csv, method: pql-ml}
  facts: {status: interior, dropped_rows: 0}
  values:
    beta[(Intercept)]: '-1.2323894724278897278'
    beta[age]: '0.023830593168766219689'
    beta[armhigh]: '-1.2208893562819768911'
    beta[armlow]: '-0.30105462978280060779'
    tau: '1.0255580111886015292'
    tau2: '1.0517692343131197393'
    beta_se[(Intercept)]: '0.470728864651497981'
    beta_se[age]: '0.0074082705196042169865'
    beta_se[armhigh]: '0.31102710975924669565'
    beta_se[armlow]: '0.29300071706738774924'
    log_likelihood: '-214.6004993461464518'
- id: clinics/method=pql-reml
  kind: fit
  digits: 20
  note: Catches a fitter that takes the rows to be sorted by group, or the groups to be of one size.
  tags: [ordinary]
  given: {data: data/clinics.csv, formula: 'y ~ age + arm + (1 | group)', method: pql-reml}
  input: {family: binomial-logit, design: field.clinics.design.csv, method: pql-reml}
  facts: {status: interior, dropped_rows: 0}
  values:
    beta[(Intercept)]: '-1.2387275164400579714'
    beta[age]: '0.023956461272307868317'
    beta[armhigh]: '-1.2272637473040769555'
    beta[armlow]: '-0.30308009833445956193'
    tau: '1.0541360911140789989'
    tau2: '1.1112028985892698609'
    beta_se[(Intercept)]: '0.4739364445429330071'
    beta_se[age]: '0.0074345815523967888285'
    beta_se[armhigh]: '0.31215785462558685949'
    beta_se[armlow]: '0.29384761317002561885'
    log_likelihood: '-214.53509480065387963'
- id: clinics/method=pql-mass
  kind: fit
  digits: 20
  note: Catches a fitter that takes the rows to be sorted by group, or the groups to be of one size.
  tags: [ordinary]
  given: {data: data/clinics.csv, formula: 'y ~ age + arm + (1 | group)', method: pql-mass}
  input: {family: binomial-logit, design: field.clinics.design.csv, method: pql-mass}
  facts: {status: interior, dropped_rows: 0}
  values:
    beta[(Intercept)]: '-1.2515391890972199272'
    beta[age]: '0.02420988285120773431'
    beta[armhigh]: '-1.2402000593235526152'
    beta[armlow]: '-0.30710369770716375'
    tau: '1.0609053476837401802'
    tau2: '1.1255201567439576356'
    sigma: '0.95169908899720572207'
    beta_se[(Intercept)]: '0.45748112245158893247'
    beta_se[age]: '0.007126510602152856741'
    beta_se[armhigh]: '0.29927915998573629274'
    beta_se[armlow]: '0.28129546679489698311'
    log_likelihood: '-214.50664654169489169'
- id: clinics/method=glm
  kind: fit
  digits: 20
  note: Catches a fitter that takes the rows to be sorted by group, or the groups to be of one size.
  tags: [ordinary]
  given: {data: data/clinics.csv, formula: 'y ~ age + arm + (1 | group)', method: glm}
  input: {family: binomial-logit, design: field.clinics.design.csv, method: glm}
  facts: {status: interior, dropped_rows: 0}
  values:
    beta[(Intercept)]: '-0.97098592578957483141'
    beta[age]: '0.0188263517233744907'
    beta[armhigh]: '-0.9883545189537166939'
    beta[armlow]: '-0.20345137226082532972'
    beta_se[(Intercept)]: '0.38136512668067730978'
    beta_se[age]: '0.006477309937428387315'
    beta_se[armhigh]: '0.27334455650195304128'
    beta_se[armlow]: '0.26247381246381437461'
    log_likelihood: '-236.37402617864455866'
    objective: '-236.37402617864455866'
- id: clinics-model
  kind: model
  digits: 20
  note: Catches a group's values given under another group's label.
  tags: [ordinary]
  given: {data: data/clinics.csv, formula: 'y ~ age + arm + (1 | group)', beta: ['-1.5', '0.0234375', '-0.875', '-0.5'], tau: '1.125', agq: [9]}
  input: {family: binomial-logit, design: field.clinics.design.csv, beta: ['-1.5', '0.0234375', '-0.875', '-0.5'], tau: '1.125', tau2: '1.265625'}
  facts: {dropped_rows: 0}
  values:
    log_likelihood: '-216.61706298787411541'
    log_likelihood_laplace: '-217.03078312126607402'
    log_likelihood_agq[9]: '-216.61706681542819236'
    binomial_constant: '0'
    saturated_log_likelihood: '0'
    gradient[beta[(Intercept)]]: '3.2484649805463485362'
    gradient[beta[age]]: '184.27143106132370864'
    gradient[beta[armhigh]]: '-5.6372844109181926996'
    gradient[beta[armlow]]: '6.2668286773787654317'
    gradient[tau]: '0.46803210449354386065'
    hessian[beta[(Intercept)],beta[(Intercept)]]: '-17.920944726709053657'
    hessian[beta[(Intercept)],beta[age]]: '-914.06951487974942132'
    hessian[beta[(Intercept)],beta[armhigh]]: '-5.9863949894705532202'
    hessian[beta[(Intercept)],beta[armlow]]: '-5.7870363284675690393'
    hessian[beta[(Intercept)],tau]: '-6.758634947606675013'
    hessian[beta[age],beta[age]]: '-64081.308785232627094'
    hessian[beta[age],beta[armhigh]]: '-326.01860383484667677'
    hessian[beta[age],beta[armlow]]: '-257.5664647327342716'
    hessian[beta[age],tau]: '-267.3444015147633686'
    hessian[beta[armhigh],beta[armhigh]]: '-15.196371558715552337'
    hessian[beta[armhigh],beta[armlow]]: '4.5706160953391135947'
    hessian[beta[armhigh],tau]: '-3.3500977406821898036'
    hessian[beta[armlow],beta[armlow]]: '-15.850733648443633954'
    hessian[beta[armlow],tau]: '-2.8390436083933044754'
    hessian[tau,tau]: '-21.358782900347906653'
    mode[W-641]: '-0.43658127592090916863'
    mean[W-641]: '-0.53091421929660747144'
    variance[W-641]: '0.55251022104705324358'
    laplace_variance[W-641]: '0.52781605402766785019'
    log_likelihood[W-641]: '-3.1804291037664500283'
    mode[N-174]: '0.49648062663303749725'
    mean[N-174]: '0.45065697756803299637'
    variance[N-174]: '0.86603076607061533093'
    laplace_variance[N-174]: '0.82983499977339159403'
    log_likelihood[N-174]: '-1.5729252602639554085'
    mode[N-153]: '-0.62620365164383675224'
    mean[N-153]: '-0.68290938231714503102'
    variance[N-153]: '0.89321714667135080222'
    laplace_variance[N-153]: '0.86523253905121166811'
    log_likelihood[N-153]: '-0.91165599128313476047'
    mode[W-571]: '-0.74312989643631926256'
    mean[W-571]: '-0.8075755554805639651'
    variance[W-571]: '0.39221008956103455182'
    laplace_variance[W-571]: '0.37311337295252174577'
    log_likelihood[W-571]: '-6.259777548311106608'
    mode[E-155]: '-1.2889045940422161172'
    mean[E-155]: '-1.3877680844701859071'
    variance[E-155]: '0.41290541208448404545'
    laplace_variance[E-155]: '0.3931037703293290607'
    log_likelihood[E-155]: '-5.3751562743592659936'
    mode[N-538]: '-0.78884518292986100495'
    mean[N-538]: '-0.87878492030618280162'
    variance[N-538]: '0.78280748195543779534'
    laplace_variance[N-538]: '0.76534630795626521391'
    log_likelihood[N-538]: '-1.1772688273548569679'
    mode[E-106]: '-1.0080589603349885142'
    mean[E-106]: '-1.0816812806234453659'
    variance[E-106]: '0.34998127501424319569'
    laplace_variance[E-106]: '0.33265066415602720596'
    log_likelihood[E-106]: '-6.5022535298243507009'
    mode[W-460]: '1.4180231655844240001'
    mean[W-460]: '1.4348460823753219917'
    variance[W-460]: '0.16518528871034487825'
    laplace_variance[W-460]: '0.16020135749517487464'
    log_likelihood[W-460]: '-16.370237986036088507'
    mode[E-833]: '-0.44937514817942032111'
    mean[E-833]: '-0.48131247883500876478'
    variance[E-833]: '0.20525683800888362685'
    laplace_variance[E-833]: '0.19761904983844489854'
    log_likelihood[E-833]: '-14.301279178189543963'
    mode[S-511]: '-1.0574105419459273161'
    mean[S-511]: '-1.1440618552201292405'
    variance[S-511]: '0.46411865817511165051'
    laplace_variance[S-511]: '0.44153528311142707163'
    log_likelihood[S-511]: '-5.8300433021860902767'
    mode[W-125]: '1.7597346508815246304'
    mean[W-125]: '1.7953422919458439507'
    variance[W-125]: '0.28834644625697626887'
    laplace_variance[W-125]: '0.27529826115467925868'
    log_likelihood[W-125]: '-8.1840151241789294335'
    mode[E-703]: '0.69649279733094748199'
    mean[E-703]: '0.68763251275231862418'
    variance[E-703]: '1.0054118445104099154'
    laplace_variance[E-703]: '0.9637701197055849531'
    log_likelihood[E-703]: '-1.1155869148588884068'
    mode[N-401]: '-0.23393103048757149502'
    mean[N-401]: '-0.27801065243900804489'
    variance[N-401]: '1.0702237493918451298'
    laplace_variance[N-401]: '1.0629318383900123385'
    log_likelihood[N-401]: '-0.31204799371510799413'
    mode[S-585]: '0.63092762014706372602'
    mean[S-585]: '0.62252450570099730657'
    variance[S-585]: '0.28357425429935758286'
    laplace_variance[S-585]: '0.27005037069095653541'
    log_likelihood[S-585]: '-8.526335967013890804'
    mode[E-376]: '-0.77543748878208137485'
    mean[E-376]: '-0.83984734228222609895'
    variance[E-376]: '0.28732291879177511747'
    laplace_variance[E-376]: '0.27312824547675652349'
    log_likelihood[E-376]: '-8.38797108814123892'
    mode[S-923]: '-0.98445479963039855272'
    mean[S-923]: '-1.0811770285962911212'
    variance[S-923]: '0.45778122221420929515'
    laplace_variance[S-923]: '0.43605151561099327371'
    log_likelihood[S-923]: '-4.980655248179085621'
    mode[S-569]: '0.086375223223462311851'
    mean[S-569]: '0.058171164285959823852'
    variance[S-569]: '0.22885514528957784335'
    laplace_variance[S-569]: '0.21994148561077454388'
    log_likelihood[S-569]: '-11.796270873662485687'
    mode[N-800]: '0.52838871832141472891'
    mean[N-800]: '0.5428125328952330333'
    variance[N-800]: '1.0079357242643752304'
    laplace_variance[N-800]: '0.96775822537886817176'
    log_likelihood[N-800]: '-0.7738617498803744232'
    mode[S-616]: '1.6056287849250676061'
    mean[S-616]: '1.6268542026617306375'
    variance[S-616]: '0.17516256265540155031'
    laplace_variance[S-616]: '0.16982262162503466324'
    log_likelihood[S-616]: '-14.283253084777939763'
    mode[W-716]: '0.68159974940363989974'
    mean[W-716]: '0.68097676385206868258'
    variance[W-716]: '0.21849363859446397072'
    laplace_variance[W-716]: '0.21091561243260946701'
    log_likelihood[W-716]: '-11.020137495646135682'
    mode[N-532]: '0.73383646706418381849'
    mean[N-532]: '0.74039174139996361319'
    variance[N-532]: '0.28533904941657524147'
    laplace_variance[N-532]: '0.27204470533265672298'
    log_likelihood[N-532]: '-8.9321708662891592548'
    mode[W-966]: '-0.22390578886316310985'
    mean[W-966]: '-0.28247828025659419412'
    variance[W-966]: '0.45623274997720035994'
    laplace_variance[W-966]: '0.43144674154107256567'
    log_likelihood[W-966]: '-4.5479808462016425317'
    mode[S-997]: '0.98617491425929364882'
    mean[S-997]: '0.98245490114613349366'
    variance[S-997]: '0.24095586406240449147'
    laplace_variance[S-997]: '0.2316292029559859395'
    log_likelihood[S-997]: '-12.111877264128963238'
    mode[W-512]: '-0.29957525618211399467'
    mean[W-512]: '-0.36784401074686389012'
    variance[W-512]: '0.62358090368442645432'
    laplace_variance[W-512]: '0.59240517809656572634'
    log_likelihood[W-512]: '-3.0646118996269233895'
    mode[S-663]: '0.30698453681799224748'
    mean[S-663]: '0.2789003790224594646'
    variance[S-663]: '0.84652467707989716985'
    laplace_variance[S-663]: '0.80558775551998894187'
    log_likelihood[S-663]: '-1.3190112020403213307'
    mode[E-488]: '0.7762144900867148114'
    mean[E-488]: '0.76576192666151129282'
    variance[E-488]: '0.28872154049277290437'
    laplace_variance[E-488]: '0.27553221184207009025'
    log_likelihood[E-488]: '-10.015587398325240445'
    mode[E-495]: '0.29508936337181971927'
    mean[E-495]: '0.26778869141483628109'
    variance[E-495]: '0.35260833908538287823'
    laplace_variance[E-495]: '0.3358004318713327208'
    log_likelihood[E-495]: '-6.0393940388397315329'
    mode[W-644]: '-0.39913720545339140788'
    mean[W-644]: '-0.44828331669874322751'
    variance[W-644]: '0.63692318622801555478'
    laplace_variance[W-644]: '0.59928084949441673552'
    log_likelihood[W-644]: '-2.9827914094729912097'
    mode[S-379]: '-0.98134868698463043393'
    mean[S-379]: '-1.0691843736454232901'
    variance[S-379]: '0.73074139126346062386'
    laplace_variance[S-379]: '0.71101773774928949025'
    log_likelihood[S-379]: '-1.5345586707136837079'
    mode[E-329]: '0.66987966298233716874'
    mean[E-329]: '0.68044569482921972575'
    variance[E-329]: '0.33731960778221765396'
    laplace_variance[E-329]: '0.32136943139175713023'
    log_likelihood[E-329]: '-7.9434984211085682658'
    mode[W-773]: '1.2013090727186781949'
    mean[W-773]: '1.214378441365438246'
    variance[W-773]: '0.26456554740587635092'
    laplace_variance[W-773]: '0.25429028307985536951'
    log_likelihood[W-773]: '-10.745394586897697329'
    mode[N-698]: '1.1553788144444799056'
    mean[N-698]: '1.1776601279297707918'
    variance[N-698]: '0.35398749335913144258'
    laplace_variance[N-698]: '0.33798724497898393822'
    log_likelihood[N-698]: '-5.8605177467216565533'
    mode[S-271]: '0.99156683010351374881'
    mean[S-271]: '1.0170460855249045788'
    variance[S-271]: '0.8422346207815249822'
    laplace_variance[S-271]: '0.79989132771058404347'
    log_likelihood[S-271]: '-1.6211951162221546654'
    mode[S-496]: '-0.21211712271461838196'
    mean[S-496]: '-0.2567880288755662189'
    variance[S-496]: '1.079064300082174071'
    laplace_variance[S-496]: '1.0756934940353752499'
    log_likelihood[S-496]: '-0.28234605227461638298'
    mode[E-154]: '0.90965763505101132755'
    mean[E-154]: '0.8899015749012135499'
    variance[E-154]: '0.70688931142537637764'
    laplace_variance[E-154]: '0.66419716819428803138'
    log_likelihood[E-154]: '-2.5451791939242974986'
    mode[S-389]: '0.34363385652944004961'
    mean[S-389]: '0.31378434109075790613'
    variance[S-389]: '0.85515979602081531917'
    laplace_variance[S-389]: '0.81734944721133582475'
    log_likelihood[S-389]: '-1.2517967365389012191'
    mode[N-524]: '-0.46539469633860045143'
    mean[N-524]: '-0.52667176808313329107'
    variance[N-524]: '0.94387007547960836441'
    laplace_variance[N-524]: '0.92888178032314134516'
    log_likelihood[N-524]: '-0.65335615239417556607'
    mode[E-878]: '0.48291651833683418514'
    mean[E-878]: '0.50335938855971094638'
    variance[E-878]: '1.0122543259487939368'
    laplace_variance[E-878]: '0.97456740420809255972'
    log_likelihood[E-878]: '-0.69314718055994530942'
    mode[N-600]: '-0.23770414444828982271'
    mean[N-600]: '-0.28164259190129842292'
    variance[N-600]: '1.0687782332938576143'
    laplace_variance[N-600]: '1.0608229524404150345'
    log_likelihood[N-600]: '-0.31722992688968673755'
    mode[N-411]: '-0.31359961949592098747'
    mean[N-411]: '-0.35276339935252127835'
    variance[N-411]: '1.0441576269276724478'
    laplace_variance[N-411]: '1.0240553187164200837'
    log_likelihood[N-411]: '-0.42468551706564935896'
    mode[E-684]: '0.55611131229034988631'
    mean[E-684]: '0.5667627632850931372'
    variance[E-684]: '1.006083006754505817'
    laplace_variance[E-684]: '0.96483124151387851714'
    log_likelihood[E-684]: '-0.82522965276396134938'
    mode[W-596]: '-0.24925687901274282095'
    mean[W-596]: '-0.29269786436847959215'
    variance[W-596]: '1.064495908809837596'
    laplace_variance[W-596]: '1.0545404748280405471'
    log_likelihood[W-596]: '-0.3331827269953645983'
    mode[E-102]: '-0.37291422288063947385'
    mean[E-102]: '-0.40644193575143397015'
    variance[E-102]: '1.0298385210362274312'
    laplace_variance[E-102]: '1.0020500684064073791'
    log_likelihood[E-102]: '-0.51366242343154392202'
    mode[W-173]: '-0.24925687901274282095'
    mean[W-173]: '-0.29269786436847959215'
    variance[W-173]: '1.064495908809837596'
    laplace_variance[W-173]: '1.0545404748280405471'
    log_likelihood[W-173]: '-0.3331827269953645983'
    mode[N-218]: '0.57659194139381558747'
    mean[N-218]: '0.58442163375078307199'
    variance[N-218]: '1.0050840617093183464'
    laplace_variance[N-218]: '0.9632517387124032335'
    log_likelihood[N-218]: '-0.86431268982295546775'
- id: plots/method=exact
  kind: fit
  digits: 20
  note: The trials differ sixtyfold between rows, and half of the groups have one row.
  tags: [ordinary]
  given: {data: data/plots.csv, formula: 'cbind(y, n - y) ~ shade + (1 | group)', method: exact}
  input: {family: binomial-logit, design: field.plots.design.csv, method: exact}
  facts: {status: interior, dropped_rows: 0}
  values:
    beta[(Intercept)]: '0.83510510648303156108'
    beta[shade]: '-1.8334944011209262451'
    tau: '0.67537415315754066461'
    tau2: '0.45613024675326519487'
    beta_se[(Intercept)]: '0.29524262429109788046'
    beta_se[shade]: '0.45542861662468281645'
    tau_se: '0.17389216924890484776'
    log_likelihood: '-101.74828101269824929'
    objective: '-101.74828101269824929'
- id: plots/method=laplace
  kind: fit
  digits: 20
  note: The trials differ sixtyfold between rows, and half of the groups have one row.
  tags: [ordinary]
  given: {data: data/plots.csv, formula: 'cbind(y, n - y) ~ shade + (1 | group)', method: laplace}
  input: {family: binomial-logit, design: field.plots.design.csv, method: laplace}
  facts: {status: interior, dropped_rows: 0}
  values:
    beta[(Intercept)]: '0.83605932459181142978'
    beta[shade]: '-1.837088252712131936'
    tau: '0.66843163441878190205'
    tau2: '0.44680084989176409833'
    beta_se[(Intercept)]: '0.29389582348689943886'
    beta_se[shade]: '0.45424908041605445414'
    tau_se: '0.17038635936617794776'
    log_likelihood: '-101.7490896865214639'
    objective: '-101.83576688481230723'
- id: plots/method=agq-9
  kind: fit
  digits: 20
  note: The trials differ sixtyfold between rows, and half of the groups have one row.
  tags: [ordinary]
  given: {data: data/plots.csv, formula: 'cbind(y, n - y) ~ shade + (1 | group)', method: agq-9}
  input: {family: binomial-logit, design: field.plots.design.csv, method: agq-9}
  facts: {status: interior, dropped_rows: 0}
  values:
    beta[(Intercept)]: '0.83510511451981240733'
    beta[shade]: '-1.8334944303242069655'
    tau: '0.67537409560916801495'
    tau2: '0.45613016901990161897'
    beta_se[(Intercept)]: '0.29524261198574117988'
    beta_se[shade]: '0.45542860176617150965'
    tau_se: '0.1738920998289054238'
    log_likelihood: '-101.74828101269830417'
    objective: '-101.74828121109775308'
- id: plots/method=pql-ml
  kind: fit
  digits: 20
  note: The trials differ sixtyfold between rows, and half of the groups have one row.
  tags: [ordinary]
  given: {data: data/plots.csv, formula: 'cbind(y, n - y) ~ shade + (1 | group)', method: pql-ml}
  input: {family: binomial-logit, design: field.plots.design.csv, method: pql-ml}
  facts: {status: interior, dropped_rows: 0}
  values:
    beta[(Intercept)]: '0.82290166616548647576'
    beta[shade]: '-1.804808663821164928'
    tau: '0.65316918768945047213'
    tau2: '0.42662998774689657819'
    beta_se[(Intercept)]: '0.28849739430140710388'
    beta_se[shade]: '0.44345278983619256322'
    log_likelihood: '-101.76055477353790575'
- id: plots/method=pql-reml
  kind: fit
  digits: 20
  note: The trials differ sixtyfold between rows, and half of the groups have one row.
  tags: [ordinary]
  given: {data: data/plots.csv, formula: 'cbind(y, n - y) ~ shade + (1 | group)', method: pql-reml}
  input: {family: binomial-logit, design: field.plots.design.csv, method: pql-reml}
  facts: {status: interior, dropped_rows: 0}
  values:
    beta[(Intercept)]: '0.81905194306785308896'
    beta[shade]: '-1.7881118108387815366'
    tau: '0.69454847249571639806'
    tau2: '0.48239758064613291789'
    beta_se[(Intercept)]: '0.2969560376020816933'
    beta_se[shade]: '0.45051970906143520292'
    log_likelihood: '-101.75797591948041477'
- id: plots/method=pql-mass
  kind: fit
  digits: 20
  note: The trials differ sixtyfold between rows, and half of the groups have one row.
  tags: [ordinary]
  given: {data: data/plots.csv, formula: 'cbind(y, n - y) ~ shade + (1 | group)', method: pql-mass}
  input: {family: binomial-logit, design: field.plots.design.csv, method: pql-mass}
  facts: {status: interior, dropped_rows: 0}
  values:
    beta[(Intercept)]: '0.84983792516927611219'
    beta[shade]: '-1.8951103441005934256'
    tau: '0.58297610948951306729'
    tau2: '0.33986114423552872779'
    sigma: '1.2311384745794563194'
    beta_se[(Intercept)]: '0.307157742119396484'
    beta_se[shade]: '0.49911961079665366981'
    log_likelihood: '-101.91697315861601962'
- id: plots/method=glm
  kind: fit
  digits: 20
  note: The trials differ sixtyfold between rows, and half of the groups have one row.
  tags: [ordinary]
  given: {data: data/plots.csv, formula: 'cbind(y, n - y) ~ shade + (1 | group)', method: glm}
  input: {family: binomial-logit, design: field.plots.design.csv, method: glm}
  facts: {status: interior, dropped_rows: 0}
  values:
    beta[(Intercept)]: '0.9919245717802727834'
    beta[shade]: '-2.3594177166745252788'
    beta_se[(Intercept)]: '0.15457450048700417457'
    beta_se[shade]: '0.27891729617936386855'
    log_likelihood: '-123.45739088682353742'
    objective: '-123.45739088682353742'
- id: plots-model
  kind: model
  digits: 20
  tags: [ordinary]
  given: {data: data/plots.csv, formula: 'cbind(y, n - y) ~ shade + (1 | group)', beta: ['0.625', '-1.25'], tau: '0.6875', agq: [9]}
  input: {family: binomial-logit, design: field.plots.design.csv, beta: ['0.625', '-1.25'], tau: '0.6875', tau2: '0.47265625'}
  facts: {dropped_rows: 0}
  values:
    log_likelihood: '-102.66456219134278791'
    log_likelihood_laplace: '-102.75796558107377874'
    log_likelihood_agq[9]: '-102.66456243854273439'
    binomial_constant: '336.50993369490694538'
    saturated_log_likelihood: '-46.047404151470939633'
    gradient[beta[(Intercept)]]: '-2.1759746467165095221'
    gradient[beta[shade]]: '-3.9577619081049630132'
    gradient[tau]: '1.7140693602610344837'
    hessian[beta[(Intercept)],beta[(Intercept)]]: '-26.994342149718038592'
    hessian[beta[(Intercept)],beta[shade]]: '-13.536829472988499911'
    hessian[beta[(Intercept)],tau]: '7.1827520378489893275'
    hessian[beta[shade],beta[shade]]: '-11.805783225101168905'
    hessian[beta[shade],tau]: '7.6394086157659578391'
    hessian[tau,tau]: '-38.783519832451436063'
    mode[Old Wood 10]: '-0.24638083086160858189'
    mean[Old Wood 10]: '-0.24542306091866082691'
    variance[Old Wood 10]: '0.050642525831452732766'
    laplace_variance[Old Wood 10]: '0.05008935379153553256'
    log_likelihood[Old Wood 10]: '-11.442529280985926525'
    mode[fen 20]: '-0.27010537269661999322'
    mean[fen 20]: '-0.27427787973318535135'
    variance[fen 20]: '0.14131995084426967277'
    laplace_variance[fen 20]: '0.13812131332596468187'
    log_likelihood[fen 20]: '-7.4827055680812546765'
    mode[fen 23]: '0.22458819122274505525'
    mean[fen 23]: '0.22254723573469826408'
    variance[fen 23]: '0.07509802478446150809'
    laplace_variance[fen 23]: '0.073950173705581672346'
    log_likelihood[fen 23]: '-4.9404005851412481891'
    mode[Old Wood 4]: '0.38337690004422105921'
    mean[Old Wood 4]: '0.40916710505265134882'
    variance[Old Wood 4]: '0.20935418435759386998'
    laplace_variance[Old Wood 4]: '0.20452638936777857831'
    log_likelihood[Old Wood 4]: '-2.0705264867881025673'
    mode[ridge 12]: '-1.0894949582930333402'
    mean[ridge 12]: '-1.0987588750208374449'
    variance[ridge 12]: '0.036100067421869021909'
    laplace_variance[ridge 12]: '0.035746806819551644109'
    log_likelihood[ridge 12]: '-13.120670669036053112'
    mode[fen 2]: '-0.44783025651518863998'
    mean[fen 2]: '-0.46267855467993709622'
    variance[fen 2]: '0.14022068489526828825'
    laplace_variance[fen 2]: '0.13699820606046238894'
    log_likelihood[fen 2]: '-5.8010237618187819855'
    mode[fen 17]: '0.48939558049245428348'
    mean[fen 17]: '0.49364900767716114855'
    variance[fen 17]: '0.063475672927896175436'
    laplace_variance[fen 17]: '0.062619988926684043701'
    log_likelihood[fen 17]: '-8.8748025404838865652'
    mode[ridge 3]: '-0.47202458316483730756'
    mean[ridge 3]: '-0.48103194843875853762'
    variance[ridge 3]: '0.074230329981937518551'
    laplace_variance[ridge 3]: '0.073082690294434467309'
    log_likelihood[ridge 3]: '-6.1465856615134033258'
    mode[Old Wood 13]: '0.62154244748278167437'
    mean[Old Wood 13]: '0.63242996708595972223'
    variance[Old Wood 13]: '0.055729881640898205151'
    laplace_variance[Old Wood 13]: '0.055005533433584110115'
    log_likelihood[Old Wood 13]: '-7.0801955122681785167'
    mode[fen 11]: '0.20621702605945738608'
    mean[fen 11]: '0.20861916172919944674'
    variance[fen 11]: '0.42727609285688501019'
    laplace_variance[fen 11]: '0.42343384366567474447'
    log_likelihood[fen 11]: '-0.67082412806880635374'
    mode[ridge 21]: '-0.7158623535569071919'
    mean[ridge 21]: '-0.73651601683694826974'
    variance[ridge 21]: '0.15280538985812982828'
    laplace_variance[ridge 21]: '0.14922719785820066239'
    log_likelihood[ridge 21]: '-2.9888614353303698569'
    mode[fen 14]: '-0.19714953143896673012'
    mean[fen 14]: '-0.20025164442857927091'
    variance[fen 14]: '0.42765345895881032178'
    laplace_variance[fen 14]: '0.42393868364973208769'
    log_likelihood[fen 14]: '-0.63297931311395124921'
    mode[fen 5]: '-0.56745628065697395732'
    mean[fen 5]: '-0.57146487412932305768'
    variance[fen 5]: '0.079240486721461687218'
    laplace_variance[fen 5]: '0.077995523787043250329'
    log_likelihood[fen 5]: '-8.2861955050656080951'
    mode[ridge 9]: '-0.55234694790823814534'
    mean[ridge 9]: '-0.57167728949061827983'
    variance[ridge 9]: '0.18261774815247259696'
    laplace_variance[ridge 9]: '0.17810544441367765756'
    log_likelihood[ridge 9]: '-2.4997815573534512916'
    mode[Old Wood 7]: '1.0378466430482616109'
    mean[Old Wood 7]: '1.0609307471858754642'
    variance[Old Wood 7]: '0.090416570732382558933'
    laplace_variance[Old Wood 7]: '0.0886879416707984622'
    log_likelihood[Old Wood 7]: '-6.0188861918461906215'
    mode[Old Wood 22]: '0.38483789558809110052'
    mean[Old Wood 22]: '0.38728924860492027437'
    variance[Old Wood 22]: '0.1224811386618024305'
    laplace_variance[Old Wood 22]: '0.11980510464501224536'
    log_likelihood[Old Wood 22]: '-2.7289237654638912294'
    mode[Old Wood 19]: '0.26798385879808729108'
    mean[Old Wood 19]: '0.26546135966172088421'
    variance[Old Wood 19]: '0.42733327702125096522'
    laplace_variance[Old Wood 19]: '0.42351042801532144006'
    log_likelihood[Old Wood 19]: '-0.96546669620735742109'
    mode[ridge 6]: '-0.15612392104443098899'
    mean[ridge 6]: '-0.15959520662902451097'
    variance[ridge 6]: '0.30530090392922100246'
    laplace_variance[ridge 6]: '0.29774819606457758372'
    log_likelihood[ridge 6]: '-2.4538826457380892581'
    mode[ridge 18]: '-0.44922565752698388942'
    mean[ridge 18]: '-0.45081620646745694697'
    variance[ridge 18]: '0.38859085711279860329'
    laplace_variance[ridge 18]: '0.382486146072462331'
    log_likelihood[ridge 18]: '-1.6047174349626361421'
    mode[fen 8]: '-0.66338744084012169854'
    mean[fen 8]: '-0.69446383920599763288'
    variance[fen 8]: '0.21513950570930744'
    laplace_variance[fen 8]: '0.21066091867466103816'
    log_likelihood[fen 8]: '-2.523039566062122133'
    mode[Old Wood 1]: '0.22457200398110814486'
    mean[Old Wood 1]: '0.22551837320845883434'
    variance[Old Wood 1]: '0.4268170494148221882'
    laplace_variance[Old Wood 1]: '0.42281799187775718039'
    log_likelihood[Old Wood 1]: '-0.75118814436411164311'
    mode[Old Wood 16]: '0.64135629892402831846'
    mean[Old Wood 16]: '0.6452608988026031318'
    variance[Old Wood 16]: '0.35682354939668165004'
    laplace_variance[Old Wood 16]: '0.34978752109177307865'
    log_likelihood[Old Wood 16]: '-2.3866232935904849869'
    mode[ridge 15]: '0.36018991924272486719'
    mean[ridge 15]: '0.36759427462397850275'
    variance[ridge 15]: '0.39178425685073817693'
    laplace_variance[ridge 15]: '0.38648933797620614067'
    log_likelihood[ridge 15]: '-1.1937524480588821642'
- id: households/method=exact
  kind: fit
  digits: 20
  note: Catches a likelihood that leaves the range of a double on 20,000 groups.
  tags: [hard]
  given: {data: data/households.csv, formula: 'cbind(y, n - y) ~ x + (1 | group)', method: exact}
  input: {family: binomial-logit, design: field.households.design.csv, method: exact}
  facts: {status: interior, dropped_rows: 0}
  values:
    beta[(Intercept)]: '-1.0425738443578155253'
    beta[x]: '0.48429434800565664591'
    tau: '3.9995762169455117375'
    tau2: '15.996609915156171172'
    beta_se[(Intercept)]: '0.052652004524407623587'
    beta_se[x]: '0.040312849104849385289'
    tau_se: '0.045789128314453767844'
    log_likelihood: '-30922.724465274731147'
    objective: '-30922.724465274731147'
- id: households/method=laplace
  kind: fit
  digits: 20
  note: Catches a likelihood that leaves the range of a double on 20,000 groups.
  tags: [hard]
  given: {data: data/households.csv, formula: 'cbind(y, n - y) ~ x + (1 | group)', method: laplace}
  input: {family: binomial-logit, design: field.households.design.csv, method: laplace}
  facts: {status: interior, dropped_rows: 0}
  values:
    beta[(Intercept)]: '-1.0886575127489901954'
    beta[x]: '0.50642121313151609571'
    tau: '3.5641434022415634898'
    tau2: '12.703118191742067441'
    beta_se[(Intercept)]: '0.04972711303829449752'
    beta_se[x]: '0.037747189652189450494'
    tau_se: '0.037725513669250911294'
    log_likelihood: '-30978.830201978791356'
    objective: '-31922.050767277996092'
- id: households/method=agq-9
  kind: fit
  digits: 20
  note: Catches a likelihood that leaves the range of a double on 20,000 groups.
  tags: [hard]
  given: {data: data/households.csv, formula: 'cbind(y, n - y) ~ x + (1 | group)', method: agq-9}
  input: {family: binomial-logit, design: field.households.design.csv, method: agq-9}
  facts: {status: interior, dropped_rows: 0}
  values:
    beta[(Intercept)]: '-1.0294713017660574602'
    beta[x]: '0.47805456289957473724'
    tau: '3.9448322230614009311'
    tau2: '15.561701268103554472'
    beta_se[(Intercept)]: '0.051738618033847268983'
    beta_se[x]: '0.039682844734585405241'
    tau_se: '0.043010146122405673033'
    log_likelihood: '-30923.453984758663536'
    objective: '-30932.017736807824981'
- id: households-model
  kind: model
  digits: 20
  tags: [hard]
  given: {data: data/households.csv, formula: 'cbind(y, n - y) ~ x + (1 | group)', beta: ['-1', '0.5'], tau: '4', agq: [9]}
  input: {family: binomial-logit, design: field.households.design.csv, beta: ['-1', '0.5'], tau: '4', tau2: '16'}
  facts: {dropped_rows: 0}
  values:
    log_likelihood: '-30924.389901824090278'
    log_likelihood_laplace: '-31990.521326037249475'
    log_likelihood_agq[9]: '-30934.408421553766739'
    binomial_constant: '14703.818704946330136'
    saturated_log_likelihood: '-6800.0951762716300365'
