format: 1
suite: reference
title: Values computed independently
cases:
- id: one-success
  kind: group
  digits: 40
  tags: [ordinary]
  given: {successes: [1], trials: [1], eta: ['0'], tau: '1'}
  input: {family: binomial-logit, successes: [1], trials: [1], eta: ['0'], tau: '1', tau2: '1'}
  facts: {symmetric: false, skew: right}
  values:
    mode: '0.4010581375415470356506253750064566290956'
    mean: '0.4132419282838140745247016574361976811526'
    mean_minus_mode: '0.01218379074226703887407628242974105205696'
    variance: '0.8292311087082750652192027780142273601644'
    skewness: '0.02164538291663305585016653694818046430438'
    excess_kurtosis: '0.04552873496401192388441972432922564189157'
    curvature: '-1.240210507853252575925527391614445200939'
    third_derivative: '0.04753375005818330402312086006553638763368'
    laplace_variance: '0.8063147293687698778376843801885122174229'
    log_likelihood: '-0.6931471805599453094172321214581765680755'
    log_likelihood_laplace: '-0.7006551228897814643213715204575155462559'
    binomial_constant: '0'
    saturated_log_likelihood: '0'
- id: newton-cycles
  kind: group
  digits: 40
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
- id: sparse-wide
  kind: group
  digits: 40
  tags: [hard]
  given: {successes: [0], trials: [2], eta: ['-1'], tau: '8'}
  input: {family: binomial-logit, successes: [0], trials: [2], eta: ['-1'], tau: '8', tau2: '64'}
  facts: {symmetric: false, skew: left}
  values:
    mode: '-2.800214664101867722766067639224495196081'
    mean: '-6.270028897600376998469191934497349399399'
    mean_minus_mode: '-3.469814233498509275703124295272854203318'
    variance: '24.59910489561257940999725082046858755075'
    skewness: '-0.8764745296945269714463924614603218969607'
    excess_kurtosis: '0.7201620139619398525251162430596914913553'
    curvature: '-0.05842117612792821443309211697971792658826'
    third_derivative: '-0.04092369987853898201121510781991489832056'
    laplace_variance: '17.11708093329450266281713193198777875886'
    log_likelihood: '-0.6926668010920730039262538767708055040857'
    log_likelihood_laplace: '-0.7649015482720041606501852198328974164195'
    binomial_constant: '0'
    saturated_log_likelihood: '0'
- id: off-centre-peak
  kind: group
  digits: 40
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
- id: far-mode
  kind: group
  digits: 40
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
- id: clamped-probability
  kind: group
  digits: 40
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
- id: tiny-mode
  kind: group
  digits: 40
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
- id: overflowing-odds
  kind: group
  digits: 40
  tags: [extreme]
  given: {successes: [0], trials: [1], eta: ['300'], tau: '1'}
  input: {family: binomial-logit, successes: [0], trials: [1], eta: ['300'], tau: '1', tau2: '1'}
  facts: {symmetric: false, skew: right}
  values:
    mode: '-1'
    mean: '-1'
    mean_minus_mode: '9.078373554844524421622859365254388307959e-131'
    variance: '1'
    skewness: '2.307263266869591659460069655228385214485e-130'
    excess_kurtosis: '-2.307263266869591659460069655228385214485e-130'
    curvature: '-1'
    third_derivative: '1.399425911385139217297783718702946383689e-130'
    laplace_variance: '1'
    log_likelihood: '-299.5'
    log_likelihood_laplace: '-299.5'
    binomial_constant: '0'
    saturated_log_likelihood: '0'
- id: underflowing-likelihood
  kind: group
  digits: 40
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
- id: all-successes
  kind: group
  digits: 40
  tags: [hard]
  given: {successes: [10], trials: [10], eta: ['0'], tau: '30'}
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
    binomial_constant: '0'
    saturated_log_likelihood: '0'
- id: rare-events
  kind: group
  digits: 40
  tags: [extreme]
  given: {successes: [3], trials: [1000000000], eta: ['-20'], tau: '2'}
  input: {family: binomial-logit, successes: [3], trials: [1000000000], eta: ['-20'], tau: '2', tau2: '4'}
  facts: {symmetric: false, skew: left}
  values:
    mode: '0.3460822185769042743681823143906477593363'
    mean: '0.1972601383590896732495469047174225135425'
    mean_minus_mode: '-0.1488220802178146011186354096732252457938'
    variance: '0.3554490995037998415527192671816591465082'
    skewness: '-0.5239512055232720273674325252963470745631'
    excess_kurtosis: '0.5049296512898012667774873853781793681073'
    curvature: '-3.163479436867411452897366323827932737391'
    third_derivative: '-2.913479419890686545337529340418703546522'
    laplace_variance: '0.3161076340013245522860930507153629741908'
    log_likelihood: '-2.762405393883718652110636723683388714301'
    log_likelihood_laplace: '-2.781149803301267055170050601314695705608'
    binomial_constant: '60.37803803861117846517329191509713132826'
    saturated_log_likelihood: '-1.495922601723725924626741643863125150881'
