format: 1
suite: pitfalls
title: Cases that each catch a known fault of GLMM software
cases:
- id: newton-cycles
  kind: group
  digits: 40
  note: Newton's method without a bracket jumps from side to side and never reaches the mode.
  tags: [hard]
  given: {successes: [1], trials: [2], eta: ['-6'], tau: '5'}
  input: {family: binomial-logit, successes: [1], trials: [2], eta: ['-6'], tau: '5', tau2: '25'}
  facts: {symmetric: false, skew: left}
  values:
    mode: '5.548600174197084236430636791287949959793'
    mean: '5.325365259402042531364992366364190319959'
    mean_minus_mode: '-0.2232349147950417050656444249237596398346'
    variance: '2.936807750162890354288863006988814831609'
    skewness: '-0.3230752039912385630929551918705207055987'
    excess_kurtosis: '0.9169062956521926966102038048219346654695'
    curvature: '-0.5153704288855200691734862247404866489566'
    third_derivative: '-0.1055056177808935719958041901298331189658'
    laplace_variance: '1.940351917673047852177610814787222605785'
    log_likelihood: '-2.535125190747247771575985787961920160179'
    log_likelihood_laplace: '-2.63740344014027950466197779501956609005'
    binomial_constant: '0.6931471805599453094172321214581765680755'
    saturated_log_likelihood: '-0.6931471805599453094172321214581765680755'
- id: newton-cycles/reflected
  kind: group
  digits: 40
  note: Newton's method without a bracket jumps from side to side and never reaches the mode.
  tags: [hard]
  given: {successes: [1], trials: [2], eta: ['6'], tau: '5'}
  input: {family: binomial-logit, successes: [1], trials: [2], eta: ['6'], tau: '5', tau2: '25'}
  facts: {symmetric: false, skew: right}
  values:
    mode: '-5.548600174197084236430636791287949959793'
    mean: '-5.325365259402042531364992366364190319959'
    mean_minus_mode: '0.2232349147950417050656444249237596398346'
    variance: '2.936807750162890354288863006988814831609'
    skewness: '0.3230752039912385630929551918705207055987'
    excess_kurtosis: '0.9169062956521926966102038048219346654695'
    curvature: '-0.5153704288855200691734862247404866489566'
    third_derivative: '0.1055056177808935719958041901298331189658'
    laplace_variance: '1.940351917673047852177610814787222605785'
    log_likelihood: '-2.535125190747247771575985787961920160179'
    log_likelihood_laplace: '-2.63740344014027950466197779501956609005'
    binomial_constant: '0.6931471805599453094172321214581765680755'
    saturated_log_likelihood: '-0.6931471805599453094172321214581765680755'
- id: newton-cycles/eta=-10/tau=4
  kind: group
  digits: 40
  note: Newton's method without a bracket overshoots where the curvature at 0 is slight.
  tags: [hard]
  given: {successes: [2], trials: [5], eta: ['-10'], tau: '4'}
  input: {family: binomial-logit, successes: [2], trials: [5], eta: ['-10'], tau: '4', tau2: '16'}
  facts: {symmetric: false, skew: left}
  values:
    mode: '9.087120636869984269704515182715656186992'
    mean: '8.88417744183085679510301064489863953222'
    mean_minus_mode: '-0.2029431950391274746015045378170166547716'
    variance: '1.17162524639749246914366372794008569665'
    skewness: '-0.4472198031737477422051697312545578356797'
    excess_kurtosis: '0.6989311088323271225829556648786549302568'
    curvature: '-1.084398678391446799349622113569183361469'
    third_derivative: '-0.4365326499083163416623867867319584255019'
    laplace_variance: '0.9221700652414659984537494295598798037945'
    log_likelihood: '-5.164327295535550115693399930717837184358'
    log_likelihood_laplace: '-5.217713857626880475386649990162961684054'
    binomial_constant: '2.302585092994045684017991454684364207601'
    saturated_log_likelihood: '-1.062473242052236495965605257762643739933'
- id: newton-cycles/eta=-10/tau=10
  kind: group
  digits: 40
  note: Newton's method without a bracket overshoots where the curvature at 0 is slight.
  tags: [hard]
  given: {successes: [2], trials: [5], eta: ['-10'], tau: '10'}
  input: {family: binomial-logit, successes: [2], trials: [5], eta: ['-10'], tau: '10', tau2: '100'}
  facts: {symmetric: false, skew: left}
  values:
    mode: '9.514570537200831014689571239414649198362'
    mean: '9.402561222735308015418176534553557950592'
    mean_minus_mode: '-0.1120093144655229992713947048610912477696'
    variance: '1.051623126353623847400476380876000177169'
    skewness: '-0.2753297695013278253442646416670807800171'
    excess_kurtosis: '0.587338008649477162587027384685158567804'
    curvature: '-1.189160317875450935769028802510613588972'
    third_derivative: '-0.280708879651466714642516500744024977945'
    laplace_variance: '0.8409295071219631659423169058561804275252'
    log_likelihood: '-3.855708716342628624381637808350887859197'
    log_likelihood_laplace: '-3.90813255825493477957020898456578838185'
    binomial_constant: '2.302585092994045684017991454684364207601'
    saturated_log_likelihood: '-1.062473242052236495965605257762643739933'
- id: newton-cycles/eta=7/tau=4
  kind: group
  digits: 40
  note: Newton's method without a bracket overshoots where the curvature at 0 is slight.
  tags: [hard]
  given: {successes: [2], trials: [5], eta: ['7'], tau: '4'}
  input: {family: binomial-logit, successes: [2], trials: [5], eta: ['7'], tau: '4', tau2: '16'}
  facts: {symmetric: false, skew: left}
  values:
    mode: '-7.047627620121034871786558974186414054822'
    mean: '-7.057061339410409419850542865603027992812'
    mean_minus_mode: '-0.009433719289374548063983891416613937989969'
    variance: '0.9134113941060331248060289183392883294952'
    skewness: '-0.02365299457669471782456516987128700900842'
    excess_kurtosis: '0.3969504939893662574901152945098224202742'
    curvature: '-1.311791395976596621982654742659628248957'
    third_derivative: '-0.02974476549871364813103756414862665656456'
    laplace_variance: '0.7623163279368244744848898491928000693272'
    log_likelihood: '-4.17035813120629352284921089048730480608'
    log_likelihood_laplace: '-4.214903782211858123177426811728467685617'
    binomial_constant: '2.302585092994045684017991454684364207601'
    saturated_log_likelihood: '-1.062473242052236495965605257762643739933'
- id: newton-cycles/eta=7/tau=10
  kind: group
  digits: 40
  note: Newton's method without a bracket overshoots where the curvature at 0 is slight.
  tags: [hard]
  given: {successes: [2], trials: [5], eta: ['7'], tau: '10'}
  input: {family: binomial-logit, successes: [2], trials: [5], eta: ['7'], tau: '10', tau2: '100'}
  facts: {symmetric: false, skew: left}
  values:
    mode: '-7.344613552540907975710822960303428205593'
    mean: '-7.422449578589456549043036286070329999695'
    mean_minus_mode: '-0.077836026048548573332213325766901794102'
    variance: '1.009887049695634596856165513502598428606'
    skewness: '-0.1945541846763986634753193642525249631411'
    excess_kurtosis: '0.5203351913371578009693758199836585678056'
    curvature: '-1.223610360140358464415384170405950412133'
    third_derivative: '-0.2070680756337079771907234562537471424992'
    laplace_variance: '0.8172536230285689444749395686895105671316'
    log_likelihood: '-3.687298849435406458587137145117511515408'
    log_likelihood_laplace: '-3.737908431800062802552773134226467577944'
    binomial_constant: '2.302585092994045684017991454684364207601'
    saturated_log_likelihood: '-1.062473242052236495965605257762643739933'
- id: far-mode/eta=10
  kind: group
  digits: 40
  note: A search with damped or few steps stops far from the mode and reports no trouble.
  tags: [hard]
  given: {successes: [300000], trials: [1000000], eta: ['10'], tau: '10'}
  input: {family: binomial-logit, successes: [300000], trials: [1000000], eta: ['10'], tau: '10', tau2: '100'}
  facts: {symmetric: false, skew: left}
  values:
    mode: '-10.84729734384928822125973244159126544484'
    mean: '-10.84729829623019244212755203203916865254'
    mean_minus_mode: '-9.523809042208678195904479032076977425785e-7'
    variance: '4.761910127231685742200397407173396790702e-6'
    skewness: '-0.0008728724105741927416529585963499743078771'
    excess_kurtosis: '3.523814263519862980099360372084085420561e-6'
    curvature: '-210000.0533891776090111862970565916118576'
    third_derivative: '-83999.97179701278633124338889073137366583'
    laplace_variance: '4.76190355126612164034250881655274209635e-6'
    log_likelihood: '-16.06470588936011689032672908450468063726'
    log_likelihood_laplace: '-16.06470620285206097718945745922162834255'
    binomial_constant: '610857.2556846419164865709412950393805369'
    saturated_log_likelihood: '-7.046370251546539100021902341304923995763'
- id: far-mode/eta=10/reflected
  kind: group
  digits: 40
  note: A search with damped or few steps stops far from the mode and reports no trouble.
  tags: [hard]
  given: {successes: [700000], trials: [1000000], eta: ['-10'], tau: '10'}
  input: {family: binomial-logit, successes: [700000], trials: [1000000], eta: ['-10'], tau: '10', tau2: '100'}
  facts: {symmetric: false, skew: right}
  values:
    mode: '10.84729734384928822125973244159126544484'
    mean: '10.84729829623019244212755203203916865254'
    mean_minus_mode: '9.523809042208678195904479032076977425785e-7'
    variance: '4.761910127231685742200397407173396790702e-6'
    skewness: '0.0008728724105741927416529585963499743078771'
    excess_kurtosis: '3.523814263519862980099360372084085420561e-6'
    curvature: '-210000.0533891776090111862970565916118576'
    third_derivative: '83999.97179701278633124338889073137366583'
    laplace_variance: '4.76190355126612164034250881655274209635e-6'
    log_likelihood: '-16.06470588936011689032672908450468063726'
    log_likelihood_laplace: '-16.06470620285206097718945745922162834255'
    binomial_constant: '610857.2556846419164865709412950393805369'
    saturated_log_likelihood: '-7.046370251546539100021902341304923995763'
- id: far-mode/eta=20
  kind: group
  digits: 40
  note: A search with damped or few steps stops far from the mode and reports no trouble.
  tags: [hard]
  given: {successes: [300000], trials: [1000000], eta: ['20'], tau: '10'}
  input: {family: binomial-logit, successes: [300000], trials: [1000000], eta: ['20'], tau: '10', tau2: '100'}
  facts: {symmetric: false, skew: left}
  values:
    mode: '-20.84729686765897844605835742689918753408'
    mean: '-20.84729782003922507054037472901569364594'
    mean_minus_mode: '-9.523802466244820173021165061118636179195e-7'
    variance: '4.761909220200190979242762207667550749327e-6'
    skewness: '-0.0008728718910070201526577480696447325829414'
    excess_kurtosis: '3.523812449457087699017843476102688418443e-6'
    curvature: '-210000.0933891440096572449538480019775868'
    third_derivative: '-83999.9457969759909303743222751194415076'
    laplace_variance: '4.761902644238039034695914425614245889571e-6'
    log_likelihood: '-17.64943569517358701010054645343600211634'
    log_likelihood_laplace: '-17.64943600866545551130584943326007750266'
    binomial_constant: '610857.2556846419164865709412950393805369'
    saturated_log_likelihood: '-7.046370251546539100021902341304923995763'