- id: near-point-mass
  kind: group
  digits: 40
  tags: [extreme]
  given: {successes: [2], trials: [3], eta: ['0.5'], tau: '1e-9'}
  input: {family: binomial-logit, successes: [2], trials: [3], eta: ['0.5'], tau: '1e-9', tau2: '1e-18'}
  facts: {symmetric: false, skew: right}
  values:
    mode: '1.326220063944363059897983112965261627209e-19'
    mean: '1.326220063944363060761335035750072734181e-19'
    mean_minus_mode: '8.633519227848111069722640460871277212592e-38'
    variance: '9.999999999999999992949888633952165334566e-19'
    skewness: '1.726703845569622213767531333194216066165e-28'
    excess_kurtosis: '2.89070268868753841961422690897018190582e-37'
    curvature: '-1.000000000000000000705011136604783467185e18'
    third_derivative: '0.1726703845569622217164888453016519477656'
    laplace_variance: '9.99999999999999999294988863395216533312e-19'
    log_likelihood: '-0.8236186638722103515674580983333353258278'
    log_likelihood_laplace: '-0.823618663872210351567458098333335325864'
    binomial_constant: '1.098612288668109691395245236922525704647'
    saturated_log_likelihood: '-0.810930216216328763956026230928698273144'
- id: taylor-breaks
  kind: marginal
  digits: 40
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
- id: very-wide
  kind: marginal
  digits: 40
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
- id: narrow-spike
  kind: marginal
  digits: 40
  tags: [hard]
  given: {eta: '-6', tau: '0.02', beta1: '1'}
  input: {family: binomial-logit, eta: '-6', tau: '0.02', tau2: '0.0004', beta1: '1'}
  facts: {}
  values:
    marginal_probability: '0.002473114066630021782193243297018507660771'
    marginal_logit: '-5.999800989442035698775660917016371332609'
    shift: '0.0001990105579643012243390829836286673910121'
    slope_factor: '0.9999990130074018853063792395076533475812'
    slope: '0.9999990130074018853063792395076533475812'
    conditional_probability: '0.002472623156634774334059907372255762451093'
    probability_variance: '2.434908541954123416459625593209769185333e-9'
    taylor_probability: '0.00247311401899385039495086052297394290997'
    taylor_shift: '0.0001990109507373460902663760370510976950196'
    taylor_logit: '-5.999800989049262653909733623962948902305'
    taylor_slope_factor: '0.9999990133962834559808726843830316476513'
    taylor_slope: '0.9999990133962834559808726843830316476513'
    taylor_probability_error: '-4.763617138724238277404456475080156792505e-11'
    taylor_shift_error: '3.927730448659272930534224303040074346113e-10'
    taylor_logit_error: '3.927730448659272930534224303040074346113e-10'
    taylor_slope_factor_error: '3.888815706744934448753783000700329945842e-10'
    taylor_slope_error: '3.888815706744934448753783000700329945842e-10'
- id: closed-form
  kind: marginal
  digits: 40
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
- id: bias-2-rows-exact
  kind: bias
  digits: 25
  tags: [ordinary]
  given: {clusters: [{x: ['0', '1'], trials: 1, weight: '1'}], beta0: '-1', beta1: '1', tau: '1', method: exact}
  input: {family: binomial-logit, clusters: [{x: ['0', '1'], trials: 1, weight: '1'}], beta0: '-1', beta1: '1', tau: '1', tau2: '1', method: exact}
  facts: {status: interior}
  values:
    beta0: '-1'
    beta1: '1'
    tau: '1'
    beta0_bias: '0'
    beta1_bias: '0'
    tau_bias: '0'
  negligible: [beta0_bias, beta1_bias, tau_bias]
- id: bias-2-rows-agq-9
  kind: bias
  digits: 25
  tags: [ordinary]
  given: {clusters: [{x: ['0', '1'], trials: 1, weight: '1'}], beta0: '-1', beta1: '1', tau: '1', method: agq-9}
  input: {family: binomial-logit, clusters: [{x: ['0', '1'], trials: 1, weight: '1'}], beta0: '-1', beta1: '1', tau: '1', tau2: '1', method: agq-9}
  facts: {status: interior}
  values:
    beta0: '-0.9999988822251739476813037'
    beta1: '0.9999992567337695496804767'
    tau: '0.9999951952451986473712875'
    beta0_bias: '1.11777482605231869633942e-6'
    beta1_bias: '-7.432662304503195232829559e-7'
    tau_bias: '-4.804754801352628712455364e-6'
- id: bias-2-rows-laplace
  kind: bias
  digits: 25
  tags: [ordinary]
  given: {clusters: [{x: ['0', '1'], trials: 1, weight: '1'}], beta0: '-1', beta1: '1', tau: '1', method: laplace}
  input: {family: binomial-logit, clusters: [{x: ['0', '1'], trials: 1, weight: '1'}], beta0: '-1', beta1: '1', tau: '1', tau2: '1', method: laplace}
  facts: {status: interior}
  values:
    beta0: '-0.9376641733401673827205524'
    beta1: '0.938702378323487126871386'
    tau: '0.7272820734559903086991131'
    beta0_bias: '0.06233582665983261727944757'
    beta1_bias: '-0.06129762167651287312861397'
    tau_bias: '-0.2727179265440096913008869'
- id: bias-2-rows-pql-ml
  kind: bias
  digits: 25
  tags: [ordinary]
  given: {clusters: [{x: ['0', '1'], trials: 1, weight: '1'}], beta0: '-1', beta1: '1', tau: '1', method: pql-ml}
  input: {family: binomial-logit, clusters: [{x: ['0', '1'], trials: 1, weight: '1'}], beta0: '-1', beta1: '1', tau: '1', tau2: '1', method: pql-ml}
  facts: {status: interior}
  values:
    beta0: '-0.8425541016137214065171492'
    beta1: '0.8428983856887472052319249'
    tau: '0.6158384510030304346938949'
    beta0_bias: '0.1574458983862785934828508'
    beta1_bias: '-0.1571016143112527947680751'
    tau_bias: '-0.3841615489969695653061051'
- id: bias-4-rows-exact
  kind: bias
  digits: 25
  tags: [ordinary]
  given: {clusters: [{x: ['0', '0', '1', '1'], trials: 1, weight: '1'}], beta0: '-1.5', beta1: '1', tau: '2', method: exact}
  input: {family: binomial-logit, clusters: [{x: ['0', '0', '1', '1'], trials: 1, weight: '1'}], beta0: '-1.5', beta1: '1', tau: '2', tau2: '4', method: exact}
  facts: {status: interior}
  values:
    beta0: '-1.5'
    beta1: '1'
    tau: '2'
    beta0_bias: '0'
    beta1_bias: '0'
    tau_bias: '0'
  negligible: [beta0_bias, beta1_bias, tau_bias]
- id: bias-4-rows-agq-9
  kind: bias
  digits: 25
  tags: [ordinary]
  given: {clusters: [{x: ['0', '0', '1', '1'], trials: 1, weight: '1'}], beta0: '-1.5', beta1: '1', tau: '2', method: agq-9}
  input: {family: binomial-logit, clusters: [{x: ['0', '0', '1', '1'], trials: 1, weight: '1'}], beta0: '-1.5', beta1: '1', tau: '2', tau2: '4', method: agq-9}
  facts: {status: interior}
  values:
    beta0: '-1.500335625918071489238213'
    beta1: '0.9999205628641117239108118'
    tau: '2.000672107555000896931946'
    beta0_bias: '-0.0003356259180714892382134983'
    beta1_bias: '-0.00007943713588827608918818805'
    tau_bias: '0.0006721075550008969319462665'
- id: bias-4-rows-laplace
  kind: bias
  digits: 25
  tags: [ordinary]
  given: {clusters: [{x: ['0', '0', '1', '1'], trials: 1, weight: '1'}], beta0: '-1.5', beta1: '1', tau: '2', method: laplace}
  input: {family: binomial-logit, clusters: [{x: ['0', '0', '1', '1'], trials: 1, weight: '1'}], beta0: '-1.5', beta1: '1', tau: '2', tau2: '4', method: laplace}
  facts: {status: interior}
  values:
    beta0: '-1.48205914997123322752616'
    beta1: '0.9838626051994413015351514'
    tau: '1.858977637908837168399885'
    beta0_bias: '0.01794085002876677247383997'
    beta1_bias: '-0.01613739480055869846484865'
    tau_bias: '-0.1410223620911628316001152'
- id: bias-4-rows-pql-ml
  kind: bias
  digits: 25
  tags: [ordinary]
  given: {clusters: [{x: ['0', '0', '1', '1'], trials: 1, weight: '1'}], beta0: '-1.5', beta1: '1', tau: '2', method: pql-ml}
  input: {family: binomial-logit, clusters: [{x: ['0', '0', '1', '1'], trials: 1, weight: '1'}], beta0: '-1.5', beta1: '1', tau: '2', tau2: '4', method: pql-ml}
  facts: {status: interior}
  values:
    beta0: '-1.108758418170286775557368'
    beta1: '0.7640964349110763453607334'
    tau: '1.344957184036865933205026'
    beta0_bias: '0.3912415818297132244426324'
    beta1_bias: '-0.2359035650889236546392666'
    tau_bias: '-0.6550428159631340667949743'