- id: far-mode/eta=20/reflected
  kind: group
  digits: 40
  note: A search with damped or few steps stops far from the mode and reports no trouble.
  tags: [hard]
  given: {successes: [700000], trials: [1000000], eta: ['-20'], tau: '10'}
  input: {family: binomial-logit, successes: [700000], trials: [1000000], eta: ['-20'], tau: '10', tau2: '100'}
  facts: {symmetric: false, skew: right}
  values:
    mode: '20.84729686765897844605835742689918753408'
    mean: '20.84729782003922507054037472901569364594'
    mean_minus_mode: '9.523802466244820173021165061118636179195e-7'
    variance: '4.761909220200190979242762207667550749327e-6'
    skewness: '0.0008728718910070201526577480696447325829414'
    excess_kurtosis: '3.523812449457087699017843476102688418443e-6'
    curvature: '-210000.0933891440096572449538480019775868'
    third_derivative: '83999.9457969759909303743222751194415076'
    laplace_variance: '4.761902644238039034695914425614245889571e-6'
    log_likelihood: '-17.64943569517358701010054645343600211634'
    log_likelihood_laplace: '-17.64943600866545551130584943326007750266'
    binomial_constant: '610857.2556846419164865709412950393805369'
    saturated_log_likelihood: '-7.046370251546539100021902341304923995763'
- id: far-mode/eta=30
  kind: group
  digits: 40
  note: A search with damped or few steps stops far from the mode and reports no trouble.
  tags: [hard]
  given: {successes: [300000], trials: [1000000], eta: ['30'], tau: '10'}
  input: {family: binomial-logit, successes: [300000], trials: [1000000], eta: ['30'], tau: '10', tau2: '100'}
  facts: {symmetric: false, skew: left}
  values:
    mode: '-30.84729639146875937362529056542119389503'
    mean: '-30.84729734384834840206272111887793565508'
    mean_minus_mode: '-9.523795890284374305534567417600460203318e-7'
    variance: '4.761908313169495268223390785478025244274e-6'
    skewness: '-0.0008728713714399960115117003348757129400112'
    excess_kurtosis: '3.523810635395910521541835489242662208682e-6'
    curvature: '-210000.133389090410305571182346807283942'
    third_derivative: '-83999.91979691519555657189508154507221863'
    laplace_variance: '4.761901737210755477158935660882071662281e-6'
    log_likelihood: '-20.23416545336796492787178815332448174605'
    log_likelihood_laplace: '-20.23416576685975784348625306171908711836'
    binomial_constant: '610857.2556846419164865709412950393805369'
    saturated_log_likelihood: '-7.046370251546539100021902341304923995763'
- id: far-mode/eta=30/reflected
  kind: group
  digits: 40
  note: A search with damped or few steps stops far from the mode and reports no trouble.
  tags: [hard]
  given: {successes: [700000], trials: [1000000], eta: ['-30'], tau: '10'}
  input: {family: binomial-logit, successes: [700000], trials: [1000000], eta: ['-30'], tau: '10', tau2: '100'}
  facts: {symmetric: false, skew: right}
  values:
    mode: '30.84729639146875937362529056542119389503'
    mean: '30.84729734384834840206272111887793565508'
    mean_minus_mode: '9.523795890284374305534567417600460203318e-7'
    variance: '4.761908313169495268223390785478025244274e-6'
    skewness: '0.0008728713714399960115117003348757129400112'
    excess_kurtosis: '3.523810635395910521541835489242662208682e-6'
    curvature: '-210000.133389090410305571182346807283942'
    third_derivative: '83999.91979691519555657189508154507221863'
    laplace_variance: '4.761901737210755477158935660882071662281e-6'
    log_likelihood: '-20.23416545336796492787178815332448174605'
    log_likelihood_laplace: '-20.23416576685975784348625306171908711836'
    binomial_constant: '610857.2556846419164865709412950393805369'
    saturated_log_likelihood: '-7.046370251546539100021902341304923995763'
- id: clamped-probability/eta=-40/tau=0.01
  kind: group
  digits: 40
  note: Clamping p at machine epsilon stops the log-likelihood near -36.
  tags: [hard]
  given: {successes: [1], trials: [1], eta: ['-40'], tau: '0.01'}
  input: {family: binomial-logit, successes: [1], trials: [1], eta: ['-40'], tau: '0.01', tau2: '0.0001'}
  facts: {symmetric: false, skew: left}
  values:
    mode: '0.00009999999999999999957512208880404025106228'
    mean: '0.00009999999999999999957510084437737421234636'
    mean_minus_mode: '-2.124442666603871592204988419888523660888e-26'
    variance: '0.00009999999999999999999995751008443773742142'
    skewness: '-4.248991556226257822366470180067152525096e-24'
    excess_kurtosis: '-4.248991556226257750137212031424102463142e-26'
    curvature: '-10000.00000000000000000424877911195959747'
    third_derivative: '-4.248779111959597435220790398994844992848e-18'
    laplace_variance: '0.00009999999999999999999995751220888040402529'
    log_likelihood: '-39.99995000000000000424899155622625788557'
    log_likelihood_laplace: '-39.99995000000000000424899155091519547828'
    binomial_constant: '0'
    saturated_log_likelihood: '0'
- id: clamped-probability/eta=-40/tau=0.01/reflected
  kind: group
  digits: 40
  note: Clamping p at machine epsilon stops the log-likelihood near -36.
  tags: [hard]
  given: {successes: [0], trials: [1], eta: ['40'], tau: '0.01'}
  input: {family: binomial-logit, successes: [0], trials: [1], eta: ['40'], tau: '0.01', tau2: '0.0001'}
  facts: {symmetric: false, skew: right}
  values:
    mode: '-0.00009999999999999999957512208880404025106228'
    mean: '-0.00009999999999999999957510084437737421234636'
    mean_minus_mode: '2.124442666603871592204988419888523660888e-26'
    variance: '0.00009999999999999999999995751008443773742142'
    skewness: '4.248991556226257822366470180067152525096e-24'
    excess_kurtosis: '-4.248991556226257750137212031424102463142e-26'
    curvature: '-10000.00000000000000000424877911195959747'
    third_derivative: '4.248779111959597435220790398994844992848e-18'
    laplace_variance: '0.00009999999999999999999995751220888040402529'
    log_likelihood: '-39.99995000000000000424899155622625788557'
    log_likelihood_laplace: '-39.99995000000000000424899155091519547828'
    binomial_constant: '0'
    saturated_log_likelihood: '0'
- id: clamped-probability/eta=-40/tau=1
  kind: group
  digits: 40
  note: Clamping p at machine epsilon stops the log-likelihood near -36.
  tags: [hard]
  given: {successes: [1], trials: [1], eta: ['-40'], tau: '1'}
  input: {family: binomial-logit, successes: [1], trials: [1], eta: ['-40'], tau: '1', tau2: '1'}
  facts: {symmetric: false, skew: left}
  values:
    mode: '0.9999999999999999884517758269842142804605'
    mean: '0.9999999999999999809601971671354784173517'
    mean_minus_mode: '-7.491578659848735863108826774756942881756e-18'
    variance: '0.9999999999999999809601971671354800256685'
    skewness: '-1.903980283286451730146890768547805475661e-17'
    excess_kurtosis: '-1.903980283286451104945857241107955077614e-17'
    curvature: '-1.000000000000000011548224173015785586178'
    third_derivative: '-1.154822417301578531945503431219322796068e-17'
    laplace_variance: '0.9999999999999999884517758269842145471835'
    log_likelihood: '-39.50000000000000001903980283286452238681'
    log_likelihood_laplace: '-39.50000000000000001732233625952367861265'
    binomial_constant: '0'
    saturated_log_likelihood: '0'
- id: clamped-probability/eta=-40/tau=1/reflected
  kind: group
  digits: 40
  note: Clamping p at machine epsilon stops the log-likelihood near -36.
  tags: [hard]
  given: {successes: [0], trials: [1], eta: ['40'], tau: '1'}
  input: {family: binomial-logit, successes: [0], trials: [1], eta: ['40'], tau: '1', tau2: '1'}
  facts: {symmetric: false, skew: right}
  values:
    mode: '-0.9999999999999999884517758269842142804605'
    mean: '-0.9999999999999999809601971671354784173517'
    mean_minus_mode: '7.491578659848735863108826774756942881756e-18'
    variance: '0.9999999999999999809601971671354800256685'
    skewness: '1.903980283286451730146890768547805475661e-17'
    excess_kurtosis: '-1.903980283286451104945857241107955077614e-17'
    curvature: '-1.000000000000000011548224173015785586178'
    third_derivative: '1.154822417301578531945503431219322796068e-17'
    laplace_variance: '0.9999999999999999884517758269842145471835'
    log_likelihood: '-39.50000000000000001903980283286452238681'
    log_likelihood_laplace: '-39.50000000000000001732233625952367861265'
    binomial_constant: '0'
    saturated_log_likelihood: '0'
- id: clamped-probability/eta=-37/tau=0.01
  kind: group
  digits: 40
  note: Clamping p at machine epsilon stops the log-likelihood near -36.
  tags: [hard]
  given: {successes: [1], trials: [1], eta: ['-37'], tau: '0.01'}
  input: {family: binomial-logit, successes: [1], trials: [1], eta: ['-37'], tau: '0.01', tau2: '0.0001'}
  facts: {symmetric: false, skew: left}
  values:
    mode: '0.00009999999999999999146609902682670018861031'
    mean: '0.00009999999999999999146567232111048751543638'
    mean_minus_mode: '-4.267057162126731739321563494024597735856e-25'
    variance: '0.00009999999999999999999914656723211104882439'
    skewness: '-8.534327678889510299193373833483853344265e-23'
    excess_kurtosis: '-8.534327678889507385257126855247652672318e-25'
    curvature: '-10000.00000000000000008533900973173299083'
    third_derivative: '-8.533900973173297626565713220419268038671e-17'
    laplace_variance: '0.0000999999999999999999991466099026826700917'
    log_likelihood: '-36.9999500000000000853432767888951284881'
    log_likelihood_laplace: '-36.99995000000000008534327668221958840518'
    binomial_constant: '0'
    saturated_log_likelihood: '0'
- id: clamped-probability/eta=-37/tau=0.01/reflected
  kind: group
  digits: 40
  note: Clamping p at machine epsilon stops the log-likelihood near -36.
  tags: [hard]
  given: {successes: [0], trials: [1], eta: ['37'], tau: '0.01'}
  input: {family: binomial-logit, successes: [0], trials: [1], eta: ['37'], tau: '0.01', tau2: '0.0001'}
  facts: {symmetric: false, skew: right}
  values:
    mode: '-0.00009999999999999999146609902682670018861031'
    mean: '-0.00009999999999999999146567232111048751543638'
    mean_minus_mode: '4.267057162126731739321563494024597735856e-25'
    variance: '0.00009999999999999999999914656723211104882439'
    skewness: '8.534327678889510299193373833483853344265e-23'
    excess_kurtosis: '-8.534327678889507385257126855247652672318e-25'
    curvature: '-10000.00000000000000008533900973173299083'
    third_derivative: '8.533900973173297626565713220419268038671e-17'
    laplace_variance: '0.0000999999999999999999991466099026826700917'
    log_likelihood: '-36.9999500000000000853432767888951284881'
    log_likelihood_laplace: '-36.99995000000000008534327668221958840518'
    binomial_constant: '0'
    saturated_log_likelihood: '0'
- id: clamped-probability/eta=-37/tau=1
  kind: group
  digits: 40
  note: Clamping p at machine epsilon stops the log-likelihood near -36.
  tags: [hard]
  given: {successes: [1], trials: [1], eta: ['-37'], tau: '1'}
  input: {family: binomial-logit, successes: [1], trials: [1], eta: ['-37'], tau: '1', tau2: '1'}
  facts: {symmetric: false, skew: left}
  values:
    mode: '0.9999999999999997680477169756431687724968'
    mean: '0.9999999999999996175753371902871136470358'
    mean_minus_mode: '-1.504723797853560551254610085178661367053e-16'
    variance: '0.9999999999999996175753371902877624883603'
    skewness: '-3.824246628097111592019248869564470337525e-16'
    excess_kurtosis: '-3.824246628097086369609384231437191244252e-16'
    curvature: '-1.000000000000000231952283024356777425642'
    third_derivative: '-2.319522830243566698219183599171306627646e-16'
    laplace_variance: '0.99999999999999976804771697564327637622'
    log_likelihood: '-36.50000000000000038242466280971321077363'
    log_likelihood_laplace: '-36.50000000000000034792842453653526029172'
    binomial_constant: '0'
    saturated_log_likelihood: '0'
- id: clamped-probability/eta=-37/tau=1/reflected
  kind: group
  digits: 40
  note: Clamping p at machine epsilon stops the log-likelihood near -36.
  tags: [hard]
  given: {successes: [0], trials: [1], eta: ['37'], tau: '1'}
  input: {family: binomial-logit, successes: [0], trials: [1], eta: ['37'], tau: '1', tau2: '1'}
  facts: {symmetric: false, skew: right}
  values:
    mode: '-0.9999999999999997680477169756431687724968'
    mean: '-0.9999999999999996175753371902871136470358'
    mean_minus_mode: '1.504723797853560551254610085178661367053e-16'
    variance: '0.9999999999999996175753371902877624883603'
    skewness: '3.824246628097111592019248869564470337525e-16'
    excess_kurtosis: '-3.824246628097086369609384231437191244252e-16'
    curvature: '-1.000000000000000231952283024356777425642'
    third_derivative: '2.319522830243566698219183599171306627646e-16'
    laplace_variance: '0.99999999999999976804771697564327637622'
    log_likelihood: '-36.50000000000000038242466280971321077363'
    log_likelihood_laplace: '-36.50000000000000034792842453653526029172'
    binomial_constant: '0'
    saturated_log_likelihood: '0'
- id: clamped-probability/eta=-31/tau=0.01
  kind: group
  digits: 40
  note: Clamping p at machine epsilon stops the log-likelihood near -36.
  tags: [hard]
  given: {successes: [1], trials: [1], eta: ['-31'], tau: '0.01'}
  input: {family: binomial-logit, successes: [1], trials: [1], eta: ['-31'], tau: '0.01', tau2: '0.0001'}
  facts: {symmetric: false, skew: left}
  values:
    mode: '0.00009999999999999655717862660633578312631262'
    mean: '0.00009999999999999655700648123406767461446913'
    mean_minus_mode: '-1.721453722681085118434862117244015943489e-22'
    variance: '0.00009999999999999999965570064812341862403678'
    skewness: '-3.442993518765576645906946902626610385165e-20'
    excess_kurtosis: '-3.442993518765102388820861758022258360843e-22'
    curvature: '-10000.00000000000003442821373393545686684'
    third_derivative: '-3.442821373393308626303414501854349843702e-14'
    laplace_variance: '0.00009999999999999999965571786266064543251694'
    log_likelihood: '-30.99995000000003442993518765991608262179'
    log_likelihood_laplace: '-30.9999500000000344299351446239316517928'
    binomial_constant: '0'
    saturated_log_likelihood: '0'
- id: clamped-probability/eta=-31/tau=0.01/reflected
  kind: group
  digits: 40
  note: Clamping p at machine epsilon stops the log-likelihood near -36.
  tags: [hard]
  given: {successes: [0], trials: [1], eta: ['31'], tau: '0.01'}
  input: {family: binomial-logit, successes: [0], trials: [1], eta: ['31'], tau: '0.01', tau2: '0.0001'}
  facts: {symmetric: false, skew: right}
  values:
    mode: '-0.00009999999999999655717862660633578312631262'
    mean: '-0.00009999999999999655700648123406767461446913'
    mean_minus_mode: '1.721453722681085118434862117244015943489e-22'
    variance: '0.00009999999999999999965570064812341862403678'
    skewness: '3.442993518765576645906946902626610385165e-20'
    excess_kurtosis: '-3.442993518765102388820861758022258360843e-22'
    curvature: '-10000.00000000000003442821373393545686684'
    third_derivative: '3.442821373393308626303414501854349843702e-14'
    laplace_variance: '0.00009999999999999999965571786266064543251694'
    log_likelihood: '-30.99995000000003442993518765991608262179'
    log_likelihood_laplace: '-30.9999500000000344299351446239316517928'
    binomial_constant: '0'
    saturated_log_likelihood: '0'
- id: clamped-probability/eta=-31/tau=1
  kind: group
  digits: 40
  note: Clamping p at machine epsilon stops the log-likelihood near -36.
  tags: [hard]
  given: {successes: [1], trials: [1], eta: ['-31'], tau: '1'}
  input: {family: binomial-logit, successes: [1], trials: [1], eta: ['-31'], tau: '1', tau2: '1'}
  facts: {symmetric: false, skew: left}
  values:
    mode: '0.9999999999999064237703116157669723670663'
    mean: '0.9999999999998457188796809168187372155655'
    mean_minus_mode: '-6.070489063069894823515150078008074988785e-14'
    variance: '0.9999999999998457188796810224207716411407'
    skewness: '-1.542811203188020791556383751871735397158e-13'
    excess_kurtosis: '-1.542811203183915723499813214059192256463e-13'
    curvature: '-1.00000000000009357622968837547651687024'
    third_derivative: '-9.357622968835796349534485561041924056136e-14'
    laplace_variance: '0.9999999999999064237703116332799938924503'
    log_likelihood: '-30.50000000000015428112031913598227999729'
    log_likelihood_laplace: '-30.50000000000014036434453257853866914007'
    binomial_constant: '0'
    saturated_log_likelihood: '0'
- id: clamped-probability/eta=-31/tau=1/reflected
  kind: group
  digits: 40
  note: Clamping p at machine epsilon stops the log-likelihood near -36.
  tags: [hard]
  given: {successes: [0], trials: [1], eta: ['31'], tau: '1'}
  input: {family: binomial-logit, successes: [0], trials: [1], eta: ['31'], tau: '1', tau2: '1'}
  facts: {symmetric: false, skew: right}
  values:
    mode: '-0.9999999999999064237703116157669723670663'
    mean: '-0.9999999999998457188796809168187372155655'
    mean_minus_mode: '6.070489063069894823515150078008074988785e-14'
    variance: '0.9999999999998457188796810224207716411407'
    skewness: '1.542811203188020791556383751871735397158e-13'
    excess_kurtosis: '-1.542811203183915723499813214059192256463e-13'
    curvature: '-1.00000000000009357622968837547651687024'
    third_derivative: '9.357622968835796349534485561041924056136e-14'
    laplace_variance: '0.9999999999999064237703116332799938924503'
    log_likelihood: '-30.50000000000015428112031913598227999729'
    log_likelihood_laplace: '-30.50000000000014036434453257853866914007'
    binomial_constant: '0'
    saturated_log_likelihood: '0'
- id: tiny-mode/eta=20
  kind: group
  digits: 40
  note: The mode is so small that only a relative tolerance sees a wrong sign.
  tags: [hard]
  given: {successes: [1], trials: [1], eta: ['20'], tau: '1'}
  input: {family: binomial-logit, successes: [1], trials: [1], eta: ['20'], tau: '1', tau2: '1'}
  facts: {symmetric: false, skew: right}
  values:
    mode: '2.061153613941849365543571265471137060987e-9'
    mean: '3.398267768260641641119204759754334785948e-9'
    mean_minus_mode: '1.337114154318792275575633494283197724961e-9'
    variance: '0.9999999966017322829737858589792587251065'
    skewness: '3.398267631879698074800914110024667581306e-9'
    excess_kurtosis: '-3.398267432716119129100654958401649738208e-9'
    curvature: '-1.0000000020611536096934951452780250502'
    third_derivative: '2.061153601196786722259953928469434898341e-9'
    laplace_variance: '0.9999999979388463945548590487179892920968'
    log_likelihood: '-3.398267793877856085809442726362899523754e-9'
    log_likelihood_laplace: '-3.091730421974862612138254095149537648015e-9'
    binomial_constant: '0'
    saturated_log_likelihood: '0'
- id: tiny-mode/eta=20/reflected
  kind: group
  digits: 40
  note: The mode is so small that only a relative tolerance sees a wrong sign.
  tags: [hard]
  given: {successes: [0], trials: [1], eta: ['-20'], tau: '1'}
  input: {family: binomial-logit, successes: [0], trials: [1], eta: ['-20'], tau: '1', tau2: '1'}
  facts: {symmetric: false, skew: left}
  values:
    mode: '-2.061153613941849365543571265471137060987e-9'
    mean: '-3.398267768260641641119204759754334785948e-9'
    mean_minus_mode: '-1.337114154318792275575633494283197724961e-9'
    variance: '0.9999999966017322829737858589792587251065'
    skewness: '-3.398267631879698074800914110024667581306e-9'
    excess_kurtosis: '-3.398267432716119129100654958401649738208e-9'
    curvature: '-1.0000000020611536096934951452780250502'
    third_derivative: '-2.061153601196786722259953928469434898341e-9'
    laplace_variance: '0.9999999979388463945548590487179892920968'
    log_likelihood: '-3.398267793877856085809442726362899523754e-9'
    log_likelihood_laplace: '-3.091730421974862612138254095149537648015e-9'
    binomial_constant: '0'
    saturated_log_likelihood: '0'
- id: tiny-mode/eta=25
  kind: group
  digits: 40
  note: The mode is so small that only a relative tolerance sees a wrong sign.
  tags: [hard]
  given: {successes: [1], trials: [1], eta: ['25'], tau: '1'}
  input: {family: binomial-logit, successes: [1], trials: [1], eta: ['25'], tau: '1', tau2: '1'}
  facts: {symmetric: false, skew: right}
  values:
    mode: '1.388794386457827062508371269277267556237e-11'
    mean: '2.289734845412948934234420014983886221286e-11'
    mean_minus_mode: '9.009404589551218717260487457066186650495e-12'
    variance: '0.9999999999771026515481965502555263696154'
    skewness: '2.289734844793780339905513227823447802055e-11'
    excess_kurtosis: '-2.289734843889578929654344056320658603267e-11'
    curvature: '-1.000000000013887943864385395640298035462'
    third_derivative: '1.388794386399964567073203827533066536532e-11'
    laplace_variance: '0.9999999999861120561358074793444796058573'
    log_likelihood: '-2.28973484552925091414919773746092118593e-11'
    log_likelihood_laplace: '-2.083191579691562468382466698373433996178e-11'
    binomial_constant: '0'
    saturated_log_likelihood: '0'
- id: tiny-mode/eta=25/reflected
  kind: group
  digits: 40
  note: The mode is so small that only a relative tolerance sees a wrong sign.
  tags: [hard]
  given: {successes: [0], trials: [1], eta: ['-25'], tau: '1'}
  input: {family: binomial-logit, successes: [0], trials: [1], eta: ['-25'], tau: '1', tau2: '1'}
  facts: {symmetric: false, skew: left}
  values:
    mode: '-1.388794386457827062508371269277267556237e-11'
    mean: '-2.289734845412948934234420014983886221286e-11'
    mean_minus_mode: '-9.009404589551218717260487457066186650495e-12'
    variance: '0.9999999999771026515481965502555263696154'
    skewness: '-2.289734844793780339905513227823447802055e-11'
    excess_kurtosis: '-2.289734843889578929654344056320658603267e-11'
    curvature: '-1.000000000013887943864385395640298035462'
    third_derivative: '-1.388794386399964567073203827533066536532e-11'
    laplace_variance: '0.9999999999861120561358074793444796058573'
    log_likelihood: '-2.28973484552925091414919773746092118593e-11'
    log_likelihood_laplace: '-2.083191579691562468382466698373433996178e-11'
    binomial_constant: '0'
    saturated_log_likelihood: '0'
- id: tiny-mode/eta=35
  kind: group
  digits: 40
  note: The mode is so small that only a relative tolerance sees a wrong sign.
  tags: [hard]
  given: {successes: [1], trials: [1], eta: ['35'], tau: '1'}
  input: {family: binomial-logit, successes: [1], trials: [1], eta: ['35'], tau: '1', tau2: '1'}
  facts: {symmetric: false, skew: right}
  values:
    mode: '6.30511676014698143473954937496671330431e-16'
    mean: '1.03953801167021714962639103107683303825e-15'
    mean_minus_mode: '4.09026335655519006152436093580161707819e-16'
    variance: '0.9999999999999989604619883297876446985547'
    skewness: '1.039538011670204387610470449446851737148e-15'
    excess_kurtosis: '-1.039538011670185750630326446796693895461e-15'
    curvature: '-1.000000000000000630511676014697745928981'
    third_derivative: '6.305116760146969508390341649061381881673e-16'
    laplace_variance: '0.9999999999999993694883239853026516159922'
    log_likelihood: '-1.039538011670219546788863888200763914311e-15'
    log_likelihood_laplace: '-9.457675140220473145971758039611771903739e-16'
    binomial_constant: '0'
    saturated_log_likelihood: '0'