- id: bias-6-rows-exact
  kind: bias
  digits: 25
  tags: [ordinary]
  given: {clusters: [{x: ['0', '0', '0', '1', '1', '1'], trials: 1, weight: '1'}], beta0: '-1', beta1: '1', tau: '1', method: exact}
  input: {family: binomial-logit, clusters: [{x: ['0', '0', '0', '1', '1', '1'], trials: 1, weight: '1'}], beta0: '-1', beta1: '1', tau: '1', tau2: '1', method: exact}
  facts: {status: interior}
  values:
    beta0: '-1'
    beta1: '1'
    tau: '1'
    beta0_bias: '0'
    beta1_bias: '0'
    tau_bias: '0'
  negligible: [beta0_bias, beta1_bias, tau_bias]
- id: bias-6-rows-agq-9
  kind: bias
  digits: 25
  tags: [ordinary]
  given: {clusters: [{x: ['0', '0', '0', '1', '1', '1'], trials: 1, weight: '1'}], beta0: '-1', beta1: '1', tau: '1', method: agq-9}
  input: {family: binomial-logit, clusters: [{x: ['0', '0', '0', '1', '1', '1'], trials: 1, weight: '1'}], beta0: '-1', beta1: '1', tau: '1', tau2: '1', method: agq-9}
  facts: {status: interior}
  values:
    beta0: '-1.000000014389729447756195'
    beta1: '0.9999997385042537177039702'
    tau: '0.9999993743883315949778103'
    beta0_bias: '-1.438972944775619510873972e-8'
    beta1_bias: '-2.61495746282296029773422e-7'
    tau_bias: '-6.256116684050221897152963e-7'
- id: bias-6-rows-laplace
  kind: bias
  digits: 25
  tags: [ordinary]
  given: {clusters: [{x: ['0', '0', '0', '1', '1', '1'], trials: 1, weight: '1'}], beta0: '-1', beta1: '1', tau: '1', method: laplace}
  input: {family: binomial-logit, clusters: [{x: ['0', '0', '0', '1', '1', '1'], trials: 1, weight: '1'}], beta0: '-1', beta1: '1', tau: '1', tau2: '1', method: laplace}
  facts: {status: interior}
  values:
    beta0: '-0.9953388238232172966547659'
    beta1: '0.9973459753605598862325964'
    tau: '0.9533973163966088402305425'
    beta0_bias: '0.004661176176782703345234096'
    beta1_bias: '-0.002654024639440113767403597'
    tau_bias: '-0.0466026836033911597694575'
- id: bias-6-rows-pql-ml
  kind: bias
  digits: 25
  tags: [ordinary]
  given: {clusters: [{x: ['0', '0', '0', '1', '1', '1'], trials: 1, weight: '1'}], beta0: '-1', beta1: '1', tau: '1', method: pql-ml}
  input: {family: binomial-logit, clusters: [{x: ['0', '0', '0', '1', '1', '1'], trials: 1, weight: '1'}], beta0: '-1', beta1: '1', tau: '1', tau2: '1', method: pql-ml}
  facts: {status: interior}
  values:
    beta0: '-0.8939880360374492310945278'
    beta1: '0.8972752254414683276386664'
    tau: '0.8432232852781676417771421'
    beta0_bias: '0.1060119639625507689054722'
    beta1_bias: '-0.1027247745585316723613336'
    tau_bias: '-0.1567767147218323582228579'
- id: bias-6-rows-pql-mass
  kind: bias
  digits: 25
  tags: [ordinary]
  given: {clusters: [{x: ['0', '0', '0', '1', '1', '1'], trials: 1, weight: '1'}], beta0: '-1', beta1: '1', tau: '1', method: pql-mass}
  input: {family: binomial-logit, clusters: [{x: ['0', '0', '0', '1', '1', '1'], trials: 1, weight: '1'}], beta0: '-1', beta1: '1', tau: '1', tau2: '1', method: pql-mass}
  facts: {status: interior}
  values:
    beta0: '-0.9188690287673134680014281'
    beta1: '0.9235848872598658034652047'
    tau: '0.9331930248543964568258386'
    beta0_bias: '0.08113097123268653199857188'
    beta1_bias: '-0.07641511274013419653479526'
    tau_bias: '-0.06680697514560354317416142'