- id: tiny-mode/eta=35/reflected
  kind: group
  digits: 40
  note: The mode is so small that only a relative tolerance sees a wrong sign.
  tags: [hard]
  given: {successes: [0], trials: [1], eta: ['-35'], tau: '1'}
  input: {family: binomial-logit, successes: [0], trials: [1], eta: ['-35'], tau: '1', tau2: '1'}
  facts: {symmetric: false, skew: left}
  values:
    mode: '-6.30511676014698143473954937496671330431e-16'
    mean: '-1.03953801167021714962639103107683303825e-15'
    mean_minus_mode: '-4.09026335655519006152436093580161707819e-16'
    variance: '0.9999999999999989604619883297876446985547'
    skewness: '-1.039538011670204387610470449446851737148e-15'
    excess_kurtosis: '-1.039538011670185750630326446796693895461e-15'
    curvature: '-1.000000000000000630511676014697745928981'
    third_derivative: '-6.305116760146969508390341649061381881673e-16'
    laplace_variance: '0.9999999999999993694883239853026516159922'
    log_likelihood: '-1.039538011670219546788863888200763914311e-15'
    log_likelihood_laplace: '-9.457675140220473145971758039611771903739e-16'
    binomial_constant: '0'
    saturated_log_likelihood: '0'
- id: overflow/eta=400
  kind: group
  digits: 40
  note: exp(eta) overflows a double, or its square does, and the result is NaN or -Inf.
  tags: [extreme]
  given: {successes: [0], trials: [1], eta: ['400'], tau: '1'}
  input: {family: binomial-logit, successes: [0], trials: [1], eta: ['400'], tau: '1', tau2: '1'}
  facts: {symmetric: false, skew: right}
  values:
    mode: '-1'
    mean: '-1'
    mean_minus_mode: '3.377223936271999037114751649035265604262e-174'
    variance: '1'
    skewness: '8.583194649436918709254139802096002880192e-174'
    excess_kurtosis: '-8.583194649436918709254139802096002880192e-174'
    curvature: '-1'
    third_derivative: '5.205970713164919672139388153060737275929e-174'
    laplace_variance: '1'
    log_likelihood: '-399.5'
    log_likelihood_laplace: '-399.5'
    binomial_constant: '0'
    saturated_log_likelihood: '0'
- id: overflow/eta=400/reflected
  kind: group
  digits: 40
  note: exp(eta) overflows a double, or its square does, and the result is NaN or -Inf.
  tags: [extreme]
  given: {successes: [1], trials: [1], eta: ['-400'], tau: '1'}
  input: {family: binomial-logit, successes: [1], trials: [1], eta: ['-400'], tau: '1', tau2: '1'}
  facts: {symmetric: false, skew: left}
  values:
    mode: '1'
    mean: '1'
    mean_minus_mode: '-3.377223936271999037114751649035265604262e-174'
    variance: '1'
    skewness: '-8.583194649436918709254139802096002880192e-174'
    excess_kurtosis: '-8.583194649436918709254139802096002880192e-174'
    curvature: '-1'
    third_derivative: '-5.205970713164919672139388153060737275929e-174'
    laplace_variance: '1'
    log_likelihood: '-399.5'
    log_likelihood_laplace: '-399.5'
    binomial_constant: '0'
    saturated_log_likelihood: '0'
- id: overflow/eta=710
  kind: group
  digits: 40
  note: exp(eta) overflows a double, or its square does, and the result is NaN or -Inf.
  tags: [extreme]
  given: {successes: [0], trials: [1], eta: ['710'], tau: '1'}
  input: {family: binomial-logit, successes: [0], trials: [1], eta: ['710'], tau: '1', tau2: '1'}
  facts: {symmetric: false, skew: right}
  values:
    mode: '-1'
    mean: '-1'
    mean_minus_mode: '7.893515547078827548642021828679881926319e-309'
    variance: '1'
    skewness: '2.00613230533130582038063685321670817112e-308'
    excess_kurtosis: '-2.00613230533130582038063685321670817112e-308'
    curvature: '-1'
    third_derivative: '1.216780750623423065516434670348719978488e-308'
    laplace_variance: '1'
    log_likelihood: '-709.5'
    log_likelihood_laplace: '-709.5'
    binomial_constant: '0'
    saturated_log_likelihood: '0'
- id: overflow/eta=710/reflected
  kind: group
  digits: 40
  note: exp(eta) overflows a double, or its square does, and the result is NaN or -Inf.
  tags: [extreme]
  given: {successes: [1], trials: [1], eta: ['-710'], tau: '1'}
  input: {family: binomial-logit, successes: [1], trials: [1], eta: ['-710'], tau: '1', tau2: '1'}
  facts: {symmetric: false, skew: left}
  values:
    mode: '1'
    mean: '1'
    mean_minus_mode: '-7.893515547078827548642021828679881926319e-309'
    variance: '1'
    skewness: '-2.00613230533130582038063685321670817112e-308'
    excess_kurtosis: '-2.00613230533130582038063685321670817112e-308'
    curvature: '-1'
    third_derivative: '-1.216780750623423065516434670348719978488e-308'
    laplace_variance: '1'
    log_likelihood: '-709.5'
    log_likelihood_laplace: '-709.5'
    binomial_constant: '0'
    saturated_log_likelihood: '0'
- id: overflow/eta=800
  kind: group
  digits: 40
  note: exp(eta) overflows a double, or its square does, and the result is NaN or -Inf.
  tags: [extreme]
  given: {successes: [0], trials: [1], eta: ['800'], tau: '1'}
  input: {family: binomial-logit, successes: [0], trials: [1], eta: ['800'], tau: '1', tau2: '1'}
  facts: {symmetric: false, skew: right}
  values:
    mode: '-1'
    mean: '-1'
    mean_minus_mode: '6.467956604042931265878975678219172297478e-348'
    variance: '1'
    skewness: '1.64382734352799150930488695697585213771e-347'
    excess_kurtosis: '-1.64382734352799150930488695697585213771e-347'
    curvature: '-1'
    third_derivative: '9.970316831236983827169893891539349079619e-348'
    laplace_variance: '1'
    log_likelihood: '-799.5'
    log_likelihood_laplace: '-799.5'
    binomial_constant: '0'
    saturated_log_likelihood: '0'
- id: overflow/eta=800/reflected
  kind: group
  digits: 40
  note: exp(eta) overflows a double, or its square does, and the result is NaN or -Inf.
  tags: [extreme]
  given: {successes: [1], trials: [1], eta: ['-800'], tau: '1'}
  input: {family: binomial-logit, successes: [1], trials: [1], eta: ['-800'], tau: '1', tau2: '1'}
  facts: {symmetric: false, skew: left}
  values:
    mode: '1'
    mean: '1'
    mean_minus_mode: '-6.467956604042931265878975678219172297478e-348'
    variance: '1'
    skewness: '-1.64382734352799150930488695697585213771e-347'
    excess_kurtosis: '-1.64382734352799150930488695697585213771e-347'
    curvature: '-1'
    third_derivative: '-9.970316831236983827169893891539349079619e-348'
    laplace_variance: '1'
    log_likelihood: '-799.5'
    log_likelihood_laplace: '-799.5'
    binomial_constant: '0'
    saturated_log_likelihood: '0'
- id: underflow/eta=5/tau=0.01
  kind: group
  digits: 40
  note: The likelihood is below the least double unless it is kept on the log scale.
  tags: [hard]
  given: {successes: [300], trials: [1000], eta: ['5'], tau: '0.01'}
  input: {family: binomial-logit, successes: [300], trials: [1000], eta: ['5'], tau: '0.01', tau2: '0.0001'}
  facts: {symmetric: false, skew: right}
  values:
    mode: '-0.06928304495866276013559162399449912186382'
    mean: '-0.06928300992735316899608615228190787909561'
    mean_minus_mode: '3.503130959113950547171259124276820333043e-8'
    variance: '0.00009992886575742173740913641437448352346777'
    skewness: '7.008914517708055400243039592034176538257e-6'
    excess_kurtosis: '-6.78999104215076143656944637256759307096e-8'
    curvature: '-10007.11814796024251031180963865044070372'
    third_derivative: '7.016080118940905139739691756881438928388'
    laplace_variance: '0.00009992886915238735932079039987898518591535'
    log_likelihood: '-2875.426804796026744203021961281763860067'
    log_likelihood_laplace: '-2875.426804787531299738757770327950753628'
    binomial_constant: '607.2714962643747649077529139638816694512'
    saturated_log_likelihood: '-3.592805790518698117918049233499016009711'
- id: underflow/eta=5/tau=0.01/reflected
  kind: group
  digits: 40
  note: The likelihood is below the least double unless it is kept on the log scale.
  tags: [hard]
  given: {successes: [700], trials: [1000], eta: ['-5'], tau: '0.01'}
  input: {family: binomial-logit, successes: [700], trials: [1000], eta: ['-5'], tau: '0.01', tau2: '0.0001'}
  facts: {symmetric: false, skew: left}
  values:
    mode: '0.06928304495866276013559162399449912186382'
    mean: '0.06928300992735316899608615228190787909561'
    mean_minus_mode: '-3.503130959113950547171259124276820333043e-8'
    variance: '0.00009992886575742173740913641437448352346777'
    skewness: '-7.008914517708055400243039592034176538257e-6'
    excess_kurtosis: '-6.78999104215076143656944637256759307096e-8'
    curvature: '-10007.11814796024251031180963865044070372'
    third_derivative: '-7.016080118940905139739691756881438928388'
    laplace_variance: '0.00009992886915238735932079039987898518591535'
    log_likelihood: '-2875.426804796026744203021961281763860067'
    log_likelihood_laplace: '-2875.426804787531299738757770327950753628'
    binomial_constant: '607.2714962643747649077529139638816694512'
    saturated_log_likelihood: '-3.592805790518698117918049233499016009711'
- id: underflow/eta=5/tau=0.0625
  kind: group
  digits: 40
  note: The likelihood is below the least double unless it is kept on the log scale.
  tags: [hard]
  given: {successes: [300], trials: [1000], eta: ['5'], tau: '0.0625'}
  input: {family: binomial-logit, successes: [300], trials: [1000], eta: ['5'], tau: '0.0625', tau2: '0.00390625'}
  facts: {symmetric: false, skew: right}
  values:
    mode: '-2.451155626087722991746947225974739831624'
    mean: '-2.45088056282114941893867671065053795796'
    mean_minus_mode: '0.0002750632665735728082705153242018736638672'
    variance: '0.0030933159733582754584644055236271834641'
    skewness: '0.009888076458897190089940207935476066837639'
    excess_kurtosis: '-0.00008987176891915835894218882239489828895971'
    curvature: '-323.2473065446159082518444241556827191017'
    third_derivative: '57.49588763550712837932677133829737793048'
    laplace_variance: '0.003093606597034323414847745936860812660088'
    log_likelihood: '-2021.348162176875770402624882780867168822'
    log_likelihood_laplace: '-2021.348134602751493210577682841210593313'
    binomial_constant: '607.2714962643747649077529139638816694512'
    saturated_log_likelihood: '-3.592805790518698117918049233499016009711'
- id: underflow/eta=5/tau=0.0625/reflected
  kind: group
  digits: 40
  note: The likelihood is below the least double unless it is kept on the log scale.
  tags: [hard]
  given: {successes: [700], trials: [1000], eta: ['-5'], tau: '0.0625'}
  input: {family: binomial-logit, successes: [700], trials: [1000], eta: ['-5'], tau: '0.0625', tau2: '0.00390625'}
  facts: {symmetric: false, skew: left}
  values:
    mode: '2.451155626087722991746947225974739831624'
    mean: '2.45088056282114941893867671065053795796'
    mean_minus_mode: '-0.0002750632665735728082705153242018736638672'
    variance: '0.0030933159733582754584644055236271834641'
    skewness: '-0.009888076458897190089940207935476066837639'
    excess_kurtosis: '-0.00008987176891915835894218882239489828895971'
    curvature: '-323.2473065446159082518444241556827191017'
    third_derivative: '-57.49588763550712837932677133829737793048'
    laplace_variance: '0.003093606597034323414847745936860812660088'
    log_likelihood: '-2021.348162176875770402624882780867168822'
    log_likelihood_laplace: '-2021.348134602751493210577682841210593313'
    binomial_constant: '607.2714962643747649077529139638816694512'
    saturated_log_likelihood: '-3.592805790518698117918049233499016009711'
- id: underflow/eta=8/tau=0.01
  kind: group
  digits: 40
  note: The likelihood is below the least double unless it is kept on the log scale.
  tags: [hard]
  given: {successes: [300], trials: [1000], eta: ['8'], tau: '0.01'}
  input: {family: binomial-logit, successes: [300], trials: [1000], eta: ['8'], tau: '0.01', tau2: '0.0001'}
  facts: {symmetric: false, skew: right}
  values:
    mode: '-0.06996403559167434173289235672228986073472'
    mean: '-0.06996403379547806858594108046267437514339'
    mean_minus_mode: '1.796196273146951276259615485591329964461e-9'
    variance: '0.00009999640480251049076997103285805589971645'
    skewness: '3.592546524813577950904455174783440181035e-7'
    excess_kurtosis: '-3.586924963351098389165949020291205448932e-9'
    curvature: '-10000.35951473938996120330846099385623239'
    third_derivative: '0.3592561446922309396514740500835355674682'
    laplace_variance: '0.00009999640498185230163516278418712437332387'
    log_likelihood: '-4968.588236949380784456309595363034432916'
    log_likelihood_laplace: '-4968.588236948932412134770849065167910938'
    binomial_constant: '607.2714962643747649077529139638816694512'
    saturated_log_likelihood: '-3.592805790518698117918049233499016009711'
- id: underflow/eta=8/tau=0.01/reflected
  kind: group
  digits: 40
  note: The likelihood is below the least double unless it is kept on the log scale.
  tags: [hard]
  given: {successes: [700], trials: [1000], eta: ['-8'], tau: '0.01'}
  input: {family: binomial-logit, successes: [700], trials: [1000], eta: ['-8'], tau: '0.01', tau2: '0.0001'}
  facts: {symmetric: false, skew: left}
  values:
    mode: '0.06996403559167434173289235672228986073472'
    mean: '0.06996403379547806858594108046267437514339'
    mean_minus_mode: '-1.796196273146951276259615485591329964461e-9'
    variance: '0.00009999640480251049076997103285805589971645'
    skewness: '-3.592546524813577950904455174783440181035e-7'
    excess_kurtosis: '-3.586924963351098389165949020291205448932e-9'
    curvature: '-10000.35951473938996120330846099385623239'
    third_derivative: '-0.3592561446922309396514740500835355674682'
    laplace_variance: '0.00009999640498185230163516278418712437332387'
    log_likelihood: '-4968.588236949380784456309595363034432916'
    log_likelihood_laplace: '-4968.588236948932412134770849065167910938'
    binomial_constant: '607.2714962643747649077529139638816694512'
    saturated_log_likelihood: '-3.592805790518698117918049233499016009711'
- id: underflow/eta=8/tau=0.0625
  kind: group
  digits: 40
  note: The likelihood is below the least double unless it is kept on the log scale.
  tags: [hard]
  given: {successes: [300], trials: [1000], eta: ['8'], tau: '0.0625'}
  input: {family: binomial-logit, successes: [300], trials: [1000], eta: ['8'], tau: '0.0625', tau2: '0.00390625'}
  facts: {symmetric: false, skew: right}
  values:
    mode: '-2.714687808286706402016015383934220987029'
    mean: '-2.714651347962775312593633793971262015774'
    mean_minus_mode: '0.00003646032393108942238158996295897125554054'
    variance: '0.003831072953796247545325312969525806170355'
    skewness: '0.001179044914321264369558619826665357070697'
    excess_kurtosis: '-0.00006731455178519824274785702814613700321198'
    curvature: '-261.0145202741246126332953434146022153973'
    third_derivative: '4.963974701267325559909523170973509931218'
    laplace_variance: '0.003831204482224868391962114203608903550071'
    log_likelihood: '-4040.8092369334939542449651442128977138'
    log_likelihood_laplace: '-4040.809228294616376537655693305564953403'
    binomial_constant: '607.2714962643747649077529139638816694512'
    saturated_log_likelihood: '-3.592805790518698117918049233499016009711'
- id: underflow/eta=8/tau=0.0625/reflected
  kind: group
  digits: 40
  note: The likelihood is below the least double unless it is kept on the log scale.
  tags: [hard]
  given: {successes: [700], trials: [1000], eta: ['-8'], tau: '0.0625'}
  input: {family: binomial-logit, successes: [700], trials: [1000], eta: ['-8'], tau: '0.0625', tau2: '0.00390625'}
  facts: {symmetric: false, skew: left}
  values:
    mode: '2.714687808286706402016015383934220987029'
    mean: '2.714651347962775312593633793971262015774'
    mean_minus_mode: '-0.00003646032393108942238158996295897125554054'
    variance: '0.003831072953796247545325312969525806170355'
    skewness: '-0.001179044914321264369558619826665357070697'
    excess_kurtosis: '-0.00006731455178519824274785702814613700321198'
    curvature: '-261.0145202741246126332953434146022153973'
    third_derivative: '-4.963974701267325559909523170973509931218'
    laplace_variance: '0.003831204482224868391962114203608903550071'
    log_likelihood: '-4040.8092369334939542449651442128977138'
    log_likelihood_laplace: '-4040.809228294616376537655693305564953403'
    binomial_constant: '607.2714962643747649077529139638816694512'
    saturated_log_likelihood: '-3.592805790518698117918049233499016009711'
- id: missed-peak/eta=-1/tau=1
  kind: group
  digits: 40
  note: The peak is narrow and far from 0, so quadrature that is not centred on it finds nothing.
  tags: [hard]
  given: {successes: [9000], trials: [10000], eta: ['-1'], tau: '1'}
  input: {family: binomial-logit, successes: [9000], trials: [10000], eta: ['-1'], tau: '1', tau2: '1'}
  facts: {symmetric: false, skew: right}
  values:
    mode: '3.193681068807175638891439718592323935967'
    mean: '3.194123003082594845755811492028337525129'
    mean_minus_mode: '0.0004419342754192068643717734360135891618801'
    variance: '0.001107241435001121654836610508339455100824'
    skewness: '0.02657210350685651762278658148711480918195'
    excess_kurtosis: '0.001610945872982208429263906285911022012604'
    curvature: '-903.5539248951688147767393909425153508579'
    third_derivative: '721.4666460394319890075159716284860752545'
    laplace_variance: '0.001106740806992810031268475966938827942053'
    log_likelihood: '-12.82875955236616111515426029130016122726'
    log_likelihood_laplace: '-12.82884320079964924756636522318694831232'
    binomial_constant: '3246.509513740359086498648557745270717093'
    saturated_log_likelihood: '-4.32022017412330856685172449290867526271'
- id: missed-peak/eta=-1/tau=1/reflected
  kind: group
  digits: 40
  note: The peak is narrow and far from 0, so quadrature that is not centred on it finds nothing.
  tags: [hard]
  given: {successes: [1000], trials: [10000], eta: ['1'], tau: '1'}
  input: {family: binomial-logit, successes: [1000], trials: [10000], eta: ['1'], tau: '1', tau2: '1'}
  facts: {symmetric: false, skew: left}
  values:
    mode: '-3.193681068807175638891439718592323935967'
    mean: '-3.194123003082594845755811492028337525129'
    mean_minus_mode: '-0.0004419342754192068643717734360135891618801'
    variance: '0.001107241435001121654836610508339455100824'
    skewness: '-0.02657210350685651762278658148711480918195'
    excess_kurtosis: '0.001610945872982208429263906285911022012604'
    curvature: '-903.5539248951688147767393909425153508579'
    third_derivative: '-721.4666460394319890075159716284860752545'
    laplace_variance: '0.001106740806992810031268475966938827942053'
    log_likelihood: '-12.82875955236616111515426029130016122726'
    log_likelihood_laplace: '-12.82884320079964924756636522318694831232'
    binomial_constant: '3246.509513740359086498648557745270717093'
    saturated_log_likelihood: '-4.32022017412330856685172449290867526271'
- id: missed-peak/eta=-1/tau=3
  kind: group
  digits: 40
  note: The peak is narrow and far from 0, so quadrature that is not centred on it finds nothing.
  tags: [hard]
  given: {successes: [9000], trials: [10000], eta: ['-1'], tau: '3'}
  input: {family: binomial-logit, successes: [9000], trials: [10000], eta: ['-1'], tau: '3', tau2: '9'}
  facts: {symmetric: false, skew: right}
  values:
    mode: '3.196829969260568193471985174017744871765'
    mean: '3.197274206488370877351278358135368463638'
    mean_minus_mode: '0.0004442372278026838792931841176235918737556'
    variance: '0.001111129048700826053300591609461858170644'
    skewness: '0.02666388156546665017488706638752604586566'
    excess_kurtosis: '0.001621807602070235984475775516106309366984'
    curvature: '-900.3952611581048253671661754886034095485'
    third_derivative: '720.1633632520011823453178829207061143459'
    laplace_variance: '0.001110623348587798808308953044309477255274'
    log_likelihood: '-9.387997599312295920658309297281657242025'
    log_likelihood_laplace: '-9.388081790275683390481781246103920151242'
    binomial_constant: '3246.509513740359086498648557745270717093'
    saturated_log_likelihood: '-4.32022017412330856685172449290867526271'
- id: missed-peak/eta=-1/tau=3/reflected
  kind: group
  digits: 40
  note: The peak is narrow and far from 0, so quadrature that is not centred on it finds nothing.
  tags: [hard]
  given: {successes: [1000], trials: [10000], eta: ['1'], tau: '3'}
  input: {family: binomial-logit, successes: [1000], trials: [10000], eta: ['1'], tau: '3', tau2: '9'}
  facts: {symmetric: false, skew: left}
  values:
    mode: '-3.196829969260568193471985174017744871765'
    mean: '-3.197274206488370877351278358135368463638'
    mean_minus_mode: '-0.0004442372278026838792931841176235918737556'
    variance: '0.001111129048700826053300591609461858170644'
    skewness: '-0.02666388156546665017488706638752604586566'
    excess_kurtosis: '0.001621807602070235984475775516106309366984'
    curvature: '-900.3952611581048253671661754886034095485'
    third_derivative: '-720.1633632520011823453178829207061143459'
    laplace_variance: '0.001110623348587798808308953044309477255274'
    log_likelihood: '-9.387997599312295920658309297281657242025'
    log_likelihood_laplace: '-9.388081790275683390481781246103920151242'
    binomial_constant: '3246.509513740359086498648557745270717093'
    saturated_log_likelihood: '-4.32022017412330856685172449290867526271'
- id: missed-peak/eta=-5/tau=1
  kind: group
  digits: 40
  note: The peak is narrow and far from 0, so quadrature that is not centred on it finds nothing.
  tags: [hard]
  given: {successes: [9000], trials: [10000], eta: ['-5'], tau: '1'}
  input: {family: binomial-logit, successes: [9000], trials: [10000], eta: ['-5'], tau: '1', tau2: '1'}
  facts: {symmetric: false, skew: right}
  values:
    mode: '7.189261908879613799995440874137228675724'
    mean: '7.189701848460057394667005440142289120468'
    mean_minus_mode: '0.000439939580443594671564566005060444743446'
    variance: '0.00110334111169117394777855208599736385968'
    skewness: '0.02649884791541904446160308909438183079841'
    excess_kurtosis: '0.00160317902322218865398863618373229194278'
    curvature: '-906.7462409784242443051526636565360484985'
    third_derivative: '723.2946633928639792516610633193520984667'
    laplace_variance: '0.00110284438446742311999141048511587521279'
    log_likelihood: '-33.59640405502868591227501941443349469842'
    log_likelihood_laplace: '-33.59648738088173558284017523204949093352'
    binomial_constant: '3246.509513740359086498648557745270717093'
    saturated_log_likelihood: '-4.32022017412330856685172449290867526271'
- id: missed-peak/eta=-5/tau=1/reflected
  kind: group
  digits: 40
  note: The peak is narrow and far from 0, so quadrature that is not centred on it finds nothing.
  tags: [hard]
  given: {successes: [1000], trials: [10000], eta: ['5'], tau: '1'}
  input: {family: binomial-logit, successes: [1000], trials: [10000], eta: ['5'], tau: '1', tau2: '1'}
  facts: {symmetric: false, skew: left}
  values:
    mode: '-7.189261908879613799995440874137228675724'
    mean: '-7.189701848460057394667005440142289120468'
    mean_minus_mode: '-0.000439939580443594671564566005060444743446'
    variance: '0.00110334111169117394777855208599736385968'
    skewness: '-0.02649884791541904446160308909438183079841'
    excess_kurtosis: '0.00160317902322218865398863618373229194278'
    curvature: '-906.7462409784242443051526636565360484985'
    third_derivative: '-723.2946633928639792516610633193520984667'
    laplace_variance: '0.00110284438446742311999141048511587521279'
    log_likelihood: '-33.59640405502868591227501941443349469842'
    log_likelihood_laplace: '-33.59648738088173558284017523204949093352'
    binomial_constant: '3246.509513740359086498648557745270717093'
    saturated_log_likelihood: '-4.32022017412330856685172449290867526271'
- id: missed-peak/eta=-5/tau=3
  kind: group
  digits: 40
  note: The peak is narrow and far from 0, so quadrature that is not centred on it finds nothing.
  tags: [hard]
  given: {successes: [9000], trials: [10000], eta: ['-5'], tau: '3'}
  input: {family: binomial-logit, successes: [9000], trials: [10000], eta: ['-5'], tau: '3', tau2: '9'}
  facts: {symmetric: false, skew: right}
  values:
    mode: '7.19633645629397555613557050448854870547'
    mean: '7.196780468864607119513376441792005509259'
    mean_minus_mode: '0.0004440125706315633778059373034568037894223'
    variance: '0.001110690324111454672447669273807353428425'
    skewness: '0.02665565632410896395520431468468121245405'
    excess_kurtosis: '0.001620930578746172137722901123387946538247'
    curvature: '-900.7507215278947827830960511201735163988'
    third_derivative: '720.3676593187063883660086489575692963345'
    laplace_variance: '0.001110185066855959913556412323054816444117'
    log_likelihood: '-11.69778751994670945732894121981137667994'
    log_likelihood_laplace: '-11.69787167441331252311975244081080371331'
    binomial_constant: '3246.509513740359086498648557745270717093'
    saturated_log_likelihood: '-4.32022017412330856685172449290867526271'
- id: missed-peak/eta=-5/tau=3/reflected
  kind: group
  digits: 40
  note: The peak is narrow and far from 0, so quadrature that is not centred on it finds nothing.
  tags: [hard]
  given: {successes: [1000], trials: [10000], eta: ['5'], tau: '3'}
  input: {family: binomial-logit, successes: [1000], trials: [10000], eta: ['5'], tau: '3', tau2: '9'}
  facts: {symmetric: false, skew: left}
  values:
    mode: '-7.19633645629397555613557050448854870547'
    mean: '-7.196780468864607119513376441792005509259'
    mean_minus_mode: '-0.0004440125706315633778059373034568037894223'
    variance: '0.001110690324111454672447669273807353428425'
    skewness: '-0.02665565632410896395520431468468121245405'
    excess_kurtosis: '0.001620930578746172137722901123387946538247'
    curvature: '-900.7507215278947827830960511201735163988'
    third_derivative: '-720.3676593187063883660086489575692963345'
    laplace_variance: '0.001110185066855959913556412323054816444117'
    log_likelihood: '-11.69778751994670945732894121981137667994'
    log_likelihood_laplace: '-11.69787167441331252311975244081080371331'
    binomial_constant: '3246.509513740359086498648557745270717093'
    saturated_log_likelihood: '-4.32022017412330856685172449290867526271'
- id: few-nodes/tau=10
  kind: group
  digits: 40
  note: Even 25 adaptive points miss the long side of this density.
  tags: [hard]
  given: {successes: [10], trials: [10], eta: ['0'], tau: '10', agq: [5, 25, 100]}
  input: {family: binomial-logit, successes: [10], trials: [10], eta: ['0'], tau: '10', tau2: '100'}
  facts: {symmetric: false, skew: right}
  values:
    mode: '5.245185651860719384310154549068290148102'
    mean: '9.761213803478456463812163606426395230719'
    mean_minus_mode: '4.516028151617737079502009057358105082617'
    variance: '31.7640510900784123696466406448722224524'
    skewness: '1.021538683177817998302779815138590800594'
    excess_kurtosis: '1.058955552549973747349579460426835789344'
    curvature: '-0.06217673679338233824580171356861032154773'
    third_derivative: '0.05162938345100321360361807218316092291479'
    laplace_variance: '16.08318563457375078036565611652380616333'
    log_likelihood: '-0.9423973890961328044121239663858237232373'
    log_likelihood_laplace: '-1.103847677039874877620146215096377612244'
    log_likelihood_agq[5]: '-0.9960505242670700128023324628694934286207'
    log_likelihood_agq[25]: '-0.9379684171333589466822684825357993855432'
    log_likelihood_agq[100]: '-0.9423904367028957188853236628922854078388'
    binomial_constant: '0'
    saturated_log_likelihood: '0'
- id: few-nodes/tau=10/reflected
  kind: group
  digits: 40
  note: Even 25 adaptive points miss the long side of this density.
  tags: [hard]
  given: {successes: [0], trials: [10], eta: ['0'], tau: '10', agq: [5, 25, 100]}
  input: {family: binomial-logit, successes: [0], trials: [10], eta: ['0'], tau: '10', tau2: '100'}
  facts: {symmetric: false, skew: left}
  values:
    mode: '-5.245185651860719384310154549068290148102'
    mean: '-9.761213803478456463812163606426395230719'
    mean_minus_mode: '-4.516028151617737079502009057358105082617'
    variance: '31.7640510900784123696466406448722224524'
    skewness: '-1.021538683177817998302779815138590800594'
    excess_kurtosis: '1.058955552549973747349579460426835789344'
    curvature: '-0.06217673679338233824580171356861032154773'
    third_derivative: '-0.05162938345100321360361807218316092291479'
    laplace_variance: '16.08318563457375078036565611652380616333'
    log_likelihood: '-0.9423973890961328044121239663858237232373'
    log_likelihood_laplace: '-1.103847677039874877620146215096377612244'
    log_likelihood_agq[5]: '-0.9960505242670700128023324628694934286207'
    log_likelihood_agq[25]: '-0.9379684171333589466822684825357993855432'
    log_likelihood_agq[100]: '-0.9423904367028957188853236628922854078388'
    binomial_constant: '0'
    saturated_log_likelihood: '0'
- id: few-nodes/tau=30
  kind: group
  digits: 40
  note: Even 25 adaptive points miss the long side of this density.
  tags: [hard]
  given: {successes: [10], trials: [10], eta: ['0'], tau: '30', agq: [5, 25, 100]}
  input: {family: binomial-logit, successes: [10], trials: [10], eta: ['0'], tau: '30', tau2: '900'}
  facts: {symmetric: false, skew: right}
  values:
    mode: '7.138661116887961236903595975342286658904'
    mean: '25.73910662838071305837012658611014499753'
    mean_minus_mode: '18.60044551149275182146653061076785833863'
    variance: '310.1387858909721883792467568733254381609'
    skewness: '1.021606165639260618733519160950104701208'
    excess_kurtosis: '0.9606387753075880789326078858718564132304'
    curvature: '-0.009036665378944430007156392268304053878138'
    third_derivative: '0.007912981413148526196457894858837425803021'
    laplace_variance: '110.6602887310639447605528947324612105367'
    log_likelihood: '-0.7711563811014255397308887117425327371268'
    log_likelihood_laplace: '-1.084211230590976624576758115548637749107'
    log_likelihood_agq[5]: '-0.8207970207375961078443662756663713986413'
    log_likelihood_agq[25]: '-0.8011085606414138457645067406096888313484'
    log_likelihood_agq[100]: '-0.771309958149339820421419027975430201433'
    binomial_constant: '0'
    saturated_log_likelihood: '0'
- id: few-nodes/tau=30/reflected
  kind: group
  digits: 40
  note: Even 25 adaptive points miss the long side of this density.
  tags: [hard]
  given: {successes: [0], trials: [10], eta: ['0'], tau: '30', agq: [5, 25, 100]}
  input: {family: binomial-logit, successes: [0], trials: [10], eta: ['0'], tau: '30', tau2: '900'}
  facts: {symmetric: false, skew: left}
  values:
    mode: '-7.138661116887961236903595975342286658904'
    mean: '-25.73910662838071305837012658611014499753'
    mean_minus_mode: '-18.60044551149275182146653061076785833863'
    variance: '310.1387858909721883792467568733254381609'
    skewness: '-1.021606165639260618733519160950104701208'
    excess_kurtosis: '0.9606387753075880789326078858718564132304'
    curvature: '-0.009036665378944430007156392268304053878138'
    third_derivative: '-0.007912981413148526196457894858837425803021'
    laplace_variance: '110.6602887310639447605528947324612105367'
    log_likelihood: '-0.7711563811014255397308887117425327371268'
    log_likelihood_laplace: '-1.084211230590976624576758115548637749107'
    log_likelihood_agq[5]: '-0.8207970207375961078443662756663713986413'
    log_likelihood_agq[25]: '-0.8011085606414138457645067406096888313484'
    log_likelihood_agq[100]: '-0.771309958149339820421419027975430201433'
    binomial_constant: '0'
    saturated_log_likelihood: '0'
- id: few-nodes-marginal/tau=10
  kind: marginal
  digits: 40
  note: A plain Gauss-Hermite rule has too few nodes where the logistic curve rises.
  tags: [hard]
  given: {eta: '1', tau: '10', beta1: '1'}
  input: {family: binomial-logit, eta: '1', tau: '10', tau2: '100', beta1: '1'}
  facts: {}
  values:
    marginal_probability: '0.5391962666558191456066862245771177537549'
    marginal_logit: '0.1571074244919711378473920043235850362309'
    shift: '-0.8428925755080288621526079956764149637691'
    slope_factor: '0.1572457909981088625681958900786296214215'
    slope: '0.1572457909981088625681958900786296214215'
    conditional_probability: '0.7310585786300048792511592418218362743651'
    probability_variance: '0.2093937890802612593275285886884485564281'
    taylor_probability: '-3.811828805017415592872821468076280031787'
    taylor_shift: '-23.10585786300048792511592418218362743651'
    taylor_logit: '-22.10585786300048792511592418218362743651'
    taylor_slope_factor: '-18.66119332414818525374247335859090256223'
    taylor_slope: '-18.66119332414818525374247335859090256223'
    taylor_probability_error: '-4.351025071673234738479507692653397785542'
    taylor_shift_error: '-22.26296528749245906296331618650721247275'
    taylor_logit_error: '-22.26296528749245906296331618650721247275'
    taylor_slope_factor_error: '-18.81843911514629411631066924866953218365'
    taylor_slope_error: '-18.81843911514629411631066924866953218365'
- id: few-nodes-marginal/tau=20
  kind: marginal
  digits: 40
  note: A plain Gauss-Hermite rule has too few nodes where the logistic curve rises.
  tags: [hard]
  given: {eta: '1', tau: '20', beta1: '1'}
  input: {family: binomial-logit, eta: '1', tau: '20', tau2: '400', beta1: '1'}
  facts: {}
  values:
    marginal_probability: '0.5198575769848538747910392735548574634129'
    marginal_logit: '0.07947210914115236160989394297702250927593'
    shift: '-0.9205278908588476383901060570229774907241'
    slope_factor: '0.07949005423844021078373051812315956178247'
    slope: '0.07949005423844021078373051812315956178247'
    conditional_probability: '0.7310585786300048792511592418218362743651'
    probability_variance: '0.2297645078622492932565510529968191537071'
    taylor_probability: '-17.44049095595967700924476359777062895025'
    taylor_shift: '-92.42343145200195170046369672873450974606'
    taylor_logit: '-91.42343145200195170046369672873450974606'
    taylor_slope_factor: '-77.64477329659274101496989343436361024891'
    taylor_slope: '-77.64477329659274101496989343436361024891'
    taylor_probability_error: '-17.96034853294453088403580287132548641366'
    taylor_shift_error: '-91.50290356114310406207359067171153225533'
    taylor_logit_error: '-91.50290356114310406207359067171153225533'
    taylor_slope_factor_error: '-77.72426335083118122575362395248676981069'
    taylor_slope_error: '-77.72426335083118122575362395248676981069'
- id: few-nodes-marginal/tau=50
  kind: marginal
  digits: 40
  note: A plain Gauss-Hermite rule has too few nodes where the logistic curve rises.
  tags: [hard]
  given: {eta: '1', tau: '50', beta1: '1'}
  input: {family: binomial-logit, eta: '1', tau: '50', tau2: '2500', beta1: '1'}
  facts: {}
  values:
    marginal_probability: '0.5079730721333025706948062593935310673253'
    marginal_logit: '0.03189499213094509916542528853522539839256'
    shift: '-0.9681050078690549008345747114647746016074'
    slope_factor: '0.03189615257659586155336969870882531330987'
    slope: '0.03189615257659586155336969870882531330987'
    conditional_probability: '0.7310585786300048792511592418218362743651'
    probability_variance: '0.2419644196111757941964177705097810104728'
    taylor_probability: '-112.8411260125555069238483585056310713794'
    taylor_shift: '-577.6464465750121981278981045545906859129'
    taylor_logit: '-576.6464465750121981278981045545906859129'
    taylor_slope_factor: '-490.5298331037046313435618339647725640557'
    taylor_slope: '-490.5298331037046313435618339647725640557'
    taylor_probability_error: '-113.3490990846888094945431647650246024468'
    taylor_shift_error: '-576.6783415671431432270635298431259113113'
    taylor_logit_error: '-576.6783415671431432270635298431259113113'
    taylor_slope_factor_error: '-490.561729256281227205115203663481389369'
    taylor_slope_error: '-490.561729256281227205115203663481389369'
- id: dropped-constant/tau=0.5
  kind: group
  digits: 40
  note: Binomial rows show a dropped binomial coefficient or a subtracted saturated likelihood; 0/1 rows hide both.
  tags: [ordinary]
  given: {successes: [2, 3, 4], trials: [14, 12, 9], eta: ['-1.5', '-2.25', '-0.5'], tau: '0.5', agq: [1, 9, 25]}
  input: {family: binomial-logit, successes: [2, 3, 4], trials: [14, 12, 9], eta: ['-1.5', '-2.25', '-0.5'], tau: '0.5', tau2: '0.25'}
  facts: {symmetric: false, skew: left}
  values:
    mode: '0.2003115736731143452915757278315951530987'
    mean: '0.1867027952192082791512298011545944146553'
    mean_minus_mode: '-0.01360877845390606614034592667700073844345'
    variance: '0.1033949269759978251263150826280174829654'
    skewness: '-0.08466462203556421116518231585761320696693'
    excess_kurtosis: '0.02691902187580348518489820157925747907287'
    curvature: '-9.769648432941300578984207861807808070902'
    third_derivative: '-2.610291445409951723081795677623767965043'
    laplace_variance: '0.1023578286223893175866718447301961602877'
    log_likelihood: '-5.54996961192466105523305566538912023821'
    log_likelihood_laplace: '-5.552208594328889916974206981301355676047'
    log_likelihood_agq[1]: '-5.552208594328889916974206981301355676047'
    log_likelihood_agq[9]: '-5.54996961509369774909422006008226457414'
    log_likelihood_agq[25]: '-5.549969611924661055338023523408515625801'
    binomial_constant: '14.74076895982068957596908267786257611695'
    saturated_log_likelihood: '-3.931535421018646985985251839276131058702'
- id: dropped-constant/tau=1
  kind: group
  digits: 40
  note: Binomial rows show a dropped binomial coefficient or a subtracted saturated likelihood; 0/1 rows hide both.
  tags: [ordinary]
  given: {successes: [2, 3, 4], trials: [14, 12, 9], eta: ['-1.5', '-2.25', '-0.5'], tau: '1', agq: [1, 9, 25]}
  input: {family: binomial-logit, successes: [2, 3, 4], trials: [14, 12, 9], eta: ['-1.5', '-2.25', '-0.5'], tau: '1', tau2: '1'}
  facts: {symmetric: false, skew: left}
  values:
    mode: '0.2876210733032053554593184764315435838286'
    mean: '0.2612226464838180271000518247087246609773'
    mean_minus_mode: '-0.0263984268193873283592666517228189228513'
    variance: '0.1468355662319778345685443665464783221769'
    skewness: '-0.1413983675368547818726208849978924447574'
    excess_kurtosis: '0.07420487526600378843680706319773653076605'
    curvature: '-6.995120577977197942501907217293473173641'
    third_derivative: '-2.551766975594347600073749322918505733268'
    laplace_variance: '0.1429567923601358839934980073574400601794'
    log_likelihood: '-5.98587130143957108066087943052797655986'
    log_likelihood_laplace: '-5.991757966545730523853637908700173365317'
    log_likelihood_agq[1]: '-5.991757966545730523853637908700173365317'
    log_likelihood_agq[9]: '-5.985871493356508867406950042309755769123'
    log_likelihood_agq[25]: '-5.985871301439580504395398039140952595298'
    binomial_constant: '14.74076895982068957596908267786257611695'
    saturated_log_likelihood: '-3.931535421018646985985251839276131058702'
- id: dropped-constant/tau=2
  kind: group
  digits: 40
  note: Binomial rows show a dropped binomial coefficient or a subtracted saturated likelihood; 0/1 rows hide both.
  tags: [ordinary]
  given: {successes: [2, 3, 4], trials: [14, 12, 9], eta: ['-1.5', '-2.25', '-0.5'], tau: '2', agq: [1, 9, 25]}
  input: {family: binomial-logit, successes: [2, 3, 4], trials: [14, 12, 9], eta: ['-1.5', '-2.25', '-0.5'], tau: '2', tau2: '4'}
  facts: {symmetric: false, skew: left}
  values:
    mode: '0.3219230316792837691242234819377185224476'
    mean: '0.2897029602659125432065418964980807049712'
    mean_minus_mode: '-0.03222007141337122591768158543963781747638'
    variance: '0.1637223796541617122680360730250443101859'
    skewness: '-0.1661432914998062627689331785336780986457'
    excess_kurtosis: '0.102542965278687632508124311129575386618'
    curvature: '-6.332184140635115498336145641048932950497'
    third_derivative: '-2.524092573098392366056030581764361654365'
    laplace_variance: '0.1579233922751495356886816291611604882278'
    log_likelihood: '-6.592515979713221385829341961155893810544'
    log_likelihood_laplace: '-6.600390855662153416267887468590957231039'
    log_likelihood_agq[1]: '-6.600390855662153416267887468590957231039'
    log_likelihood_agq[9]: '-6.592516658001774981553037490723065878305'
    log_likelihood_agq[25]: '-6.592515979713628659257258905314153903678'
    binomial_constant: '14.74076895982068957596908267786257611695'
    saturated_log_likelihood: '-3.931535421018646985985251839276131058702'
- id: dropped-constant-one-row/successes=4
  kind: group
  digits: 40
  note: The same fault in a single row.
  tags: [ordinary]
  given: {successes: [4], trials: [30], eta: ['-1.5'], tau: '0.75', agq: [25]}
  input: {family: binomial-logit, successes: [4], trials: [30], eta: ['-1.5'], tau: '0.75', tau2: '0.5625'}
  facts: {symmetric: false, skew: left}
  values:
    mode: '-0.249455538155098592727147622643828800071'
    mean: '-0.2919973459807656861941076732685739607504'
    mean_minus_mode: '-0.04254180782566709346696005062474516067936'
    variance: '0.1842816196611503335666662967949059918714'
    skewness: '-0.1976047792485832931905444777871353799655'
    excess_kurtosis: '0.08558231909531400382090478890801878471171'
    curvature: '-5.563104839548638839592118177388232712433'
    third_derivative: '-2.663992935753492686315310759215249589404'
    laplace_variance: '0.1797557351231106328017968927755611978226'
    log_likelihood: '-2.209499871332481044519210136299080057049'
    log_likelihood_laplace: '-2.214194602668482946103698075521952901511'
    log_likelihood_agq[25]: '-2.209499871332482045304717754700899856228'
    binomial_constant: '10.2184807574802167810751198197988560886'
    saturated_log_likelihood: '-1.561753259346348823745415318131554239354'
- id: dropped-constant-one-row/successes=15
  kind: group
  digits: 40
  note: The same fault in a single row.
  tags: [ordinary]
  given: {successes: [15], trials: [30], eta: ['-1.5'], tau: '0.75', agq: [25]}
  input: {family: binomial-logit, successes: [15], trials: [30], eta: ['-1.5'], tau: '0.75', tau2: '0.5625'}
  facts: {symmetric: false, skew: left}
  values:
    mode: '1.210961644858471491150925589453650404298'
    mean: '1.204606817609480538764139975449553514581'
    mean_minus_mode: '-0.006354827248990952386785614004096889717826'
    variance: '0.1120458129488625165871329247377800618284'
    skewness: '-0.03862472715174126277910968887235045251932'
    excess_kurtosis: '0.04569861155287953397410282305176087796825'
    curvature: '-9.123289878616669252136087081194738639179'
    third_derivative: '-1.05423803448410909930676780297053575376'
    laplace_variance: '0.1096095830895188333693805408813040743954'
    log_likelihood: '-4.362711172812743666510260036809780091815'
    log_likelihood_laplace: '-4.36814903305184147169863506367625527188'
    log_likelihood_agq[25]: '-4.362711172812743668318572005815931688487'
    binomial_constant: '18.85969358114838125330876520683703311789'
    saturated_log_likelihood: '-1.93472183564997802920819843690826392438'
- id: curvature-as-variance
  kind: group
  digits: 40
  note: The inverse curvature at the mode is well below the variance of a skewed density.
  tags: [hard]
  given: {successes: [1], trials: [1], eta: ['0'], tau: '10'}
  input: {family: binomial-logit, successes: [1], trials: [1], eta: ['0'], tau: '10', tau2: '100'}
  facts: {symmetric: false, skew: right}
  values:
    mode: '3.359275045369593541052674833834732749537'
    mean: '7.851912021872815383691292395710914450635'
    mean_minus_mode: '4.492636976503221842638617561876181701098'
    variance: '38.34747760076915635159942107617498600458'
    skewness: '0.8740313970028818595446239357334464582206'
    excess_kurtosis: '0.7366512724892121261207275965873306124865'
    curvature: '-0.04246427757065164693616280167982843409565'
    third_derivative: '0.03028314882047080915124567211911746077072'
    laplace_variance: '23.54920552542569093729405528155474084256'
    log_likelihood: '-0.6931471805599453094172321214581765680755'
    log_likelihood_laplace: '-0.8136326452545906616806841833643389111259'
    binomial_constant: '0'
    saturated_log_likelihood: '0'
- id: curvature-as-variance/reflected
  kind: group
  digits: 40
  note: The inverse curvature at the mode is well below the variance of a skewed density.
  tags: [hard]
  given: {successes: [0], trials: [1], eta: ['0'], tau: '10'}
  input: {family: binomial-logit, successes: [0], trials: [1], eta: ['0'], tau: '10', tau2: '100'}
  facts: {symmetric: false, skew: left}
  values:
    mode: '-3.359275045369593541052674833834732749537'
    mean: '-7.851912021872815383691292395710914450635'
    mean_minus_mode: '-4.492636976503221842638617561876181701098'
    variance: '38.34747760076915635159942107617498600458'
    skewness: '-0.8740313970028818595446239357334464582206'
    excess_kurtosis: '0.7366512724892121261207275965873306124865'
    curvature: '-0.04246427757065164693616280167982843409565'
    third_derivative: '-0.03028314882047080915124567211911746077072'
    laplace_variance: '23.54920552542569093729405528155474084256'
    log_likelihood: '-0.6931471805599453094172321214581765680755'
    log_likelihood_laplace: '-0.8136326452545906616806841833643389111259'
    binomial_constant: '0'
    saturated_log_likelihood: '0'
- id: curvature-as-variance/tau=2
  kind: group
  digits: 40
  note: The same gap under ordinary priors.
  tags: [ordinary]
  given: {successes: [0], trials: [2], eta: ['0'], tau: '2'}
  input: {family: binomial-logit, successes: [0], trials: [2], eta: ['0'], tau: '2', tau2: '4'}
  facts: {symmetric: false, skew: left}
  values:
    mode: '-1.481548786124616977863846506242797544161'
    mean: '-1.737668803178960497025703070541458620314'
    mean_minus_mode: '-0.256120017054343519161856564298661076153'
    variance: '2.023602054192329420305815583367120497205'
    skewness: '-0.3069908948401703373194664533647777297148'
    excess_kurtosis: '0.2357782003362377291331899257318828830462'
    curvature: '-0.5517938588540503050736531665481795530484'
    third_derivative: '-0.1900132775427797502503880432268493092861'
    laplace_variance: '1.812270984814458396061164460730874992368'
    log_likelihood: '-1.053905815427298140470597505949092372883'
    log_likelihood_laplace: '-1.079839633676412626247408011932770735591'
    binomial_constant: '0'
    saturated_log_likelihood: '0'
- id: curvature-as-variance/tau=3
  kind: group
  digits: 40
  note: The same gap under ordinary priors.
  tags: [ordinary]
  given: {successes: [0], trials: [2], eta: ['0'], tau: '3'}
  input: {family: binomial-logit, successes: [0], trials: [2], eta: ['0'], tau: '3', tau2: '9'}
  facts: {symmetric: false, skew: left}
  values:
    mode: '-2.051044284296967716051754437583430740059'
    mean: '-2.683392669671993794247167841311144547384'
    mean_minus_mode: '-0.6323483853750260781954134037277138073256'
    variance: '3.832187225163562010556389200539812110001'
    skewness: '-0.5311648489098711562113578311171366852813'
    excess_kurtosis: '0.4214894458483280451248833077463000243622'
    curvature: '-0.3130371263036923355540890004775956610234'
    third_derivative: '-0.1559083263801805147604597118508642870629'
    laplace_variance: '3.194509264149876013815530360493550248357'
    log_likelihood: '-0.9540910067398944833142282900657735708343'
    log_likelihood_laplace: '-0.9935625020450582049973274640988186692623'
    binomial_constant: '0'
    saturated_log_likelihood: '0'
- id: median-as-mean
  kind: marginal
  digits: 40
  note: expit(eta) is the median of the probability, and far below its mean.
  tags: [ordinary]
  given: {eta: '-4', tau: '2', beta1: '1'}
  input: {family: binomial-logit, eta: '-4', tau: '2', tau2: '4', beta1: '1'}
  facts: {}
  values:
    marginal_probability: '0.06766764161830634594699974748624220170382'
    marginal_logit: '-2.623081260399663899249103869954624686664'
    shift: '1.376918739600336100750896130045375313336'
    slope_factor: '0.7477454138875987696654622286428227482427'
    slope: '0.7477454138875987696654622286428227482427'
    conditional_probability: '0.01798620996209155802679313794953842487249'
    probability_variance: '0.01591442195281270322489289859550515661156'
    taylor_probability: '0.05204088181886981831985170779712975481268'
    taylor_shift: '1.92805516015163376789282744820184630051'
    taylor_logit: '-2.07194483984836623210717255179815369949'
    taylor_slope_factor: '0.9293491751468355343137523441389452076879'
    taylor_slope: '0.9293491751468355343137523441389452076879'
    taylor_probability_error: '-0.01562675979943652762714803968911244689113'
    taylor_shift_error: '0.5511364205512976671419313181564709871737'
    taylor_logit_error: '0.5511364205512976671419313181564709871737'
    taylor_slope_factor_error: '0.1816037612592367646482901154961224594452'
    taylor_slope_error: '0.1816037612592367646482901154961224594452'
- id: median-as-mean/reflected
  kind: marginal
  digits: 40
  note: expit(eta) is the median of the probability, and far below its mean.
  tags: [ordinary]
  given: {eta: '4', tau: '2', beta1: '1'}
  input: {family: binomial-logit, eta: '4', tau: '2', tau2: '4', beta1: '1'}
  facts: {}
  values:
    marginal_probability: '0.9323323583816936540530002525137577982962'
    marginal_logit: '2.623081260399663899249103869954624686664'
    shift: '-1.376918739600336100750896130045375313336'
    slope_factor: '0.7477454138875987696654622286428227482427'
    slope: '0.7477454138875987696654622286428227482427'
    conditional_probability: '0.9820137900379084419732068620504615751275'
    probability_variance: '0.01591442195281270322489289859550515661156'
    taylor_probability: '0.9479591181811301816801482922028702451873'
    taylor_shift: '-1.92805516015163376789282744820184630051'
    taylor_logit: '2.07194483984836623210717255179815369949'
    taylor_slope_factor: '0.9293491751468355343137523441389452076879'
    taylor_slope: '0.9293491751468355343137523441389452076879'
    taylor_probability_error: '0.01562675979943652762714803968911244689113'
    taylor_shift_error: '-0.5511364205512976671419313181564709871737'
    taylor_logit_error: '-0.5511364205512976671419313181564709871737'
    taylor_slope_factor_error: '0.1816037612592367646482901154961224594452'
    taylor_slope_error: '0.1816037612592367646482901154961224594452'
- id: taylor-out-of-range
  kind: marginal
  digits: 40
  note: The second-order approximation nearly doubles the marginal probability.
  tags: [ordinary]
  given: {eta: '-1.5', tau: '3', beta1: '1'}
  input: {family: binomial-logit, eta: '-1.5', tau: '3', tau2: '9', beta1: '1'}
  facts: {}
  values:
    marginal_probability: '0.3330266109737588569139105163896439982619'
    marginal_logit: '-0.6945277489856605247255426032288181828109'
    shift: '0.8054722510143394752744573967711818171891'
    slope_factor: '0.4703369303670254522540432959309417055184'
    slope: '0.4703369303670254522540432959309417055184'
    conditional_probability: '0.1824255238063563403927828213437517524538'
    probability_variance: '0.1176487013640876359594358143767586547432'
    taylor_probability: '0.6087114813377433720012868231019602445642'
    taylor_shift: '2.858170285742792936464954607906234227916'
    taylor_logit: '1.358170285742792936464954607906234227916'
    taylor_slope_factor: '-0.3423180686329957085138006939061022704664'
    taylor_slope: '-0.3423180686329957085138006939061022704664'
    taylor_probability_error: '0.2756848703639845150873763067123162463022'
    taylor_shift_error: '2.052698034728453461190497211135052410727'
    taylor_logit_error: '2.052698034728453461190497211135052410727'
    taylor_slope_factor_error: '-0.8126549990000211607678439898370439759847'
    taylor_slope_error: '-0.8126549990000211607678439898370439759847'
- id: taylor-out-of-range/reflected
  kind: marginal
  digits: 40
  note: The second-order approximation nearly doubles the marginal probability.
  tags: [ordinary]
  given: {eta: '1.5', tau: '3', beta1: '1'}
  input: {family: binomial-logit, eta: '1.5', tau: '3', tau2: '9', beta1: '1'}
  facts: {}
  values:
    marginal_probability: '0.6669733890262411430860894836103560017381'
    marginal_logit: '0.6945277489856605247255426032288181828109'
    shift: '-0.8054722510143394752744573967711818171891'
    slope_factor: '0.4703369303670254522540432959309417055184'
    slope: '0.4703369303670254522540432959309417055184'
    conditional_probability: '0.8175744761936436596072171786562482475462'
    probability_variance: '0.1176487013640876359594358143767586547432'
    taylor_probability: '0.3912885186622566279987131768980397554358'
    taylor_shift: '-2.858170285742792936464954607906234227916'
    taylor_logit: '-1.358170285742792936464954607906234227916'
    taylor_slope_factor: '-0.3423180686329957085138006939061022704664'
    taylor_slope: '-0.3423180686329957085138006939061022704664'
    taylor_probability_error: '-0.2756848703639845150873763067123162463022'
    taylor_shift_error: '-2.052698034728453461190497211135052410727'
    taylor_logit_error: '-2.052698034728453461190497211135052410727'
    taylor_slope_factor_error: '-0.8126549990000211607678439898370439759847'
    taylor_slope_error: '-0.8126549990000211607678439898370439759847'
- id: approximation-as-exact/tau=2
  kind: group
  digits: 40
  note: On a concordant pair, Laplace's formula and a short rule are both visibly off.
  tags: [ordinary]
  given: {successes: [1, 1], trials: [1, 1], eta: ['-0.5', '0.5'], tau: '2', agq: [3, 5, 25]}
  input: {family: binomial-logit, successes: [1, 1], trials: [1, 1], eta: ['-0.5', '0.5'], tau: '2', tau2: '4'}
  facts: {symmetric: false, skew: right}
  values:
    mode: '1.523917804992404755952783782196312581883'
    mean: '1.763023521809524202537787289485537682009'
    mean_minus_mode: '0.2391057168171194465850035072892251001262'
    variance: '2.035822501106661414417448716612697317891'
    skewness: '0.2909393443029873064902127004228111430443'
    excess_kurtosis: '0.2257040745887587695823077921228836395086'
    curvature: '-0.5475212089673316746540426035921174822661'
    third_derivative: '0.1706949575940672854881599883803566059425'
    laplace_variance: '1.826413266960158730255191641450943912743'
    log_likelihood: '-1.087142321202191518979213844210280584327'
    log_likelihood_laplace: '-1.113252841807064476073348956418241745477'
    log_likelihood_agq[3]: '-1.094157116707895592242657138079456373393'
    log_likelihood_agq[5]: '-1.088263669359796613008263304118273796062'
    log_likelihood_agq[25]: '-1.087142319766082459021013204554810808231'
    binomial_constant: '0'
    saturated_log_likelihood: '0'
- id: approximation-as-exact/tau=3
  kind: group
  digits: 40
  note: On a concordant pair, Laplace's formula and a short rule are both visibly off.
  tags: [ordinary]
  given: {successes: [1, 1], trials: [1, 1], eta: ['-0.5', '0.5'], tau: '3', agq: [3, 5, 25]}
  input: {family: binomial-logit, successes: [1, 1], trials: [1, 1], eta: ['-0.5', '0.5'], tau: '3', tau2: '9'}
  facts: {symmetric: false, skew: right}
  values:
    mode: '2.112046452526964840350430229678673012442'
    mean: '2.718693842674935161549993027517013287769'
    mean_minus_mode: '0.6066473901479703211995627978383402753264'
    variance: '3.836632325515459021032227800727331762431'
    skewness: '0.5167147548548038293917167304054030009458'
    excess_kurtosis: '0.413274495435382775418348928995646167592'
    curvature: '-0.3134516247871419403766622459418641111551'
    third_derivative: '0.1475160498555171087931855741140298975372'
    laplace_variance: '3.190284946454107115724045860535233231354'
    log_likelihood: '-0.9776810568024845725430990152109313848425'
    log_likelihood_laplace: '-1.019079816049328364450300602704040411436'
    log_likelihood_agq[3]: '-0.99994349594718848504205973873661347465'
    log_likelihood_agq[5]: '-0.9837595117206221064082490625113099628072'
    log_likelihood_agq[25]: '-0.9776811302493666016037529238819727859901'
    binomial_constant: '0'
    saturated_log_likelihood: '0'
