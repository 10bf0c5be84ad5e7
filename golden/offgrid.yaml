format: 1
suite: offgrid
title: Groups and marginals between the round numbers, for faults that lie in a narrow range
cases:
- id: one-row-1
  kind: group
  digits: 25
  tags: [ordinary]
  given: {successes: [3], trials: [5], eta: ['1.859375'], tau: '1.390625'}
  input: {family: binomial-logit, successes: [3], trials: [5], eta: ['1.859375'], tau: '1.390625', tau2: '1.933837890625'}
  facts: {symmetric: false, skew: right}
  values:
    mode: '-0.9971460801292367545241378'
    mean: '-0.9140224082174739235270742'
    mean_minus_mode: '0.08312367191176283099706364'
    variance: '0.7003523828265177058222728'
    skewness: '0.1965226694327571189880359'
    excess_kurtosis: '0.1977926820459724520342981'
    curvature: '-1.560805304278826060078609'
    third_derivative: '0.4240050262627752696937499'
    laplace_variance: '0.6406949010607395815364168'
    log_likelihood: '-1.970953067070644640628575'
    log_likelihood_laplace: '-1.992401464633107144970927'
    binomial_constant: '2.302585092994045684017991'
    saturated_log_likelihood: '-1.062473242052236495965605'
- id: one-row-2
  kind: group
  digits: 25
  tags: [ordinary]
  given: {successes: [7], trials: [26], eta: ['-0.2890625'], tau: '2.53125'}
  input: {family: binomial-logit, successes: [7], trials: [26], eta: ['-0.2890625'], tau: '2.53125', tau2: '6.4072265625'}
  facts: {symmetric: false, skew: left}
  values:
    mode: '-0.6885585505910791281807715'
    mean: '-0.7310073096574099178438329'
    mean_minus_mode: '-0.04244875906633078966306143'
    variance: '0.1984106116484026637534379'
    skewness: '-0.2013270915838825511393517'
    excess_kurtosis: '0.1534305933471655511314105'
    curvature: '-5.320613854406566338431602'
    third_derivative: '-2.34094064740842209420659'
    laplace_variance: '0.1879482381852976645251454'
    log_likelihood: '-3.538863847387053755085202'
    log_likelihood_laplace: '-3.550769659820065858653014'
    binomial_constant: '13.3966562127370936483754'
    saturated_log_likelihood: '-1.748142128271877657954319'
- id: one-row-3
  kind: group
  digits: 25
  tags: [ordinary]
  given: {successes: [125], trials: [133], eta: ['-2.4296875'], tau: '0.9140625'}
  input: {family: binomial-logit, successes: [125], trials: [133], eta: ['-2.4296875'], tau: '0.9140625', tau2: '0.83551025390625'}
  facts: {symmetric: false, skew: right}
  values:
    mode: '4.608966979158541160022474'
    mean: '4.636319041607773082656323'
    mean_minus_mode: '0.0273520624492319226338487'
    variance: '0.07677395794857720106870199'
    skewness: '0.200429615162316651227856'
    excess_kurtosis: '0.08814265486412903599879379'
    curvature: '-13.33960145773166090666019'
    third_derivative: '9.674677496165163934961474'
    laplace_variance: '0.07496475836767956124741529'
    log_likelihood: '-17.29772276268706344668296'
    log_likelihood_laplace: '-17.30204893700013265572818'
    binomial_constant: '28.30359158341096690635894'
    saturated_log_likelihood: '-1.938092973855955952555305'
- id: one-row-4
  kind: group
  digits: 25
  tags: [ordinary]
  given: {successes: [397], trials: [681], eta: ['3.421875'], tau: '2.0546875'}
  input: {family: binomial-logit, successes: [397], trials: [681], eta: ['3.421875'], tau: '2.0546875', tau2: '4.22174072265625'}
  facts: {symmetric: false, skew: right}
  values:
    mode: '-3.082501220598053688412581'
    mean: '-3.081994197888381654581486'
    mean_minus_mode: '0.0005070227096720338310959281'
    variance: '0.006045188572182576528444747'
    skewness: '0.01306840455563768218330754'
    excess_kurtosis: '0.003274042597482480314911818'
    curvature: '-165.6773390237258237780506'
    third_derivative: '27.80670425938490913410764'
    laplace_variance: '0.006035828471730795949862368'
    log_likelihood: '-7.875712190142599511930876'
    log_likelihood_laplace: '-7.876092385207944085251123'
    binomial_constant: '459.140549812017977828021'
    saturated_log_likelihood: '-3.4739936052028342955784'
- id: one-row-5
  kind: group
  digits: 25
  tags: [ordinary]
  given: {successes: [0], trials: [3], eta: ['1.28125'], tau: '0.4453125'}
  input: {family: binomial-logit, successes: [0], trials: [3], eta: ['1.28125'], tau: '0.4453125', tau2: '0.19830322265625'}
  facts: {symmetric: false, skew: right}
  values:
    mode: '-0.4183765590176524750237666'
    mean: '-0.4146353242584270259106092'
    mean_minus_mode: '0.003741234759225449113157359'
    variance: '0.1768875337633420815647997'
    skewness: '0.01685062853338466518174022'
    excess_kurtosis: '0.005615014355856492290762235'
    curvature: '-5.668837720644816306481085'
    third_derivative: '0.2545048234033697975935043'
    laplace_variance: '0.1764030034513410743503055'
    log_likelihood: '-4.143879408484993864360565'
    log_likelihood_laplace: '-4.144558105676688320908754'
    binomial_constant: '0'
    saturated_log_likelihood: '0'
- id: one-row-6
  kind: group
  digits: 25
  tags: [ordinary]
  given: {successes: [15], trials: [17], eta: ['-0.859375'], tau: '1.5859375'}
  input: {family: binomial-logit, successes: [15], trials: [17], eta: ['-0.859375'], tau: '1.5859375', tau2: '2.51519775390625'}
  facts: {symmetric: false, skew: right}
  values:
    mode: '2.415885434422322275739897'
    mean: '2.515936348847783844666565'
    mean_minus_mode: '0.1000509144254615689266684'
    variance: '0.383153068880761036391768'
    skewness: '0.3382193652106723622729646'
    excess_kurtosis: '0.2803141993521042894220455'
    curvature: '-2.842530528533636862701519'
    third_derivative: '1.593382307555731451150608'
    laplace_variance: '0.3517992119915297431106336'
    log_likelihood: '-3.579771538270439948253313'
    log_likelihood_laplace: '-3.596910054009792848425707'
    binomial_constant: '4.912654885736052008501231'
    saturated_log_likelihood: '-1.244924585566579746966325'
- id: one-row-7
  kind: group
  digits: 25
  tags: [ordinary]
  given: {successes: [47], trials: [90], eta: ['-3.0078125'], tau: '2.7265625'}
  input: {family: binomial-logit, successes: [47], trials: [90], eta: ['-3.0078125'], tau: '2.7265625', tau2: '7.43414306640625'}
  facts: {symmetric: false, skew: right}
  values:
    mode: '3.078327054495703518239903'
    mean: '3.079107467938065680425354'
    mean_minus_mode: '0.000780413442362162185451416'
    variance: '0.04472530220572793681031585'
    skewness: '0.007487870905915025191964037'
    excess_kurtosis: '0.02230435777498066330154584'
    curvature: '-22.60656845621646185839642'
    third_derivative: '0.7919753023085688847337295'
    laplace_variance: '0.04423493118545443094335851'
    log_likelihood: '-5.678057629554079489751071'
    log_likelihood_laplace: '-5.680806632224055370619337'
    binomial_constant: '59.81683546744432441803854'
    saturated_log_likelihood: '-2.477492607083593804807924'
- id: one-row-8
  kind: group
  digits: 25
  tags: [ordinary]
  given: {successes: [77], trials: [463], eta: ['2.8515625'], tau: '1.109375'}
  input: {family: binomial-logit, successes: [77], trials: [463], eta: ['2.8515625'], tau: '1.109375', tau2: '1.230712890625'}
  facts: {symmetric: false, skew: left}
  values:
    mode: '-4.408796773562774103684644'
    mean: '-4.413587790182347300504295'
    mean_minus_mode: '-0.004791016619573196819651053'
    variance: '0.01492010577700474801605045'
    skewness: '-0.07881687603279449533636623'
    excess_kurtosis: '0.01656933970162952061905015'
    curvature: '-67.36999131310656128981643'
    third_derivative: '-43.38962046228829557480479'
    laplace_variance: '0.01484340402171692154337356'
    log_likelihood: '-13.20328187716599697970004'
    log_likelihood_laplace: '-13.20431240730465794655452'
    binomial_constant: '205.3403693951060257071643'
    saturated_log_likelihood: '-3.001014550661981754868165'
- id: one-row-9
  kind: group
  digits: 25
  tags: [ordinary]
  given: {successes: [2], trials: [2], eta: ['0.7109375'], tau: '2.25'}
  input: {family: binomial-logit, successes: [2], trials: [2], eta: ['0.7109375'], tau: '2.25', tau2: '5.0625'}
  facts: {symmetric: false, skew: right}
  values:
    mode: '1.249559436603675188342506'
    mean: '1.625691624912695833374013'
    mean_minus_mode: '0.3761321883090206450315064'
    variance: '2.634196726415039426240095'
    skewness: '0.3800642511241427502908538'
    excess_kurtosis: '0.2302727592903215994915765'
    curvature: '-0.4138957453560258181103327'
    third_derivative: '0.1629602828372643185341974'
    laplace_variance: '2.416067358073027888296798'
    log_likelihood: '-0.7705630202650538414196045'
    log_likelihood_laplace: '-0.7875111379488609746400801'
    binomial_constant: '0'
    saturated_log_likelihood: '0'
- id: one-row-10
  kind: group
  digits: 25
  tags: [ordinary]
  given: {successes: [5], trials: [12], eta: ['-1.4375'], tau: '0.640625'}
  input: {family: binomial-logit, successes: [5], trials: [12], eta: ['-1.4375'], tau: '0.640625', tau2: '0.410400390625'}
  facts: {symmetric: false, skew: left}
  values:
    mode: '0.5825068330375842139672086'
    mean: '0.5624507000642065235201891'
    mean_minus_mode: '-0.02005613297337769044701942'
    variance: '0.2062511401331886294477468'
    skewness: '-0.08660282501184148240469054'
    excess_kurtosis: '0.04654170271129156847848284'
    curvature: '-4.948868701856209837394045'
    third_derivative: '-1.012996601499121095458382'
    laplace_variance: '0.2020663832978479286621403'
    log_likelihood: '-2.615653681468792815075513'
    log_likelihood_laplace: '-2.620537802868569562570206'
    binomial_constant: '6.67456139181442585510413'
    saturated_log_likelihood: '-1.475757800083882858911117'
- id: one-row-11
  kind: group
  digits: 25
  tags: [ordinary]
  given: {successes: [6], trials: [61], eta: ['-3.578125'], tau: '1.78125'}
  input: {family: binomial-logit, successes: [6], trials: [61], eta: ['-3.578125'], tau: '1.78125', tau2: '3.1728515625'}
  facts: {symmetric: false, skew: left}
  values:
    mode: '1.285309600660674347605984'
    mean: '1.212678699909298898803891'
    mean_minus_mode: '-0.07263090075137544880209289'
    variance: '0.197808857651701412000359'
    skewness: '-0.3407513123795673320205111'
    excess_kurtosis: '0.2500924477299364331009139'
    curvature: '-5.396914740359509491139772'
    third_derivative: '-4.14954897322838973108202'
    laplace_variance: '0.1852910501849777431976338'
    log_likelihood: '-3.461689980901280586122043'
    log_likelihood_laplace: '-3.473447362234442187744597'
    binomial_constant: '17.83235062740714911049956'
    saturated_log_likelihood: '-1.777073084010606532011655'
- id: one-row-12
  kind: group
  digits: 25
  tags: [ordinary]
  given: {successes: [236], trials: [315], eta: ['2.2734375'], tau: '2.921875'}
  input: {family: binomial-logit, successes: [236], trials: [315], eta: ['2.2734375'], tau: '2.921875', tau2: '8.537353515625'}
  facts: {symmetric: false, skew: right}
  values:
    mode: '-1.176723445569895952830351'
    mean: '-1.172505638871298907074525'
    mean_minus_mode: '0.00421780669859704575582628'
    variance: '0.01697075591420596247093775'
    skewness: '0.06511641386925990784328516'
    excess_kurtosis: '0.01481512138127841091409289'
    curvature: '-59.23567620372286420687555'
    third_derivative: '29.51716915912969909617666'
    laplace_variance: '0.01688171831719803436845629'
    log_likelihood: '-6.153540106570013567863436'
    log_likelihood_laplace: '-6.154678867263759653426727'
    binomial_constant: '174.4492594529530019075531'
    saturated_log_likelihood: '-2.960435446182738348892555'
- id: one-row-13
  kind: group
  digits: 25
  tags: [ordinary]
  given: {successes: [0], trials: [1], eta: ['0.1328125'], tau: '1.3046875'}
  input: {family: binomial-logit, successes: [0], trials: [1], eta: ['0.1328125'], tau: '1.3046875', tau2: '1.70220947265625'}
  facts: {symmetric: false, skew: left}
  values:
    mode: '-0.639843252940145072761252'
    mean: '-0.6721115861320372069003106'
    mean_minus_mode: '-0.03226833319189213413905858'
    variance: '1.287206158143705306822713'
    skewness: '-0.04424124952055642698832179'
    excess_kurtosis: '0.08799090731996988038279857'
    curvature: '-0.8220684322103721736241614'
    third_derivative: '-0.05823165846339572591523806'
    laplace_variance: '1.216443742172663900403401'
    log_likelihood: '-0.7443298764386792706110137'
    log_likelihood_laplace: '-0.7596814144243763185263621'
    binomial_constant: '0'
    saturated_log_likelihood: '0'
- id: one-row-14
  kind: group
  digits: 25
  tags: [ordinary]
  given: {successes: [0], trials: [8], eta: ['-2.0078125'], tau: '2.4453125'}
  input: {family: binomial-logit, successes: [0], trials: [8], eta: ['-2.0078125'], tau: '2.4453125', tau2: '5.97955322265625'}
  facts: {symmetric: false, skew: left}
  values:
    mode: '-1.454462058076122474619864'
    mean: '-2.020081198093143891332223'
    mean_minus_mode: '-0.5656191400170214167123596'
    variance: '2.645006283796810849983516'
    skewness: '-0.5756092173201200054468871'
    excess_kurtosis: '0.3417745666314008022379676'
    curvature: '-0.4030801608908102757004053'
    third_derivative: '-0.221501981642258118483571'
    laplace_variance: '2.480896102130137735574461'
    log_likelihood: '-0.8622682356139208878814449'
    log_likelihood_laplace: '-0.8637679385010829616591133'
    binomial_constant: '0'
    saturated_log_likelihood: '0'
- id: one-row-15
  kind: group
  digits: 25
  tags: [ordinary]
  given: {successes: [29], trials: [42], eta: ['3.84375'], tau: '0.8359375'}
  input: {family: binomial-logit, successes: [29], trials: [42], eta: ['3.84375'], tau: '0.8359375', tau2: '0.69879150390625'}
  facts: {symmetric: false, skew: right}
  values:
    mode: '-2.586247272452404858623472'
    mean: '-2.559305030236085964044337'
    mean_minus_mode: '0.02694224221631889457913529'
    variance: '0.1183867423402642254426035'
    skewness: '0.1592517892865362254406508'
    excess_kurtosis: '0.07759103953942679149776994'
    curvature: '-8.67118325075499886791785'
    third_derivative: '4.034147570652263620356062'
    laplace_variance: '0.1153245146690828061996807'
    log_likelihood: '-8.577052244221534030899592'
    log_likelihood_laplace: '-8.582595217443889590405942'
    binomial_constant: '23.96267857945363964319287'
    saturated_log_likelihood: '-2.023524671840104848345767'
- id: one-row-16
  kind: group
  digits: 25
  tags: [ordinary]
  given: {successes: [71], trials: [214], eta: ['1.703125'], tau: '1.9765625'}
  input: {family: binomial-logit, successes: [71], trials: [214], eta: ['1.703125'], tau: '1.9765625', tau2: '3.90679931640625'}
  facts: {symmetric: false, skew: left}
  values:
    mode: '-2.390420970076074222117778'
    mean: '-2.393866202728085126982176'
    mean_minus_mode: '-0.003445232652010904864398071'
    variance: '0.02099552771709044755807219'
    skewness: '-0.04788012772589568259925116'
    excess_kurtosis: '0.01385956665750759805614773'
    curvature: '-47.90399984361134774739743'
    third_derivative: '-15.75864748386166674765519'
    laplace_variance: '0.02087508356848334554391199'
    log_likelihood: '-6.199933813486464596151851'
    log_likelihood_laplace: '-6.201276240161751217898016'
    binomial_constant: '133.1317339952555953804431'
    saturated_log_likelihood: '-2.850079822320485951088018'
- id: one-row-17
  kind: group
  digits: 25
  tags: [ordinary]
  given: {successes: [1], trials: [1], eta: ['-0.4375'], tau: '0.3671875'}
  input: {family: binomial-logit, successes: [1], trials: [1], eta: ['-0.4375'], tau: '0.3671875', tau2: '0.13482666015625'}
  facts: {symmetric: false, skew: left}
  values:
    mode: '0.07935771287203801869393735'
    mean: '0.07901221585406693404846761'
    mean_minus_mode: '-0.0003454970179710846454697439'
    variance: '0.1306803406341388383762175'
    skewness: '-0.001808908300300112765534151'
    excess_kurtosis: '0.001696803152865640327728638'
    curvature: '-7.659082432870825961337182'
    third_derivative: '-0.04290475690324990466161932'
    laplace_variance: '0.1305639427130664323774341'
    log_likelihood: '-0.9273581786160109360488849'
    log_likelihood_laplace: '-0.9275846357432083770774328'
    binomial_constant: '0'
    saturated_log_likelihood: '0'
- id: one-row-18
  kind: group
  digits: 25
  tags: [ordinary]
  given: {successes: [3], trials: [5], eta: ['-2.5859375'], tau: '1.5'}
  input: {family: binomial-logit, successes: [3], trials: [5], eta: ['-2.5859375'], tau: '1.5', tau2: '2.25'}
  facts: {symmetric: false, skew: left}
  values:
    mode: '2.199238294286689338862243'
    mean: '2.157799849159463360133097'
    mean_minus_mode: '-0.04143844512722597872914583'
    variance: '0.6715714864835851429454953'
    skewness: '-0.1036729327458079201800887'
    excess_kurtosis: '0.2071414088439287975686792'
    curvature: '-1.64885479850224293259627'
    third_derivative: '-0.2300131065536492503878518'
    laplace_variance: '0.606481541557426412027029'
    log_likelihood: '-3.154167893241934540554868'
    log_likelihood_laplace: '-3.179700511217080277115891'
    binomial_constant: '2.302585092994045684017991'
    saturated_log_likelihood: '-1.062473242052236495965605'
- id: one-row-19
  kind: group
  digits: 25
  tags: [ordinary]
  given: {successes: [7], trials: [28], eta: ['3.2734375'], tau: '2.640625'}
  input: {family: binomial-logit, successes: [7], trials: [28], eta: ['3.2734375'], tau: '2.640625', tau2: '6.972900390625'}
  facts: {symmetric: false, skew: left}
  values:
    mode: '-4.258878921540339439088107'
    mean: '-4.299001763406226639851162'
    mean_minus_mode: '-0.04012284186588720076305445'
    variance: '0.1851262434805619606940583'
    skewness: '-0.1965039949001285058378332'
    excess_kurtosis: '0.1452270199146869799286697'
    curvature: '-5.685477142594342091814717'
    third_derivative: '-2.529249602455174450805062'
    laplace_variance: '0.1758867329723692540003788'
    log_likelihood: '-4.924539113163526303059728'
    log_likelihood_laplace: '-4.935773658129031971562036'
    binomial_constant: '13.98444287763921265656513'
    saturated_log_likelihood: '-1.760941171687421151499719'
- id: one-row-20
  kind: group
  digits: 25
  tags: [ordinary]
  given: {successes: [134], trials: [146], eta: ['1.125'], tau: '1.03125'}
  input: {family: binomial-logit, successes: [134], trials: [146], eta: ['1.125'], tau: '1.03125', tau2: '1.0634765625'}
  facts: {symmetric: false, skew: right}
  values:
    mode: '1.190365991592370239839566'
    mean: '1.220101863935506799387529'
    mean_minus_mode: '0.02973587234313655954796304'
    variance: '0.07971501707669264706002649'
    skewness: '0.214276155621304316524295'
    excess_kurtosis: '0.09929280127052152182750215'
    curvature: '-12.88074814012355510829397'
    third_derivative: '9.794540745127762371823232'
    laplace_variance: '0.07763524207767079042177941'
    log_likelihood: '-4.149468120912294185757159'
    log_likelihood_laplace: '-4.154207692259349892432664'
    binomial_constant: '39.35165137718216872026525'
    saturated_log_likelihood: '-2.125502401356824121643267'
- id: one-row-21
  kind: group
  digits: 25
  tags: [ordinary]
  given: {successes: [418], trials: [745], eta: ['-1.015625'], tau: '2.171875'}
  input: {family: binomial-logit, successes: [418], trials: [745], eta: ['-1.015625'], tau: '2.171875', tau2: '4.717041015625'}
  facts: {symmetric: false, skew: right}
  values:
    mode: '1.2596908426636049878022'
    mean: '1.260021244899091941092856'
    mean_minus_mode: '0.0003304022354869532906557854'
    variance: '0.005450708161785809705359691'
    skewness: '0.00896668282904508116534326'
    excess_kurtosis: '0.002842647899941049552919059'
    curvature: '-183.7156621823816826212369'
    third_derivative: '22.28298497182685106161477'
    laplace_variance: '0.005443194053903042352563559'
    log_likelihood: '-7.075648812083448477237374'
    log_likelihood_laplace: '-7.075990269193125912543611'
    binomial_constant: '507.2977184411905391389236'
    saturated_log_likelihood: '-3.525309572831301830304573'
- id: one-row-22
  kind: group
  digits: 25
  tags: [ordinary]
  given: {successes: [0], trials: [3], eta: ['-3.15625'], tau: '0.5625'}
  input: {family: binomial-logit, successes: [0], trials: [3], eta: ['-3.15625'], tau: '0.5625', tau2: '0.31640625'}
  facts: {symmetric: false, skew: left}
  values:
    mode: '-0.03740418014400666791418597'
    mean: '-0.04241783464404795931960506'
    mean_minus_mode: '-0.005013654500041291405419084'
    variance: '0.3043065966550591476828177'
    skewness: '-0.01855336475519859334581728'
    excess_kurtosis: '-0.006787354923194906273992204'
    curvature: '-3.274051191913802704943404'
    third_derivative: '-0.1046078573233061759285064'
    laplace_variance: '0.305431998885595742428351'
    log_likelihood: '-0.1414144364967550482533629'
    log_likelihood_laplace: '-0.140468685663929001985866'
    binomial_constant: '0'
    saturated_log_likelihood: '0'
- id: one-row-23
  kind: group
  digits: 25
  tags: [ordinary]
  given: {successes: [17], trials: [19], eta: ['2.6953125'], tau: '1.6953125'}
  input: {family: binomial-logit, successes: [17], trials: [19], eta: ['2.6953125'], tau: '1.6953125', tau2: '2.87408447265625'}
  facts: {symmetric: false, skew: right}
  values:
    mode: '-0.4620392592139345848375144'
    mean: '-0.2957715581715834935648041'
    mean_minus_mode: '0.1662677010423510912727103'
    variance: '0.5554807906719503275195302'
    skewness: '0.4579370518869360510111837'
    excess_kurtosis: '0.402432546279389363556918'
    curvature: '-2.009134177531428807770749'
    third_derivative: '1.339582589375915464915497'
    laplace_variance: '0.4977268373527317783665038'
    log_likelihood: '-2.153304467265450446914152'
    log_likelihood_laplace: '-2.173198571280493445656704'
    binomial_constant: '5.141663556502659842799518'
    saturated_log_likelihood: '-1.251755837584144914295451'
- id: one-row-24
  kind: group
  digits: 25
  tags: [ordinary]
  given: {successes: [49], trials: [99], eta: ['0.5546875'], tau: '2.8359375'}
  input: {family: binomial-logit, successes: [49], trials: [99], eta: ['0.5546875'], tau: '2.8359375', tau2: '8.04254150390625'}
  facts: {symmetric: false, skew: left}
  values:
    mode: '-0.5720162641749312740554388'
    mean: '-0.5721907026795965434738706'
    mean_minus_mode: '-0.0001744385046652694184317614'
    variance: '0.04060983784898105915963756'
    skewness: '-0.001754210201206534259690943'
    excess_kurtosis: '0.02020177437130780023058033'
    curvature: '-24.87248087797094735180566'
    third_derivative: '-0.2144219932402639409880177'
    laplace_variance: '0.04020507664298496858401465'
    log_likelihood: '-5.193023475171346047040233'
    log_likelihood_laplace: '-5.195523579716179772293298'
    binomial_constant: '66.09069447145748069958837'
    saturated_log_likelihood: '-2.525825813038915227540489'
- id: one-row-25
  kind: group
  digits: 25
  tags: [ordinary]
  given: {successes: [73], trials: [507], eta: ['-1.5859375'], tau: '1.2265625'}
  input: {family: binomial-logit, successes: [73], trials: [507], eta: ['-1.5859375'], tau: '1.2265625', tau2: '1.50445556640625'}
  facts: {symmetric: false, skew: left}
  values:
    mode: '-0.1945793902421466167531435'
    mean: '-0.2001591272318409512666359'
    mean_minus_mode: '-0.005579736989694334513492332'
    variance: '0.01590350560285220670361941'
    skewness: '-0.08893762299442813215353614'
    excess_kurtosis: '0.01960103241500366344761941'
    curvature: '-63.24590205951721117796639'
    third_derivative: '-44.52786744899071131968506'
    laplace_variance: '0.01581130108728555178467715'
    log_likelihood: '-5.276926340907536692815345'
    log_likelihood_laplace: '-5.27805163707623055352442'
    binomial_constant: '205.9626076061896898128562'
    saturated_log_likelihood: '-2.987604211131912222986257'
- id: one-row-26
  kind: group
  digits: 25
  tags: [ordinary]
  given: {successes: [2], trials: [2], eta: ['-3.734375'], tau: '2.3671875'}
  input: {family: binomial-logit, successes: [2], trials: [2], eta: ['-3.734375'], tau: '2.3671875', tau2: '5.60357666015625'}
  facts: {symmetric: false, skew: right}
  values:
    mode: '4.233489245214687253862585'
    mean: '4.359280308188456353566609'
    mean_minus_mode: '0.1257910629737690997040237'
    variance: '1.925202551933073564032449'
    skewness: '0.1766561623920297363524383'
    excess_kurtosis: '0.4046615460540027518136706'
    curvature: '-0.6485667608994268704735473'
    third_derivative: '0.1149428106326413531261018'
    laplace_variance: '1.541861316810637198114788'
    log_likelihood: '-3.135644101518235783928616'
    log_likelihood_laplace: '-3.193226025592234204460446'
    binomial_constant: '0'
    saturated_log_likelihood: '0'
- id: one-row-27
  kind: group
  digits: 25
  tags: [ordinary]
  given: {successes: [6], trials: [13], eta: ['2.125'], tau: '0.7578125'}
  input: {family: binomial-logit, successes: [6], trials: [13], eta: ['2.125'], tau: '0.7578125', tau2: '0.57427978515625'}
  facts: {symmetric: false, skew: right}
  values:
    mode: '-1.469152170785484575691888'
    mean: '-1.448280544723320896471038'
    mean_minus_mode: '0.02087162606216367922085083'
    variance: '0.2209974978273550081052881'
    skewness: '0.08858167948292952251804047'
    excess_kurtosis: '0.06714926990632971246215058'
    curvature: '-4.665434618839449410065625'
    third_derivative: '0.9259355421343282971542526'
    laplace_variance: '0.2143423028503944796510551'
    log_likelihood: '-4.942473258808890818863435'
    log_likelihood_laplace: '-4.949879920848802322489828'
    binomial_constant: '7.44775128004790759034514'
    saturated_log_likelihood: '-1.524662508196546837737863'
- id: one-row-28
  kind: group
  digits: 25
  tags: [ordinary]
  given: {successes: [5], trials: [67], eta: ['-0.0234375'], tau: '1.890625'}
  input: {family: binomial-logit, successes: [5], trials: [67], eta: ['-0.0234375'], tau: '1.890625', tau2: '3.574462890625'}
  facts: {symmetric: false, skew: left}
  values:
    mode: '-2.359548983493672195616796'
    mean: '-2.433215126530428054886446'
    mean_minus_mode: '-0.07366614303675585926964968'
    variance: '0.1957573420573995540805313'
    skewness: '-0.3478621557516775949210149'
    excess_kurtosis: '0.2586323152158072911770439'
    curvature: '-5.461712833626744984081309'
    third_derivative: '-4.306415451240630566039561'
    laplace_variance: '0.1830927458952413106279628'
    log_likelihood: '-3.997884338645612064044981'
    log_likelihood_laplace: '-4.009818899006315406466103'
    binomial_constant: '16.08326069828218726535027'
    saturated_log_likelihood: '-1.701623365946360428064173'
- id: one-row-29
  kind: group
  digits: 25
  tags: [ordinary]
  given: {successes: [251], trials: [345], eta: ['-2.1640625'], tau: '0.28125'}
  input: {family: binomial-logit, successes: [251], trials: [345], eta: ['-2.1640625'], tau: '0.28125', tau2: '0.0791015625'}
  facts: {symmetric: false, skew: right}
  values:
    mode: '2.69159351319235160964164'
    mean: '2.692790402498051459721364'
    mean_minus_mode: '0.001196889305699850079724355'
    variance: '0.0107599964439482114626032'
    skewness: '0.02312957635547900727472595'
    excess_kurtosis: '0.005317476110539992327280895'
    curvature: '-93.15909848316740888393035'
    third_derivative: '20.75845385387429979937106'
    laplace_variance: '0.01073432457250202454928335'
    log_likelihood: '-57.34883843743880426349218'
    log_likelihood_laplace: '-57.34941336006078224415336'
    binomial_constant: '199.0319094541823214312646'
    saturated_log_likelihood: '-3.032517166178672978432656'
- id: one-row-30
  kind: group
  digits: 25
  tags: [ordinary]
  given: {successes: [0], trials: [1], eta: ['3.6953125'], tau: '1.421875'}
  input: {family: binomial-logit, successes: [0], trials: [1], eta: ['3.6953125'], tau: '1.421875', tau2: '2.021728515625'}
  facts: {symmetric: false, skew: right}
  values:
    mode: '-1.76544385748850222972656'
    mean: '-1.673978253477359855127516'
    mean_minus_mode: '0.09146560401114237459904326'
    variance: '1.646250106957439122415684'
    skewness: '0.1161179413113077082045398'
    excess_kurtosis: '0.02075115772318617928912797'
    curvature: '-0.6053219773101787244504422'
    third_derivative: '0.08263101083044644402854605'
    laplace_variance: '1.652013370543096273456245'
    log_likelihood: '-2.939809169073650520387446'
    log_likelihood_laplace: '-2.937221968987740349606286'
    binomial_constant: '0'
    saturated_log_likelihood: '0'
- id: one-row-31
  kind: group
  digits: 25
  tags: [ordinary]
  given: {successes: [0], trials: [9], eta: ['1.546875'], tau: '2.5625'}
  input: {family: binomial-logit, successes: [0], trials: [9], eta: ['1.546875'], tau: '2.5625', tau2: '6.56640625'}
  facts: {symmetric: false, skew: left}
  values:
    mode: '-4.134239436620073511680098'
    mean: '-4.578221276876269937726258'
    mean_minus_mode: '-0.4439818402561964260461606'
    variance: '1.671048953565097667115574'
    skewness: '-0.6645068528669473756373659'
    excess_kurtosis: '0.6878810469625686522194624'
    curvature: '-0.7378502231778614763513361'
    third_derivative: '-0.5036329850657291996526786'
    laplace_variance: '1.355288605447702585776583'
    log_likelihood: '-2.704703102267653832061031'
    log_likelihood_laplace: '-2.743155230988905775160317'
    binomial_constant: '0'
    saturated_log_likelihood: '0'
- id: one-row-32
  kind: group
  digits: 25
  tags: [ordinary]
  given: {successes: [31], trials: [46], eta: ['-0.59375'], tau: '0.953125'}
  input: {family: binomial-logit, successes: [31], trials: [46], eta: ['-0.59375'], tau: '0.953125', tau2: '0.908447265625'}
  facts: {symmetric: false, skew: right}
  values:
    mode: '1.192524767635145229823193'
    mean: '1.203938472276328215711445'
    mean_minus_mode: '0.01141370464118298588825183'
    variance: '0.0877711824517839872456468'
    skewness: '0.07866030602090280611358335'
    excess_kurtosis: '0.04753967891009278642852501'
    curvature: '-11.62860778786365226307478'
    third_derivative: '3.060985957515942073986789'
    laplace_variance: '0.08599481711333174415433304'
    log_likelihood: '-4.121553280193777865151017'
    log_likelihood_laplace: '-4.126408596449840371402296'
    binomial_constant: '26.96108009846010768531637'
    saturated_log_likelihood: '-2.082067784465577711242779'
- id: one-row-33
  kind: group
  digits: 25
  tags: [ordinary]
  given: {successes: [73], trials: [235], eta: ['-2.7421875'], tau: '2.09375'}
  input: {family: binomial-logit, successes: [73], trials: [235], eta: ['-2.7421875'], tau: '2.09375', tau2: '4.3837890625'}
  facts: {symmetric: false, skew: left}
  values:
    mode: '1.936258984300031411042598'
    mean: '1.932468206150901767577576'
    mean_minus_mode: '-0.003790778149129643465021998'
    variance: '0.01996037621603001890576178'
    skewness: '-0.05401364988200986963877931'
    excess_kurtosis: '0.01428917809786647356319249'
    curvature: '-50.38341037633171494568898'
    third_derivative: '-19.18352022824952662244293'
    laplace_variance: '0.01984780292819883144326409'
    log_likelihood: '-6.006522464291339545698964'
    log_likelihood_laplace: '-6.007814755407729190990929'
    binomial_constant: '142.7289753097805203602228'
    saturated_log_likelihood: '-2.879475002618063000444563'
- id: one-row-34
  kind: group
  digits: 25
  tags: [ordinary]
  given: {successes: [1], trials: [1], eta: ['3.1171875'], tau: '0.4765625'}
  input: {family: binomial-logit, successes: [1], trials: [1], eta: ['3.1171875'], tau: '0.4765625', tau2: '0.22711181640625'}
  facts: {symmetric: false, skew: right}
  values:
    mode: '0.009542789795563508628980993'
    mean: '0.01049994193260846739098811'
    mean_minus_mode: '0.0009571521370449587620071216'
    variance: '0.2248855664613318783414196'
    skewness: '0.004125504104308899616848569'
    excess_kurtosis: '-0.00146206357611737017209264'
    curvature: '-4.443369951381022014902412'
    third_derivative: '0.03686984796931466680716726'
    laplace_variance: '0.2250544093653950434884518'
    log_likelihood: '-0.04786601170285614765226005'
    log_likelihood_laplace: '-0.04767694372741601629639384'
    binomial_constant: '0'
    saturated_log_likelihood: '0'
- id: one-row-35
  kind: group
  digits: 25
  tags: [ordinary]
  given: {successes: [4], trials: [6], eta: ['0.9765625'], tau: '1.6171875'}
  input: {family: binomial-logit, successes: [4], trials: [6], eta: ['0.9765625'], tau: '1.6171875', tau2: '2.61529541015625'}
  facts: {symmetric: false, skew: right}
  values:
    mode: '-0.2197161051185771888935388'
    mean: '-0.1373698994939195879927454'
    mean_minus_mode: '0.08234620562465760090079344'
    variance: '0.6596588687572808976959059'
    skewness: '0.210711708633785328547583'
    excess_kurtosis: '0.2468544622878996831784073'
    curvature: '-1.686518993011927657547953'
    third_derivative: '0.471239155504753868473743'
    laplace_variance: '0.5929372892588157452587369'
    log_likelihood: '-1.83949542230013011992359'
    log_likelihood_laplace: '-1.864971663420575809526521'
    binomial_constant: '2.708050201102210065996005'
    saturated_log_likelihood: '-1.111034808666666844706538'
- id: one-row-36
  kind: group
  digits: 25
  tags: [ordinary]
  given: {successes: [7], trials: [31], eta: ['-1.171875'], tau: '2.7578125'}
  input: {family: binomial-logit, successes: [7], trials: [31], eta: ['-1.171875'], tau: '2.7578125', tau2: '7.60552978515625'}
  facts: {symmetric: false, skew: left}
  values:
    mode: '-0.05884163590605397009761021'
    mean: '-0.1082488004237382156701643'
    mean_minus_mode: '-0.04940716451768424557255406'
    variance: '0.1904324113367674615166691'
    skewness: '-0.238816264393674001600526'
    excess_kurtosis: '0.1746044155901597566725098'
    curvature: '-5.555078889222393779328307'
    third_derivative: '-2.971522709428120481600241'
    laplace_variance: '0.1800154453144014900017853'
    log_likelihood: '-3.63685633156916631348034'
    log_likelihood_laplace: '-3.648634817783793723732131'
    binomial_constant: '14.78233279413757714115793'
    saturated_log_likelihood: '-1.776607573164068475382093'
- id: one-row-37
  kind: group
  digits: 25
  tags: [ordinary]
  given: {successes: [142], trials: [159], eta: ['-3.3125'], tau: '1.1484375'}
  input: {family: binomial-logit, successes: [142], trials: [159], eta: ['-3.3125'], tau: '1.1484375', tau2: '1.31890869140625'}
  facts: {symmetric: false, skew: right}
  values:
    mode: '5.19844603062619963891367'
    mean: '5.217238696311159580710214'
    mean_minus_mode: '0.01879266568495994179654432'
    variance: '0.05377746729221956480280071'
    skewness: '0.1644503081480898067474828'
    excess_kurtosis: '0.06443005874917036816837721'
    curvature: '-18.94153080833599871628344'
    third_derivative: '13.39357074168889272124111'
    laplace_variance: '0.0527940434233493378368103'
    log_likelihood: '-14.58672079801052362582418'
    log_likelihood_laplace: '-14.59022413737204322883499'
    binomial_constant: '51.77972835064405150472423'
    saturated_log_likelihood: '-2.283970774038063925818766'
- id: one-row-38
  kind: group
  digits: 25
  tags: [ordinary]
  given: {successes: [439], trials: [816], eta: ['2.546875'], tau: '2.2890625'}
  input: {family: binomial-logit, successes: [439], trials: [816], eta: ['2.546875'], tau: '2.2890625', tau2: '5.23980712890625'}
  facts: {symmetric: false, skew: right}
  values:
    mode: '-2.392369468189805703821495'
    mean: '-2.392179571035089183946737'
    mean_minus_mode: '0.0001898971547165198747575541'
    variance: '0.004932740516729231720495553'
    skewness: '0.005416459906368359428784467'
    excess_kurtosis: '0.002508001236786979571285977'
    curvature: '-202.9782043600472080888281'
    third_derivative: '15.63479387238078015868185'
    laplace_variance: '0.004926637336027359774536026'
    log_likelihood: '-7.606458859257890980030611'
    log_likelihood_laplace: '-7.60676708782166429429446'
    binomial_constant: '559.675023242404236600988'
    saturated_log_likelihood: '-3.57541240040680261171952'
- id: one-row-39
  kind: group
  digits: 25
  tags: [ordinary]
  given: {successes: [0], trials: [4], eta: ['0.3984375'], tau: '0.671875'}
  input: {family: binomial-logit, successes: [0], trials: [4], eta: ['0.3984375'], tau: '0.671875', tau2: '0.451416015625'}
  facts: {symmetric: false, skew: left}
  values:
    mode: '-0.7470412361076853260986286'
    mean: '-0.7546130360674180390468899'
    mean_minus_mode: '-0.007571799959732712948261259'
    variance: '0.3204522740687567120519926'
    skewness: '-0.02486558991190006973924044'
    excess_kurtosis: '0.03846211132262609628907662'
    curvature: '-3.18547526005226690883455'
    third_derivative: '-0.1674197722197214352562164'
    laplace_variance: '0.3139248992263691653694526'
    log_likelihood: '-2.93032160384932729103921'
    log_likelihood_laplace: '-2.935589484146487208379086'
    binomial_constant: '0'
    saturated_log_likelihood: '0'
- id: one-row-40
  kind: group
  digits: 25
  tags: [ordinary]
  given: {successes: [18], trials: [21], eta: ['-1.7421875'], tau: '1.8125'}
  input: {family: binomial-logit, successes: [18], trials: [21], eta: ['-1.7421875'], tau: '1.8125', tau2: '3.28515625'}
  facts: {symmetric: false, skew: right}
  values:
    mode: '3.197379204645718171500641'
    mean: '3.279910567591896047780418'
    mean_minus_mode: '0.08253136294617787627977698'
    variance: '0.307140237434656514422625'
    skewness: '0.3153416731916444755229406'
    excess_kurtosis: '0.2616642685296321249773889'
    curvature: '-3.525920252868873311096247'
    third_derivative: '2.0024725223382525665136'
    laplace_variance: '0.2836139017002292229259405'
    log_likelihood: '-4.341766941102612601076139'
    log_likelihood_laplace: '-4.357903179064396182501576'
    binomial_constant: '7.192934221215799449132372'
    saturated_log_likelihood: '-1.419508462840789943455444'
- id: one-row-41
  kind: group
  digits: 25
  tags: [ordinary]
  given: {successes: [51], trials: [108], eta: ['-3.890625'], tau: '2.953125'}
  input: {family: binomial-logit, successes: [51], trials: [108], eta: ['-3.890625'], tau: '2.953125', tau2: '8.720947265625'}
  facts: {symmetric: false, skew: left}
  values:
    mode: '3.763359763851100589475548'
    mean: '3.762181106763482474500574'
    mean_minus_mode: '-0.001178657087618114974973502'
    variance: '0.03737409513807829928352675'
    skewness: '-0.01234288302707730944494258'
    excess_kurtosis: '0.01883053281764398323207241'
    curvature: '-27.00563491001683254526657'
    third_derivative: '-1.708836925547830785175609'
    laplace_variance: '0.03702930900650973447081819'
    log_likelihood: '-6.111679781817724201993592'
    log_likelihood_laplace: '-6.113987100142386452915617'
    binomial_constant: '72.12550728742103593766429'
    saturated_log_likelihood: '-2.567635706484717924589994'
- id: one-row-42
  kind: group
  digits: 25
  tags: [ordinary]
  given: {successes: [67], trials: [555], eta: ['1.96875'], tau: '1.34375'}
  input: {family: binomial-logit, successes: [67], trials: [555], eta: ['1.96875'], tau: '1.34375', tau2: '1.8056640625'}
  facts: {symmetric: false, skew: left}
  values:
    mode: '-3.918043787129115693001348'
    mean: '-3.924147079251626121632098'
    mean_minus_mode: '-0.006103292122510428630749338'
    variance: '0.01646864407707480452532948'
    skewness: '-0.09561809791209629937714977'
    excess_kurtosis: '0.02174228650347679495694023'
    curvature: '-61.10300936117876236691991'
    third_derivative: '-45.45665727899830088850789'
    laplace_variance: '0.01636580604547671993301774'
    log_likelihood: '-9.598824750449230767931305'
    log_likelihood_laplace: '-9.600011311178683136257732'
    binomial_constant: '201.4807566980582285337304'
    saturated_log_likelihood: '-2.958222875682376342944658'
- id: one-row-43
  kind: group
  digits: 25
  tags: [ordinary]
  given: {successes: [2], trials: [2], eta: ['-0.171875'], tau: '2.484375'}
  input: {family: binomial-logit, successes: [2], trials: [2], eta: ['-0.171875'], tau: '2.484375', tau2: '6.172119140625'}
  facts: {symmetric: false, skew: right}
  values:
    mode: '1.885266170067365855110188'
    mean: '2.29972982697200305684896'
    mean_minus_mode: '0.4144636569046372017387725'
    variance: '2.771638569572863433419785'
    skewness: '0.422117969948159208518528'
    excess_kurtosis: '0.3397643625320954344963688'
    curvature: '-0.4208181985871397361843959'
    third_derivative: '0.1797493672082336572201983'
    laplace_variance: '2.376323085259650036883052'
    log_likelihood: '-1.061433854634218599878561'
    log_likelihood_laplace: '-1.096628511259202718995074'
    binomial_constant: '0'
    saturated_log_likelihood: '0'
- id: one-row-44
  kind: group
  digits: 25
  tags: [ordinary]
  given: {successes: [6], trials: [14], eta: ['-2.3203125'], tau: '0.8671875'}
  input: {family: binomial-logit, successes: [6], trials: [14], eta: ['-2.3203125'], tau: '0.8671875', tau2: '0.75201416015625'}
  facts: {symmetric: false, skew: left}
  values:
    mode: '1.435638528292148187080681'
    mean: '1.402375319790776501075172'
    mean_minus_mode: '-0.03326320850137168600550901'
    variance: '0.2455732056398940478576336'
    skewness: '-0.1349661199739568003248331'
    excess_kurtosis: '0.089434716020078746483436'
    curvature: '-4.225289514849218501442871'
    third_derivative: '-1.203322350291089939570879'
    laplace_variance: '0.2366701728924450951694129'
    log_likelihood: '-4.078990217296431882728087'
    log_likelihood_laplace: '-4.087591888998614019025523'
    binomial_constant: '8.007367067983330276616029'
    saturated_log_likelihood: '-1.553346397823272895811724'
- id: one-row-45
  kind: group
  digits: 25
  tags: [ordinary]
  given: {successes: [4], trials: [74], eta: ['3.5390625'], tau: '2.0078125'}
  input: {family: binomial-logit, successes: [4], trials: [74], eta: ['3.5390625'], tau: '2.0078125', tau2: '4.03131103515625'}
  facts: {symmetric: false, skew: left}
  values:
    mode: '-6.060489463787576317818897'
    mean: '-6.13811595385059058884399'
    mean_minus_mode: '-0.07762649006301427102509327'
    variance: '0.2008871149026247546049662'
    skewness: '-0.3625603083681575824048281'
    excess_kurtosis: '0.2771884016403573428633532'
    curvature: '-5.342130156315478807802884'
    third_derivative: '-4.33638315758697641537183'
    laplace_variance: '0.1871912459522907080768316'
    log_likelihood: '-7.926568338048553264849654'
    log_likelihood_laplace: '-7.939024820615059155181788'
    binomial_constant: '13.95581670006198599560214'
    saturated_log_likelihood: '-1.605155809111884070540169'
- id: one-row-46
  kind: group
  digits: 25
  tags: [ordinary]
  given: {successes: [267], trials: [378], eta: ['1.3984375'], tau: '0.3984375'}
  input: {family: binomial-logit, successes: [267], trials: [378], eta: ['1.3984375'], tau: '0.3984375', tau2: '0.15875244140625'}
  facts: {symmetric: false, skew: right}
  values:
    mode: '-0.4817021291046246642114868'
    mean: '-0.4793233817314546854755846'
    mean_minus_mode: '0.002378747373169978735902202'
    variance: '0.01202400931667762252962683'
    skewness: '0.04352045993312765674443844'
    excess_kurtosis: '0.008157147004346226065717815'
    curvature: '-83.42727084588637518845901'
    third_derivative: '33.06891991707281148313458'
    laplace_variance: '0.01198648822933787621776733'
    log_likelihood: '-5.181973822312152974658903'
    log_likelihood_laplace: '-5.182676446172406741124213'
    binomial_constant: '225.7360385404831769349822'
    saturated_log_likelihood: '-3.100723265185255893644888'
- id: one-row-47
  kind: group
  digits: 25
  tags: [ordinary]
  given: {successes: [0], trials: [1], eta: ['-0.75'], tau: '1.5390625'}
  input: {family: binomial-logit, successes: [0], trials: [1], eta: ['-0.75'], tau: '1.5390625', tau2: '2.36871337890625'}
  facts: {symmetric: false, skew: left}
  values:
    mode: '-0.5195429407444907298860575'
    mean: '-0.6212405531638623293760399'
    mean_minus_mode: '-0.1016976124193715994899824'
    variance: '1.757968686982295623233193'
    skewness: '-0.1184258843261526377951983'
    excess_kurtosis: '0.08206416597315776140783666'
    curvature: '-0.5933975553788624475318811'
    third_derivative: '-0.09611492670616427269781097'
    laplace_variance: '1.685210852211106417389962'
    log_likelihood: '-0.4644845442898547797902476'
    log_likelihood_laplace: '-0.4748150284806311614612687'
    binomial_constant: '0'
    saturated_log_likelihood: '0'
- id: one-row-48
  kind: group
  digits: 25
  tags: [ordinary]
  given: {successes: [9], trials: [9], eta: ['-2.890625'], tau: '2.6796875'}
  input: {family: binomial-logit, successes: [9], trials: [9], eta: ['-2.890625'], tau: '2.6796875', tau2: '7.18072509765625'}
  facts: {symmetric: false, skew: right}
  values:
    mode: '5.304956417742791693672717'
    mean: '5.724168280722195641669464'
    mean_minus_mode: '0.4192118629794039479967467'
    variance: '1.540831235972330809022339'
    skewness: '0.6784353572824115937067118'
    excess_kurtosis: '0.7659202546597793115875496'
    curvature: '-0.8173954250309563577682734'
    third_derivative: '0.5668026619203894185202518'
    laplace_variance: '1.22339808784974304339849'
    log_likelihood: '-3.572068733462846085269381'
    log_likelihood_laplace: '-3.61534234047395111086511'
    binomial_constant: '0'
    saturated_log_likelihood: '0'
- id: one-row-49
  kind: group
  digits: 25
  tags: [ordinary]
  given: {successes: [32], trials: [50], eta: ['2.9609375'], tau: '1.0625'}
  input: {family: binomial-logit, successes: [32], trials: [50], eta: ['2.9609375'], tau: '1.0625', tau2: '1.12890625'}
  facts: {symmetric: false, skew: right}
  values:
    mode: '-2.210976330672359895508297'
    mean: '-2.196779088043985683253385'
    mean_minus_mode: '0.01419724262837421225491216'
    variance: '0.08671781705956257663157654'
    skewness: '0.09853598816324932074782255'
    excess_kurtosis: '0.05300432569693790297196755'
    curvature: '-11.78071443761556606682818'
    third_derivative: '3.904084116151668743481877'
    laplace_variance: '0.08488449535853459420013373'
    log_likelihood: '-5.77313810920586633135066'
    log_likelihood_laplace: '-5.778080226815360210355559'
    binomial_constant: '30.5243622876249413128186'
    saturated_log_likelihood: '-2.146547452060147651622793'
- id: one-row-50
  kind: group
  digits: 25
  tags: [ordinary]
  given: {successes: [74], trials: [257], eta: ['0.8203125'], tau: '2.203125'}
  input: {family: binomial-logit, successes: [74], trials: [257], eta: ['0.8203125'], tau: '2.203125', tau2: '4.853759765625'}
  facts: {symmetric: false, skew: left}
  values:
    mode: '-1.719021798739303433365782'
    mean: '-1.722990132589526032920316'
    mean_minus_mode: '-0.003968333850222599554533476'
    variance: '0.01895510127565782912832829'
    skewness: '-0.0580052100429259262115254'
    excess_kurtosis: '0.01446610903520459001755119'
    curvature: '-53.04835397991843460425159'
    third_derivative: '-22.26608629503370035028725'
    laplace_variance: '0.01885072627095182052901154'
    log_likelihood: '-5.982266651564473703636758'
    log_likelihood_laplace: '-5.983506945606528100567649'
    binomial_constant: '151.373337599030193618579'
    saturated_log_likelihood: '-2.902433351952700730883841'
- id: one-row-51
  kind: group
  digits: 25
  tags: [ordinary]
  given: {successes: [1], trials: [1], eta: ['-1.3203125'], tau: '0.59375'}
  input: {family: binomial-logit, successes: [1], trials: [1], eta: ['-1.3203125'], tau: '0.59375', tau2: '0.3525390625'}
  facts: {symmetric: false, skew: left}
  values:
    mode: '0.2617317779291839045044416'
    mean: '0.2571376269030965014834769'
    mean_minus_mode: '-0.004594151026087403020964698'
    variance: '0.3309155994625426264239268'
    skewness: '-0.01455308851873325564236835'
    excess_kurtosis: '0.004164353756474773109634124'
    curvature: '-3.027798015800359494723128'
    third_derivative: '-0.09271707235972584694402972'
    laplace_variance: '0.330273021774097058179161'
    log_likelihood: '-1.485729839364887477391139'
    log_likelihood_laplace: '-1.486200165076075739473119'
    binomial_constant: '0'
    saturated_log_likelihood: '0'
- id: one-row-52
  kind: group
  digits: 25
  tags: [ordinary]
  given: {successes: [4], trials: [6], eta: ['-3.46875'], tau: '1.734375'}
  input: {family: binomial-logit, successes: [4], trials: [6], eta: ['-3.46875'], tau: '1.734375', tau2: '3.008056640625'}
  facts: {symmetric: false, skew: left}
  values:
    mode: '3.385131360532876310865675'
    mean: '3.375656188281184984160503'
    mean_minus_mode: '-0.009475172251691326705171978'
    variance: '0.6084771833515457133026227'
    skewness: '-0.02599626040603676519434808'
    excess_kurtosis: '0.2185719061656274058898113'
    curvature: '-1.829821572379147340536367'
    third_derivative: '-0.06256802952555346025453217'
    laplace_variance: '0.5465013720981509218809835'
    log_likelihood: '-4.270245383407135396187056'
    log_likelihood_laplace: '-4.29718752775794313336593'
    binomial_constant: '2.708050201102210065996005'
    saturated_log_likelihood: '-1.111034808666666844706538'
- id: one-row-53
  kind: group
  digits: 25
  tags: [ordinary]
  given: {successes: [7], trials: [34], eta: ['2.390625'], tau: '2.875'}
  input: {family: binomial-logit, successes: [7], trials: [34], eta: ['2.390625'], tau: '2.875', tau2: '8.265625'}
  facts: {symmetric: false, skew: left}
  values:
    mode: '-3.662624547844827058881202'
    mean: '-3.710180876903581005102408'
    mean_minus_mode: '-0.04755632905875394622120516'
    variance: '0.177784173244856484810425'
    skewness: '-0.2372797059242789260530514'
    excess_kurtosis: '0.1683000606600930386279094'
    curvature: '-5.934687516560270837871784'
    third_derivative: '-3.268288477640469978496885'
    laplace_variance: '0.1685008683624167209312703'
    log_likelihood: '-4.553096527496798099044716'
    log_likelihood_laplace: '-4.564242490896786783233422'
    binomial_constant: '15.49812755412593344451008'
    saturated_log_likelihood: '-1.789163857319475665407661'
- id: one-row-54
  kind: group
  digits: 25
  tags: [ordinary]
  given: {successes: [153], trials: [175], eta: ['0.2421875'], tau: '1.2578125'}
  input: {family: binomial-logit, successes: [153], trials: [175], eta: ['0.2421875'], tau: '1.2578125', tau2: '1.58209228515625'}
  facts: {symmetric: false, skew: right}
  values:
    mode: '1.644234069539506444684489'
    mean: '1.661650850176132025568018'
    mean_minus_mode: '0.01741678063662558088352916'
    variance: '0.04930242857772008956485945'
    skewness: '0.1590880730839343324419151'
    excess_kurtosis: '0.06048839687588838558330769'
    curvature: '-20.63816208766527348044695'
    third_derivative: '14.73836403935308442530449'
    laplace_variance: '0.04845392703828341084769379'
    log_likelihood: '-5.022543188605780085744627'
    log_likelihood_laplace: '-5.025842024921858890021593'
    binomial_constant: '63.77646766642673810735588'
    saturated_log_likelihood: '-2.401141823262646774680913'
- id: one-row-55
  kind: group
  digits: 25
  tags: [ordinary]
  given: {successes: [462], trials: [894], eta: ['-1.8984375'], tau: '2.3984375'}
  input: {family: binomial-logit, successes: [462], trials: [894], eta: ['-1.8984375'], tau: '2.3984375', tau2: '5.75250244140625'}
  facts: {symmetric: false, skew: right}
  values:
    mode: '1.964047491492083521192973'
    mean: '1.964120873700033848077194'
    mean_minus_mode: '0.00007338220795032688422077927'
    variance: '0.004480617832370211030511127'
    skewness: '0.002195827501893147535746656'
    excess_kurtosis: '0.002245782063346102122895061'
    curvature: '-223.4334863542280294108773'
    third_derivative: '7.321405669455274765583199'
    laplace_variance: '0.004475604871575137604576497'
    log_likelihood: '-7.538004125281303532526661'
    log_likelihood_laplace: '-7.538283731981209680440089'
    binomial_constant: '615.5467682562849803587266'
    saturated_log_likelihood: '-3.623360947617659002988712'
- id: one-row-56
  kind: group
  digits: 25
  tags: [ordinary]
  given: {successes: [0], trials: [4], eta: ['3.9609375'], tau: '0.7890625'}
  input: {family: binomial-logit, successes: [0], trials: [4], eta: ['3.9609375'], tau: '0.7890625', tau2: '0.62261962890625'}
  facts: {symmetric: false, skew: right}
  values:
    mode: '-2.1426957008578673816661'
    mean: '-2.105735130822660426063816'
    mean_minus_mode: '0.036960570035206955602284'
    variance: '0.4789834158146941015175892'
    skewness: '0.09928367657412107102091853'
    excess_kurtosis: '0.01063653267849419186487863'
    curvature: '-2.086694076634705964181009'
    third_derivative: '0.3463566929863287819038567'
    laplace_variance: '0.4792269318235376100120939'
    log_likelihood: '-11.69315185449246010115648'
    log_likelihood_laplace: '-11.69244661341453579832497'
    binomial_constant: '0'
    saturated_log_likelihood: '0'
- id: one-row-57
  kind: group
  digits: 25
  tags: [ordinary]
  given: {successes: [19], trials: [23], eta: ['1.8125'], tau: '1.9296875'}
  input: {family: binomial-logit, successes: [19], trials: [23], eta: ['1.8125'], tau: '1.9296875', tau2: '3.72369384765625'}
  facts: {symmetric: false, skew: right}
  values:
    mode: '-0.2351258507742975520679078'
    mean: '-0.1467957936161289849451083'
    mean_minus_mode: '0.08833005715816856712279955'
    variance: '0.3078989652654969710005393'
    skewness: '0.3378824967083016736418157'
    excess_kurtosis: '0.2854856610304380517065193'
    curvature: '-3.531544686093899466482617'
    third_derivative: '2.145955816674026802426218'
    laplace_variance: '0.2831622105583661923683587'
    log_likelihood: '-2.817790361466304836258489'
    log_likelihood_laplace: '-2.83436879934796294015583'
    binomial_constant: '9.088737550216933914574808'
    saturated_log_likelihood: '-1.538111367511577758471128'
- id: one-row-58
  kind: group
  digits: 25
  tags: [ordinary]
  given: {successes: [54], trials: [119], eta: ['-0.328125'], tau: '0.3203125'}
  input: {family: binomial-logit, successes: [54], trials: [119], eta: ['-0.328125'], tau: '0.3203125', tau2: '0.10260009765625'}
  facts: {symmetric: false, skew: left}
  values:
    mode: '0.1072276653309535985445945'
    mean: '0.1061723244380381230453027'
    mean_minus_mode: '-0.001055340892915475499291795'
    variance: '0.02567409585461679851123642'
    skewness: '-0.0132135160532091033487003'
    excess_kurtosis: '0.0097504339240748003876587'
    curvature: '-39.13659309178120604862517'
    third_derivative: '-3.232952359246495889800844'
    laplace_variance: '0.02555153428033067077040818'
    log_likelihood: '-3.381659295355637370763604'
    log_likelihood_laplace: '-3.382848741313223303334093'
    binomial_constant: '79.36219722276411804588651'
    saturated_log_likelihood: '-2.613187399820649904258781'
- id: one-row-59
  kind: group
  digits: 25
  tags: [ordinary]
  given: {successes: [60], trials: [608], eta: ['-2.46875'], tau: '1.453125'}
  input: {family: binomial-logit, successes: [60], trials: [608], eta: ['-2.46875'], tau: '1.453125', tau2: '2.111572265625'}
  facts: {symmetric: false, skew: left}
  values:
    mode: '0.2545877986818452955719283'
    mean: '0.2472574900725659800075049'
    mean_minus_mode: '-0.007330308609279315564423348'
    variance: '0.01849981165983017446218'
    skewness: '-0.1084223595711992705365068'
    excess_kurtosis: '0.02663925181716063093993043'
    curvature: '-54.45573262968519812308458'
    third_derivative: '-43.34918937435495302135609'
    laplace_variance: '0.01836353955239736670342737'
    log_likelihood: '-5.302096723393027701944738'
    log_likelihood_laplace: '-5.303457490876919289068146'
    binomial_constant: '192.9712323550360204897093'
    saturated_log_likelihood: '-2.915564899554966020326353'
- id: one-row-60
  kind: group
  digits: 25
  tags: [ordinary]
  given: {successes: [2], trials: [3], eta: ['3.3828125'], tau: '2.59375'}
  input: {family: binomial-logit, successes: [2], trials: [3], eta: ['3.3828125'], tau: '2.59375', tau2: '6.7275390625'}
  facts: {symmetric: false, skew: right}
  values:
    mode: '-2.154972251064673046615043'
    mean: '-1.851331142324868815125211'
    mean_minus_mode: '0.3036411087398042314898317'
    variance: '1.860289733510687842022083'
    skewness: '0.4468190387376279968831238'
    excess_kurtosis: '0.533957942029410260346102'
    curvature: '-0.6743338989918152111899802'
    third_derivative: '0.2874903294530778251821926'
    laplace_variance: '1.482944875669282630301601'
    log_likelihood: '-1.948172721346015699174752'
    log_likelihood_laplace: '-2.00117939737830280760508'
    binomial_constant: '1.098612288668109691395245'
    saturated_log_likelihood: '-0.8109302162163287639560262'
- id: one-row-61
  kind: group
  digits: 25
  tags: [ordinary]
  given: {successes: [6], trials: [15], eta: ['1.2421875'], tau: '0.984375'}
  input: {family: binomial-logit, successes: [6], trials: [15], eta: ['1.2421875'], tau: '0.984375', tau2: '0.968994140625'}
  facts: {symmetric: false, skew: left}
  values:
    mode: '-1.287794930972362056211675'
    mean: '-1.289670645557274770392642'
    mean_minus_mode: '-0.001875714584912714180966536'
    variance: '0.2178086755521890468115139'
    skewness: '-0.008259108606316757128615994'
    excess_kurtosis: '0.08125777436850979594898268'
    curvature: '-4.780048624804424261638436'
    third_derivative: '-0.08545466853409968476686424'
    laplace_variance: '0.2092028927929399484352221'
    log_likelihood: '-3.426629190840695605293508'
    log_likelihood_laplace: '-3.436721478857976706194568'
    binomial_constant: '8.518192691749320959821543'
    saturated_log_likelihood: '-1.576982313389525580129247'
- id: one-row-62
  kind: group
  digits: 25
  tags: [ordinary]
  given: {successes: [2], trials: [81], eta: ['-0.90625'], tau: '2.125'}
  input: {family: binomial-logit, successes: [2], trials: [81], eta: ['-0.90625'], tau: '2.125', tau2: '4.515625'}
  facts: {symmetric: false, skew: left}
  values:
    mode: '-2.517116455080246997277224'
    mean: '-2.680626216102822110779144'
    mean_minus_mode: '-0.1635097610225751135019198'
    variance: '0.4215387772267242011783106'
    skewness: '-0.532636839639782888626778'
    excess_kurtosis: '0.535349079438365457497664'
    curvature: '-2.698131123284593362892568'
    third_derivative: '-2.320284882308219378648814'
    laplace_variance: '0.3706269096301892520773033'
    log_likelihood: '-3.292233047653490697786998'
    log_likelihood_laplace: '-3.313673079721519840031237'
    binomial_constant: '8.083328608786375068433437'
    saturated_log_likelihood: '-1.294378213666576285128858'
- id: one-row-63
  kind: group
  digits: 25
  tags: [ordinary]
  given: {successes: [283], trials: [414], eta: ['-3.046875'], tau: '0.515625'}
  input: {family: binomial-logit, successes: [283], trials: [414], eta: ['-3.046875'], tau: '0.515625', tau2: '0.265869140625'}
  facts: {symmetric: false, skew: right}
  values:
    mode: '3.667053636851119707832219'
    mean: '3.668531390267964334376461'
    mean_minus_mode: '0.001477753416844626544242082'
    variance: '0.01024007492301488309075703'
    skewness: '0.02929544322765781601762049'
    excess_kurtosis: '0.006156334618896793284143497'
    curvature: '-97.91403142766582314936749'
    third_derivative: '28.2946389892131430788116'
    laplace_variance: '0.01021304082182288552778532'
    log_likelihood: '-31.11168386230784307594242'
    log_likelihood_laplace: '-31.1123089230554192608497'
    binomial_constant: '255.2291348277517119600983'
    saturated_log_likelihood: '-3.167056963541342549505656'
- id: one-row-64
  kind: group
  digits: 25
  tags: [ordinary]
  given: {successes: [0], trials: [2], eta: ['2.8125'], tau: '1.6484375'}
  input: {family: binomial-logit, successes: [0], trials: [2], eta: ['2.8125'], tau: '1.6484375', tau2: '2.71734619140625'}
  facts: {symmetric: false, skew: right}
  values:
    mode: '-2.772154755435407582296122'
    mean: '-2.766371206681388014583523'
    mean_minus_mode: '0.005783548754019567712599517'
    variance: '1.317479663389339447760582'
    skewness: '0.009113662669149837959834828'
    excess_kurtosis: '0.2267678421999204200384701'
    curvature: '-0.8678026973174427643844977'
    third_derivative: '0.01008084040703794926752369'
    laplace_variance: '1.152335666956563261732355'
    log_likelihood: '-3.234462412479838978187256'
    log_likelihood_laplace: '-3.270013334623167017764657'
    binomial_constant: '0'
    saturated_log_likelihood: '0'
- id: one-row-65
  kind: group
  digits: 25
  tags: [ordinary]
  given: {successes: [10], trials: [10], eta: ['0.6640625'], tau: '2.7890625'}
  input: {family: binomial-logit, successes: [10], trials: [10], eta: ['0.6640625'], tau: '2.7890625', tau2: '7.77886962890625'}
  facts: {symmetric: false, skew: right}
  values:
    mode: '2.672110337241771115104251'
    mean: '3.31482933639127190756443'
    mean_minus_mode: '0.6427189991495007924601793'
    variance: '2.605572283465884894686942'
    skewness: '0.6947040268293557831169583'
    excess_kurtosis: '0.6083039277643988600748213'
    curvature: '-0.4602623724024634767697802'
    third_derivative: '0.3089199974134233764240855'
    laplace_variance: '2.172673805117351949217875'
    log_likelihood: '-1.417214545714236661220949'
    log_likelihood_laplace: '-1.446220393088912843656634'
    binomial_constant: '0'
    saturated_log_likelihood: '0'
- id: one-row-66
  kind: group
  digits: 25
  tags: [ordinary]
  given: {successes: [34], trials: [55], eta: ['-1.4765625'], tau: '1.1796875'}
  input: {family: binomial-logit, successes: [34], trials: [55], eta: ['-1.4765625'], tau: '1.1796875', tau2: '1.39166259765625'}
  facts: {symmetric: false, skew: right}
  values:
    mode: '1.856771211937286814372416'
    mean: '1.863202285889419686487277'
    mean_minus_mode: '0.006431073952132872114861111'
    variance: '0.0727723660998784931866576'
    skewness: '0.04865921786015754674749163'
    excess_kurtosis: '0.03770626873264572248782371'
    curvature: '-13.98337627570805830206178'
    third_derivative: '2.491753435929961217379052'
    laplace_variance: '0.07151348717814319715816466'
    log_likelihood: '-4.991759362449994062807968'
    log_likelihood_laplace: '-4.996017245560516899071333'
    binomial_constant: '34.36647900775306550069267'
    saturated_log_likelihood: '-2.205617150891464850573366'
- id: one-row-67
  kind: group
  digits: 25
  tags: [ordinary]
  given: {successes: [74], trials: [281], eta: ['-3.6171875'], tau: '2.3203125'}
  input: {family: binomial-logit, successes: [74], trials: [281], eta: ['-3.6171875'], tau: '2.3203125', tau2: '5.38385009765625'}
  facts: {symmetric: false, skew: left}
  values:
    mode: '2.579725502928524223083371'
    mean: '2.575351356541182711589384'
    mean_minus_mode: '-0.004374146387341511493987885'
    variance: '0.01846174735287427073381442'
    skewness: '-0.06477554742502929313013531'
    excess_kurtosis: '0.01546983694842395980306314'
    curvature: '-54.4705881161852723161725'
    third_derivative: '-25.87867245995974201502143'
    laplace_variance: '0.01835853135763853026311696'
    log_likelihood: '-6.378852861246014529614649'
    log_likelihood_laplace: '-6.380079969507870171870329'
    binomial_constant: '159.084669702302014338357'
    saturated_log_likelihood: '-2.91938527744058564186478'
- id: one-row-68
  kind: group
  digits: 25
  tags: [ordinary]
  given: {successes: [1], trials: [1], eta: ['2.234375'], tau: '0.7109375'}
  input: {family: binomial-logit, successes: [1], trials: [1], eta: ['2.234375'], tau: '0.7109375', tau2: '0.50543212890625'}
  facts: {symmetric: false, skew: right}
  values:
    mode: '0.04684850736810145954638729'
    mean: '0.05471679451307611514901649'
    mean_minus_mode: '0.0078682871449746556026292'
    variance: '0.483098304797418915981887'
    skewness: '0.02190882001896361772452962'
    excess_kurtosis: '-0.005198329398387940284637967'
    curvature: '-2.062603580754869036765476'
    third_derivative: '0.06850837539776593897468783'
    laplace_variance: '0.4848241365090723206602516'
    log_likelihood: '-0.1212328442250153634356937'
    log_likelihood_laplace: '-0.1202560747321891226257069'
    binomial_constant: '0'
    saturated_log_likelihood: '0'
- id: one-row-69
  kind: group
  digits: 25
  tags: [ordinary]
  given: {successes: [4], trials: [7], eta: ['0.09375'], tau: '1.84375'}
  input: {family: binomial-logit, successes: [4], trials: [7], eta: ['0.09375'], tau: '1.84375', tau2: '3.3994140625'}
  facts: {symmetric: false, skew: right}
  values:
    mode: '0.1655752949633613932214957'
    mean: '0.1935985833631618875016758'
    mean_minus_mode: '0.02802328839980049428018014'
    variance: '0.5504698172620158751809231'
    skewness: '0.08175893772019049401902836'
    excess_kurtosis: '0.2193119233994957302917739'
    curvature: '-2.015073290607070397088363'
    third_derivative: '0.2218949541295831732913384'
    laplace_variance: '0.4962598654159796472925824'
    log_likelihood: '-2.166174857735949174882418'
    log_likelihood_laplace: '-2.191860478286761561728346'
    binomial_constant: '3.555348061489413679706112'
    saturated_log_likelihood: '-1.225008671413887906507764'
- id: one-row-70
  kind: group
  digits: 25
  tags: [ordinary]
  given: {successes: [7], trials: [37], eta: ['-2.0546875'], tau: '2.984375'}
  input: {family: binomial-logit, successes: [7], trials: [37], eta: ['-2.0546875'], tau: '2.984375', tau2: '8.906494140625'}
  facts: {symmetric: false, skew: left}
  values:
    mode: '0.5877313207748891438193501'
    mean: '0.5330253058273227246124501'
    mean_minus_mode: '-0.05470601494756641920690006'
    variance: '0.184485840157231897045196'
    skewness: '-0.2683358277999817919873049'
    excess_kurtosis: '0.1944668783686551550766417'
    curvature: '-5.746815372308147083864596'
    third_derivative: '-3.522648759291468574612387'
    laplace_variance: '0.1740094182977659622621627'
    log_likelihood: '-3.775207580149974920913256'
    log_likelihood_laplace: '-3.786946202683998866835349'
    binomial_constant: '16.14721474489184824367291'
    saturated_log_likelihood: '-1.799455529692601799812058'
- id: one-row-71
  kind: group
  digits: 25
  tags: [ordinary]
  given: {successes: [162], trials: [191], eta: ['3.8046875'], tau: '1.375'}
  input: {family: binomial-logit, successes: [162], trials: [191], eta: ['3.8046875'], tau: '1.375', tau2: '1.890625'}
  facts: {symmetric: false, skew: right}
  values:
    mode: '-2.039835158563299219991678'
    mean: '-2.025545383987810088812254'
    mean_minus_mode: '0.01428977457548913117942398'
    variance: '0.04164256765691969365821777'
    skewness: '0.1417998033216903285629867'
    excess_kurtosis: '0.04977643363530336829519988'
    curvature: '-24.36839905573692122184303'
    third_derivative: '16.86959051108677615877519'
    laplace_variance: '0.04103675410570623327409027'
    log_likelihood: '-5.560032148715519698631029'
    log_likelihood_laplace: '-5.562866578277711499442132'
    binomial_constant: '78.81883992563623916471832'
    saturated_log_likelihood: '-2.523199454016099611596714'
- id: one-row-72
  kind: group
  digits: 25
  tags: [ordinary]
  given: {successes: [484], trials: [979], eta: ['1.6640625'], tau: '2.515625'}
  input: {family: binomial-logit, successes: [484], trials: [979], eta: ['1.6640625'], tau: '2.515625', tau2: '6.328369140625'}
  facts: {symmetric: false, skew: left}
  values:
    mode: '-1.685447045333308895398408'
    mean: '-1.685468876878478391885486'
    mean_minus_mode: '-0.00002183154516949648707768845'
    variance: '0.004087801763659197945223349'
    skewness: '-0.0006838479739410543957714863'
    excess_kurtosis: '0.002043275460108879535131596'
    curvature: '-244.8800397583870240934779'
    third_derivative: '-2.616534867057398247642841'
    laplace_variance: '0.004083632136725633142912708'
    log_likelihood: '-7.566489035536738344155152'
    log_likelihood_laplace: '-7.566744107237804997678192'
    binomial_constant: '674.8600412628753297554235'
    saturated_log_likelihood: '-3.669249452142889207187869'
- id: one-row-73
  kind: group
  digits: 25
  tags: [ordinary]
  given: {successes: [0], trials: [5], eta: ['-0.484375'], tau: '0.90625'}
  input: {family: binomial-logit, successes: [0], trials: [5], eta: ['-0.484375'], tau: '0.90625', tau2: '0.8212890625'}
  facts: {symmetric: false, skew: left}
  values:
    mode: '-0.8535385523736112842730436'
    mean: '-0.9066991223876694587443908'
    mean_minus_mode: '-0.05316057001405817447134718'
    variance: '0.5014861300384729198299757'
    skewness: '-0.1398871270329830494439592'
    excess_kurtosis: '0.05987126922637852759831815'
    curvature: '-2.040849869850068331572585'
    third_derivative: '-0.4810204396325437483658302'
    laplace_variance: '0.4899919463813696938114096'
    log_likelihood: '-1.861712999785630566054927'
    log_likelihood_laplace: '-1.866814191629899342982511'
    binomial_constant: '0'
    saturated_log_likelihood: '0'
- id: one-row-74
  kind: group
  digits: 25
  tags: [ordinary]
  given: {successes: [20], trials: [25], eta: ['-2.625'], tau: '2.0390625'}
  input: {family: binomial-logit, successes: [20], trials: [25], eta: ['-2.625'], tau: '2.0390625', tau2: '4.15777587890625'}
  facts: {symmetric: false, skew: right}
  values:
    mode: '3.79681345166154701369961'
    mean: '3.850774296562437164714353'
    mean_minus_mode: '0.05396084490089015101474298'
    variance: '0.2235207879729776102979153'
    skewness: '0.2411473374601025115583015'
    excess_kurtosis: '0.1846252330096324633892836'
    curvature: '-4.755067282501294633055355'
    third_derivative: '2.37892304582628212016661'
    laplace_variance: '0.2103019664264293690617528'
    log_likelihood: '-4.93826748361390813851943'
    log_likelihood_laplace: '-4.951209462974546253760467'
    binomial_constant: '10.88049701944498891538729'
    saturated_log_likelihood: '-1.629563569009708072942413'
- id: one-row-75
  kind: group
  digits: 25
  tags: [ordinary]
  given: {successes: [56], trials: [130], eta: ['3.234375'], tau: '0.4296875'}
  input: {family: binomial-logit, successes: [56], trials: [130], eta: ['3.234375'], tau: '0.4296875', tau2: '0.18463134765625'}
  facts: {symmetric: false, skew: right}
  values:
    mode: '-3.008906663203963914203211'
    mean: '-3.007623896074802930136705'
    mean_minus_mode: '0.001282767129160984066506635'
    variance: '0.02681508711415436161470079'
    skewness: '0.01575464765658866467162955'
    excess_kurtosis: '0.01173329383844568425261758'
    curvature: '-37.50663061376357626750283'
    third_derivative: '3.602439981881347201138803'
    laplace_variance: '0.02666195239710591824641008'
    log_likelihood: '-32.23954382881204040362271'
    log_likelihood_laplace: '-32.24096499156883133547516'
    binomial_constant: '86.20711410668518969925268'
    saturated_log_likelihood: '-2.65185287426360606193057'
- id: one-row-76
  kind: group
  digits: 25
  tags: [ordinary]
  given: {successes: [51], trials: [666], eta: ['1.0859375'], tau: '1.5703125'}
  input: {family: binomial-logit, successes: [51], trials: [666], eta: ['1.0859375'], tau: '1.5703125', tau2: '2.46588134765625'}
  facts: {symmetric: false, skew: left}
  values:
    mode: '-3.545590213489857741612109'
    mean: '-3.55419364843286044759096'
    mean_minus_mode: '-0.008603434943002705978851136'
    variance: '0.02070487475605349141266729'
    skewness: '-0.1203692432426184925554137'
    excess_kurtosis: '0.03180538712971523596297027'
    curvature: '-48.71467138873061010699376'
    third_derivative: '-40.70184642781038090906391'
    laplace_variance: '0.02052769671831009452162744'
    log_likelihood: '-7.809987977516581892635124'
    log_likelihood_laplace: '-7.811535925015983709623015'
    binomial_constant: '177.1914566195329030436014'
    saturated_log_likelihood: '-2.846661990417157596407545'
- id: one-row-77
  kind: group
  digits: 25
  tags: [ordinary]
  given: {successes: [2], trials: [3], eta: ['-1.0546875'], tau: '2.7109375'}
  input: {family: binomial-logit, successes: [2], trials: [3], eta: ['-1.0546875'], tau: '2.7109375', tau2: '7.34918212890625'}
  facts: {symmetric: false, skew: right}
  values:
    mode: '1.461692019988347185488853'
    mean: '1.562821501389990101781192'
    mean_minus_mode: '0.101129481401642916292339'
    variance: '1.46353543660220055914491'
    skewness: '0.1849267254889813497878503'
    excess_kurtosis: '0.4709494358382204142941333'
    curvature: '-0.8558475123858346451610828'
    third_derivative: '0.1444873645975666595899788'
    laplace_variance: '1.168432443312609972090194'
    log_likelihood: '-1.847642344956093131739437'
    log_likelihood_laplace: '-1.903844922461106953419816'
    binomial_constant: '1.098612288668109691395245'
    saturated_log_likelihood: '-0.8109302162163287639560262'
- id: one-row-78
  kind: group
  digits: 25
  tags: [ordinary]
  given: {successes: [6], trials: [17], eta: ['-3.203125'], tau: '1.1015625'}
  input: {family: binomial-logit, successes: [6], trials: [17], eta: ['-3.203125'], tau: '1.1015625', tau2: '1.21343994140625'}
  facts: {symmetric: false, skew: left}
  values:
    mode: '2.108414333400291774971935'
    mean: '2.058990562326553493719038'
    mean_minus_mode: '-0.04942377107373828125289666'
    variance: '0.2615655251046560993202835'
    skewness: '-0.1981716983740134810016358'
    excess_kurtosis: '0.1363926162439670062674914'
    curvature: '-4.017818573121600599717278'
    third_derivative: '-1.592180271484731341530889'
    laplace_variance: '0.2488912781402821872299961'
    log_likelihood: '-4.664824482945527707916586'
    log_likelihood_laplace: '-4.675789386409380103528359'
    binomial_constant: '9.423514392252902049660071'
    saturated_log_likelihood: '-1.613707640552365325025774'
- id: one-row-79
  kind: group
  digits: 25
  tags: [ordinary]
  given: {successes: [1], trials: [88], eta: ['2.65625'], tau: '2.234375'}
  input: {family: binomial-logit, successes: [1], trials: [88], eta: ['2.65625'], tau: '2.234375', tau2: '4.992431640625'}
  facts: {symmetric: false, skew: left}
  values:
    mode: '-6.292059508891954429402603'
    mean: '-6.478036502404504298888419'
    mean_minus_mode: '-0.1859769935125498694858164'
    variance: '0.4806193009900840367118232'
    skewness: '-0.5688420925356517574358778'
    excess_kurtosis: '0.6010033950383515546252778'
    curvature: '-2.402565478746081043673864'
    third_derivative: '-2.089130089189933257258106'
    laplace_variance: '0.4162217466480490422084824'
    log_likelihood: '-6.631740695007681319788542'
    log_likelihood_laplace: '-6.65556092759514117057422'
    binomial_constant: '4.47733681447820647231364'
    saturated_log_likelihood: '-0.9942965366551795749556726'
- id: one-row-80
  kind: group
  digits: 25
  tags: [ordinary]
  given: {successes: [299], trials: [453], eta: ['0.515625'], tau: '0.625'}
  input: {family: binomial-logit, successes: [299], trials: [453], eta: ['0.515625'], tau: '0.625', tau2: '0.390625'}
  facts: {symmetric: false, skew: right}
  values:
    mode: '0.1442354713402776148377938'
    mean: '0.1457264288533144439758956'
    mean_minus_mode: '0.001490957513036829138101844'
    variance: '0.009609954770114128567198629'
    skewness: '0.03050881564618835957162393'
    excess_kurtosis: '0.006046360786754519653583753'
    curvature: '-104.3246884474862300901199'
    third_derivative: '32.40778822633316246860759'
    laplace_variance: '0.009585458771855030043304056'
    log_likelihood: '-5.110776685929471828846612'
    log_likelihood_laplace: '-5.111375915464868903426748'
    binomial_constant: '287.1454771972212130382884'
    saturated_log_likelihood: '-3.230326431079066055223488'
- id: one-row-81
  kind: group
  digits: 25
  tags: [ordinary]
  given: {successes: [0], trials: [2], eta: ['-1.6328125'], tau: '1.765625'}
  input: {family: binomial-logit, successes: [0], trials: [2], eta: ['-1.6328125'], tau: '1.765625', tau2: '3.117431640625'}
  facts: {symmetric: false, skew: left}
  values:
    mode: '-0.60245919908919153596138'
    mean: '-0.8350139756770441112362674'
    mean_minus_mode: '-0.2325547765878525752748874'
    variance: '2.027031844875699738466222'
    skewness: '-0.2691660981204699389377584'
    excess_kurtosis: '0.07942612966165867354696759'
    curvature: '-0.4953581203801859289676398'
    third_derivative: '-0.1408425444991972573048725'
    laplace_variance: '2.018741510147250404654983'
    log_likelihood: '-0.4823196832000534449103271'
    log_likelihood_laplace: '-0.47872228016908698510092'
    binomial_constant: '0'
    saturated_log_likelihood: '0'
- id: one-row-82
  kind: group
  digits: 25
  tags: [ordinary]
  given: {successes: [11], trials: [11], eta: ['-3.7734375'], tau: '2.90625'}
  input: {family: binomial-logit, successes: [11], trials: [11], eta: ['-3.7734375'], tau: '2.90625', tau2: '8.4462890625'}
  facts: {symmetric: false, skew: right}
  values:
    mode: '6.380642903666848217843565'
    mean: '6.832066044936771158340012'
    mean_minus_mode: '0.4514231412699229404964468'
    variance: '1.578167970002704631044328'
    skewness: '0.7340923231818291534136831'
    excess_kurtosis: '0.8924761776216378204611255'
    curvature: '-0.8219521011740030848654788'
    third_derivative: '0.6069217791980715179274653'
    laplace_variance: '1.216615905685610114784895'
    log_likelihood: '-4.113657574464059920591594'
    log_likelihood_laplace: '-4.161545329471211380071518'
    binomial_constant: '0'
    saturated_log_likelihood: '0'
- id: one-row-83
  kind: group
  digits: 25
  tags: [ordinary]
  given: {successes: [36], trials: [60], eta: ['2.078125'], tau: '1.296875'}
  input: {family: binomial-logit, successes: [36], trials: [60], eta: ['2.078125'], tau: '1.296875', tau2: '1.681884765625'}
  facts: {symmetric: false, skew: right}
  values:
    mode: '-1.605886020319530508975412'
    mean: '-1.598292831985921077995796'
    mean_minus_mode: '0.007593188333609430979615346'
    variance: '0.06877854679018357042971085'
    skewness: '0.0590693490136614025640909'
    excess_kurtosis: '0.03788863881130603945667514'
    curvature: '-14.78841391072317250450267'
    third_derivative: '3.290517590635744948995296'
    laplace_variance: '0.06762050386450798974591125'
    log_likelihood: '-4.65835068071534085831578'
    log_likelihood_laplace: '-4.662445681469335421796057'
    binomial_constant: '38.12374948341606951223708'
    saturated_log_likelihood: '-2.256950537139316647566085'
- id: one-row-84
  kind: group
  digits: 25
  tags: [ordinary]
  given: {successes: [75], trials: [308], eta: ['-0.0625'], tau: '2.4296875'}
  input: {family: binomial-logit, successes: [75], trials: [308], eta: ['-0.0625'], tau: '2.4296875', tau2: '5.90338134765625'}
  facts: {symmetric: false, skew: left}
  values:
    mode: '-1.067864717639132534932617'
    mean: '-1.07235392947478145326126'
    mean_minus_mode: '-0.004489211835648918328642519'
    variance: '0.01764110807058869101285761'
    skewness: '-0.06799045099418025130558772'
    excess_kurtosis: '0.01570608958377474708548971'
    curvature: '-56.99909559305722977050116'
    third_derivative: '-29.08614575496146873360632'
    laplace_variance: '0.01754413801824962498414312'
    log_likelihood: '-5.944315904126061718191901'
    log_likelihood_laplace: '-5.945501726417384781587992'
    binomial_constant: '168.0278148391374069977118'
    saturated_log_likelihood: '-2.939350120692014386654804'
- id: one-row-85
  kind: group
  digits: 25
  tags: [ordinary]
  given: {successes: [1], trials: [1], eta: ['-2.203125'], tau: '0.8203125'}
  input: {family: binomial-logit, successes: [1], trials: [1], eta: ['-2.203125'], tau: '0.8203125', tau2: '0.67291259765625'}
  facts: {symmetric: false, skew: left}
  values:
    mode: '0.5635489834726378891372777'
    mean: '0.547850531302913997740608'
    mean_minus_mode: '-0.01569845216972389139666966'
    variance: '0.61591111761844776422716'
    skewness: '-0.03590615539236505807586503'
    excess_kurtosis: '0.002043319198916524153753156'
    curvature: '-1.622186211566175533313146'
    third_derivative: '-0.0918674556673298580955531'
    laplace_variance: '0.6164520403822985875908021'
    log_likelihood: '-2.097148000318335363093589'
    log_likelihood_laplace: '-2.096734396703211279760033'
    binomial_constant: '0'
    saturated_log_likelihood: '0'
- id: one-row-86
  kind: group
  digits: 25
  tags: [ordinary]
  given: {successes: [4], trials: [8], eta: ['3.6484375'], tau: '1.9609375'}
  input: {family: binomial-logit, successes: [4], trials: [8], eta: ['3.6484375'], tau: '1.9609375', tau2: '3.84527587890625'}
  facts: {symmetric: false, skew: right}
  values:
    mode: '-3.223045095002105929481097'
    mean: '-3.179210699908785086400253'
    mean_minus_mode: '0.04383439509332084308084412'
    variance: '0.509472030562938532480285'
    skewness: '0.1337032598341117766396898'
    excess_kurtosis: '0.2269263191142741014321002'
    curvature: '-2.172240509299105976238262'
    third_derivative: '0.4006894599213388018307065'
    laplace_variance: '0.4603541807268199293848724'
    log_likelihood: '-3.863684911798296441636208'
    log_likelihood_laplace: '-3.888345855259772841600083'
    binomial_constant: '4.248495242049358989123344'
    saturated_log_likelihood: '-1.296682202430203486214513'
- id: one-row-87
  kind: group
  digits: 25
  tags: [ordinary]
  given: {successes: [7], trials: [41], eta: ['1.5078125'], tau: '0.3515625'}
  input: {family: binomial-logit, successes: [7], trials: [41], eta: ['1.5078125'], tau: '0.3515625', tau2: '0.12359619140625'}
  facts: {symmetric: false, skew: left}
  values:
    mode: '-1.57873600657785129786487'
    mean: '-1.579272354915879707682952'
    mean_minus_mode: '-0.000536348338028409818082736'
    variance: '0.05497374701349142030445451'
    skewness: '-0.004565025286362454831606877'
    excess_kurtosis: '0.01498985525132043473442135'
    curvature: '-18.32798525259601800546424'
    third_derivative: '-0.3628741648921224371871008'
    laplace_variance: '0.05456137083361946174160699'
    log_likelihood: '-21.04894308585426477854411'
    log_likelihood_laplace: '-21.05082987971459840476217'
    binomial_constant: '16.92822287819861012912784'
    saturated_log_likelihood: '-1.810602976341329445001917'
- id: one-row-88
  kind: group
  digits: 25
  tags: [ordinary]
  given: {successes: [174], trials: [210], eta: ['-0.6328125'], tau: '1.4921875'}
  input: {family: binomial-logit, successes: [174], trials: [210], eta: ['-0.6328125'], tau: '1.4921875', tau2: '2.22662353515625'}
  facts: {symmetric: false, skew: right}
  values:
    mode: '2.175933240257196487730436'
    mean: '2.186309988003446419593399'
    mean_minus_mode: '0.01037674774624993186296301'
    variance: '0.03270882861801970123697438'
    skewness: '0.1159221017907801854309215'
    excess_kurtosis: '0.03594529857602645665943235'
    curvature: '-30.91531700928886414458878'
    third_derivative: '19.73710116820159556342342'
    laplace_variance: '0.03234642555014197161561293'
    log_likelihood: '-5.811689734498603725024213'
    log_likelihood_laplace: '-5.813919250823046155318723'
    binomial_constant: '93.59120885936974326468748'
    saturated_log_likelihood: '-2.619068743550668714457536'
- id: one-row-89
  kind: group
  digits: 25
  tags: [ordinary]
  given: {successes: [0], trials: [1], eta: ['-2.78125'], tau: '2.625'}
  input: {family: binomial-logit, successes: [0], trials: [1], eta: ['-2.78125'], tau: '2.625', tau2: '6.890625'}
  facts: {symmetric: false, skew: left}
  values:
    mode: '-0.3018707225778798678176756'
    mean: '-0.7241708629198790200846463'
    mean_minus_mode: '-0.4223001403419991522669707'
    variance: '4.950676573897501434034404'
    skewness: '-0.2877433947234889497173241'
    excess_kurtosis: '0.02634918365634817354070646'
    curvature: '-0.1870143996167077801057846'
    third_derivative: '-0.03821940093519110758410746'
    laplace_variance: '5.347181832252132427566744'
    log_likelihood: '-0.2098579885502494424802567'
    log_likelihood_laplace: '-0.1782058714552159623049311'
    binomial_constant: '0'
    saturated_log_likelihood: '0'
- id: one-row-90
  kind: group
  digits: 25
  tags: [ordinary]
  given: {successes: [0], trials: [5], eta: ['3.078125'], tau: '1.015625'}
  input: {family: binomial-logit, successes: [0], trials: [5], eta: ['3.078125'], tau: '1.015625', tau2: '1.031494140625'}
  facts: {symmetric: false, skew: right}
  values:
    mode: '-2.859502603042905332230913'
    mean: '-2.846473446627804304528085'
    mean_minus_mode: '0.01302915641510102770282807'
    variance: '0.4804327676853648621732086'
    skewness: '0.03641645794666395754428577'
    excess_kurtosis: '0.1092879221648826200360699'
    curvature: '-2.20464946327358093414827'
    third_derivative: '0.1344840047880245441346543'
    laplace_variance: '0.453586847550424974988319'
    log_likelihood: '-8.401763631002038650911827'
    log_likelihood_laplace: '-8.416442385622394910437475'
    binomial_constant: '0'
    saturated_log_likelihood: '0'
- id: marginal-1
  kind: marginal
  digits: 25
  tags: [ordinary]
  given: {eta: '1.859375', tau: '1.390625', beta1: '1'}
  input: {family: binomial-logit, eta: '1.859375', tau: '1.390625', tau2: '1.933837890625', beta1: '1'}
  facts: {}
  values:
    marginal_probability: '0.800754950229622300591083'
    marginal_logit: '1.391019497414160781250736'
    shift: '-0.468355502585839218749264'
    slope_factor: '0.7794048887720414859257038'
    slope: '0.7794048887720414859257038'
    conditional_probability: '0.8652240825770432067398493'
    probability_variance: '0.03519516907039791959580831'
    taylor_probability: '0.7828633183165148182323611'
    taylor_shift: '-0.7062841694562400489712759'
    taylor_logit: '1.153090830543759951028724'
    taylor_slope_factor: '0.7744925151720941930697891'
    taylor_slope: '0.7744925151720941930697891'
    taylor_probability_error: '-0.01789163191310748235872195'
    taylor_shift_error: '-0.2379286668704008302220119'
    taylor_logit_error: '-0.2379286668704008302220119'
    taylor_slope_factor_error: '-0.004912373599947292855914683'
    taylor_slope_error: '-0.004912373599947292855914683'
- id: marginal-2
  kind: marginal
  digits: 25
  tags: [ordinary]
  given: {eta: '-0.2890625', tau: '2.53125', beta1: '1'}
  input: {family: binomial-logit, eta: '-0.2890625', tau: '2.53125', tau2: '6.4072265625', beta1: '1'}
  facts: {}
  values:
    marginal_probability: '0.4624931581119944654901712'
    marginal_logit: '-0.1503097254430723709705751'
    shift: '0.1387527745569276290294249'
    slope_factor: '0.52037251165745651337345'
    slope: '0.52037251165745651337345'
    conditional_probability: '0.428233398066220450040218'
    probability_variance: '0.1192321497908851494101232'
    taylor_probability: '0.5408213148035756360154875'
    taylor_shift: '0.4598248782104761985216113'
    taylor_logit: '0.1707623782104761985216113'
    taylor_slope_factor: '-0.5688065716312200928050127'
    taylor_slope: '-0.5688065716312200928050127'
    taylor_probability_error: '0.07832815669158117052531632'
    taylor_shift_error: '0.3210721036535485694921864'
    taylor_logit_error: '0.3210721036535485694921864'
    taylor_slope_factor_error: '-1.089179083288676606178463'
    taylor_slope_error: '-1.089179083288676606178463'
- id: marginal-3
  kind: marginal
  digits: 25
  tags: [ordinary]
  given: {eta: '-2.4296875', tau: '0.9140625', beta1: '1'}
  input: {family: binomial-logit, eta: '-2.4296875', tau: '0.9140625', tau2: '0.83551025390625', beta1: '1'}
  facts: {}
  values:
    marginal_probability: '0.1066759850332863291813677'
    marginal_logit: '-2.125153290777892630617893'
    shift: '0.3045342092221073693821071'
    slope_factor: '0.9192056083371722575709761'
    slope: '0.9192056083371722575709761'
    conditional_probability: '0.08093670978361555240514064'
    probability_variance: '0.007699400062108725555233452'
    taylor_probability: '0.1069815902075359453784014'
    taylor_shift: '0.3501316760114799013138446'
    taylor_logit: '-2.079555823988520098686155'
    taylor_slope_factor: '0.9378497686817853945126614'
    taylor_slope: '0.9378497686817853945126614'
    taylor_probability_error: '0.0003056051742496161970337325'
    taylor_shift_error: '0.0455974667893725319317375'
    taylor_logit_error: '0.0455974667893725319317375'
    taylor_slope_factor_error: '0.01864416034461313694168528'
    taylor_slope_error: '0.01864416034461313694168528'
- id: marginal-4
  kind: marginal
  digits: 25
  tags: [ordinary]
  given: {eta: '3.421875', tau: '2.0546875', beta1: '1'}
  input: {family: binomial-logit, eta: '3.421875', tau: '2.0546875', tau2: '4.22174072265625', beta1: '1'}
  facts: {}
  values:
    marginal_probability: '0.8968547864038308245646103'
    marginal_logit: '2.162756124809639565598278'
    shift: '-1.259118875190360434401722'
    slope_factor: '0.7005744161720746581085932'
    slope: '0.7005744161720746581085932'
    conditional_probability: '0.9683812327313545155306555'
    probability_variance: '0.0276987464501172938717217'
    taylor_probability: '0.9078356670609961829782766'
    taylor_shift: '-1.977384123949893828414301'
    taylor_logit: '1.444490876050106171585699'
    taylor_slope_factor: '0.8707344328949982856112711'
    taylor_slope: '0.8707344328949982856112711'
    taylor_probability_error: '0.01098088065716535841366626'
    taylor_shift_error: '-0.718265248759533394012579'
    taylor_logit_error: '-0.718265248759533394012579'
    taylor_slope_factor_error: '0.170160016722923627502678'
    taylor_slope_error: '0.170160016722923627502678'
- id: marginal-5
  kind: marginal
  digits: 25
  tags: [ordinary]
  given: {eta: '1.28125', tau: '0.4453125', beta1: '1'}
  input: {family: binomial-logit, eta: '1.28125', tau: '0.4453125', tau2: '0.19830322265625', beta1: '1'}
  facts: {}
  values:
    marginal_probability: '0.7735998330648562596430822'
    marginal_logit: '1.2287506446742643375359'
    shift: '-0.05249935532573566246409961'
    slope_factor: '0.9666929145121188923823796'
    slope: '0.9666929145121188923823796'
    conditional_probability: '0.78266247895293753035273'
    probability_variance: '0.005833507248385814397474436'
    taylor_probability: '0.7731277761905733846144454'
    taylor_shift: '-0.05605288050037195044653442'
    taylor_logit: '1.225197119499628049553466'
    taylor_slope_factor: '0.9662682404906254089480918'
    taylor_slope: '0.9662682404906254089480918'
    taylor_probability_error: '-0.0004720568742828750286368031'
    taylor_shift_error: '-0.003553525174636287982434804'
    taylor_logit_error: '-0.003553525174636287982434804'
    taylor_slope_factor_error: '-0.0004246740214934834342878063'
    taylor_slope_error: '-0.0004246740214934834342878063'
- id: marginal-6
  kind: marginal
  digits: 25
  tags: [ordinary]
  given: {eta: '-0.859375', tau: '1.5859375', beta1: '1'}
  input: {family: binomial-logit, eta: '-0.859375', tau: '1.5859375', tau2: '2.51519775390625', beta1: '1'}
  facts: {}
  values:
    marginal_probability: '0.3556972403523171944069701'
    marginal_logit: '-0.5940888187403288240721011'
    shift: '0.2652861812596711759278989'
    slope_factor: '0.6977790995095167591056931'
    slope: '0.6977790995095167591056931'
    conditional_probability: '0.2974699426047946927241041'
    probability_variance: '0.06926199274296736560511375'
    taylor_probability: '0.4039258146865089397794564'
    taylor_shift: '0.5094031454589242863484128'
    taylor_logit: '-0.3499718545410757136515872'
    taylor_slope_factor: '0.4743700098105315535012305'
    taylor_slope: '0.4743700098105315535012305'
    taylor_probability_error: '0.04822857433419174537248626'
    taylor_shift_error: '0.244116964199253110420514'
    taylor_logit_error: '0.244116964199253110420514'
    taylor_slope_factor_error: '-0.2234090896989852056044626'
    taylor_slope_error: '-0.2234090896989852056044626'
- id: marginal-7
  kind: marginal
  digits: 25
  tags: [ordinary]
  given: {eta: '-3.0078125', tau: '2.7265625', beta1: '1'}
  input: {family: binomial-logit, eta: '-3.0078125', tau: '2.7265625', tau2: '7.43414306640625', beta1: '1'}
  facts: {}
  values:
    marginal_probability: '0.1770661845042467961341254'
    marginal_logit: '-1.536352192413066787002317'
    shift: '1.471460307586933212997683'
    slope_factor: '0.5457330629696155075467012'
    slope: '0.5457330629696155075467012'
    conditional_probability: '0.04707417582102405584231913'
    probability_variance: '0.06619293926337432698195125'
    taylor_probability: '0.1981169033192514009639512'
    taylor_shift: '3.367115375416470274313335'
    taylor_logit: '0.3593028754164702743133354'
    taylor_slope_factor: '0.6665177399146442955678803'
    taylor_slope: '0.6665177399146442955678803'
    taylor_probability_error: '0.02105071881500460482982585'
    taylor_shift_error: '1.895655067829537061315652'
    taylor_logit_error: '1.895655067829537061315652'
    taylor_slope_factor_error: '0.1207846769450287880211791'
    taylor_slope_error: '0.1207846769450287880211791'
- id: marginal-8
  kind: marginal
  digits: 25
  tags: [ordinary]
  given: {eta: '2.8515625', tau: '1.109375', beta1: '1'}
  input: {family: binomial-logit, eta: '2.8515625', tau: '1.109375', tau2: '1.230712890625', beta1: '1'}
  facts: {}
  values:
    marginal_probability: '0.9157120905427788900518465'
    marginal_logit: '2.385463571720344479792155'
    shift: '-0.4660989282796555202078453'
    slope_factor: '0.8986563311362664490151764'
    slope: '0.8986563311362664490151764'
    conditional_probability: '0.9453993942183476280966454'
    probability_variance: '0.007822054786664887293331363'
    taylor_probability: '0.9171037782655675128014341'
    taylor_shift: '-0.5481587759410865217859349'
    taylor_logit: '2.303403724058913478214065'
    taylor_slope_factor: '0.9364713640833808850521199'
    taylor_slope: '0.9364713640833808850521199'
    taylor_probability_error: '0.001391687722788622749587622'
    taylor_shift_error: '-0.08205984766143100157808963'
    taylor_logit_error: '-0.08205984766143100157808963'
    taylor_slope_factor_error: '0.03781503294711443603694359'
    taylor_slope_error: '0.03781503294711443603694359'
- id: marginal-9
  kind: marginal
  digits: 25
  tags: [ordinary]
  given: {eta: '0.7109375', tau: '2.25', beta1: '1'}
  input: {family: binomial-logit, eta: '0.7109375', tau: '2.25', tau2: '5.0625', beta1: '1'}
  facts: {}
  values:
    marginal_probability: '0.5989412958260137362472638'
    marginal_logit: '0.4010557786426293996270167'
    shift: '-0.3098817213573706003729833'
    slope_factor: '0.5669559484693448571538155'
    slope: '0.5669559484693448571538155'
    conditional_probability: '0.6706082799354730329546412'
    probability_variance: '0.1040217800969463312392035'
    taylor_probability: '0.4798221800557825689454391'
    taylor_shift: '-0.8637044171733322293328709'
    taylor_logit: '-0.1527669171733322293328709'
    taylor_slope_factor: '-0.1182698750133875529488278'
    taylor_slope: '-0.1182698750133875529488278'
    taylor_probability_error: '-0.1191191157702311673018247'
    taylor_shift_error: '-0.5538226958159616289598876'
    taylor_logit_error: '-0.5538226958159616289598876'
    taylor_slope_factor_error: '-0.6852258234827324101026433'
    taylor_slope_error: '-0.6852258234827324101026433'
- id: marginal-10
  kind: marginal
  digits: 25
  tags: [ordinary]
  given: {eta: '-1.4375', tau: '0.640625', beta1: '1'}
  input: {family: binomial-logit, eta: '-1.4375', tau: '0.640625', tau2: '0.410400390625', beta1: '1'}
  facts: {}
  values:
    marginal_probability: '0.2098935818372784359237896'
    marginal_logit: '-1.32556699380517028391169'
    shift: '0.1119330061948297160883099'
    slope_factor: '0.936962513943875793740341'
    slope: '0.936962513943875793740341'
    conditional_probability: '0.1919327864472368012627033'
    probability_variance: '0.01045402738942225149413496'
    taylor_probability: '0.2115415360320421209628147'
    taylor_shift: '0.1264309047808093108099111'
    taylor_logit: '-1.311069095219190689190089'
    taylor_slope_factor: '0.9363491188865286516115508'
    taylor_slope: '0.9363491188865286516115508'
    taylor_probability_error: '0.00164795419476368503902506'
    taylor_shift_error: '0.01449789858597959472160117'
    taylor_logit_error: '0.01449789858597959472160117'
    taylor_slope_factor_error: '-0.0006133950573471421287901537'
    taylor_slope_error: '-0.0006133950573471421287901537'
- id: marginal-11
  kind: marginal
  digits: 25
  tags: [ordinary]
  given: {eta: '-3.578125', tau: '1.78125', beta1: '1'}
  input: {family: binomial-logit, eta: '-3.578125', tau: '1.78125', tau2: '3.1728515625', beta1: '1'}
  facts: {}
  values:
    marginal_probability: '0.07714093298997676303341818'
    marginal_logit: '-2.481842485245133401065272'
    shift: '1.096282514754866598934728'
    slope_factor: '0.7777084821787432968112032'
    slope: '0.7777084821787432968112032'
    conditional_probability: '0.0271692315356810477127378'
    probability_variance: '0.01582497971207853256904344'
    taylor_probability: '0.06682169165977715611448051'
    taylor_shift: '1.500221842520090113263003'
    taylor_logit: '-2.077903157479909886736997'
    taylor_slope_factor: '0.9161381560407306978007469'
    taylor_slope: '0.9161381560407306978007469'
    taylor_probability_error: '-0.01031924133019960691893767'
    taylor_shift_error: '0.4039393277652235143282747'
    taylor_logit_error: '0.4039393277652235143282747'
    taylor_slope_factor_error: '0.1384296738619874009895437'
    taylor_slope_error: '0.1384296738619874009895437'
- id: marginal-12
  kind: marginal
  digits: 25
  tags: [ordinary]
  given: {eta: '2.2734375', tau: '2.921875', beta1: '1'}
  input: {family: binomial-logit, eta: '2.2734375', tau: '2.921875', tau2: '8.537353515625', beta1: '1'}
  facts: {}
  values:
    marginal_probability: '0.7475209705177543971327051'
    marginal_logit: '1.085434165364703207609635'
    shift: '-1.188003334635296792390365'
    slope_factor: '0.4950826138796876634243527'
    slope: '0.4950826138796876634243527'
    conditional_probability: '0.9066531214804245253383136'
    probability_variance: '0.09529475942689189235201758'
    taylor_probability: '0.6128283977905433054382139'
    taylor_shift: '-3.471741456310782526014524'
    taylor_logit: '-1.198303956310782526014524'
    taylor_slope_factor: '0.2774561212755246014015232'
    taylor_slope: '0.2774561212755246014015232'
    taylor_probability_error: '-0.1346925727272110916944913'
    taylor_shift_error: '-2.283738121675485733624159'
    taylor_logit_error: '-2.283738121675485733624159'
    taylor_slope_factor_error: '-0.2176264926041630620228295'
    taylor_slope_error: '-0.2176264926041630620228295'
- id: marginal-13
  kind: marginal
  digits: 25
  tags: [ordinary]
  given: {eta: '0.1328125', tau: '1.3046875', beta1: '1'}
  input: {family: binomial-logit, eta: '0.1328125', tau: '1.3046875', tau2: '1.70220947265625', beta1: '1'}
  facts: {}
  values:
    marginal_probability: '0.5249474628030978638481966'
    marginal_logit: '0.09987278418950209857401761'
    shift: '-0.03293971581049790142598239'
    slope_factor: '0.7521639906022699208432055'
    slope: '0.7521639906022699208432055'
    conditional_probability: '0.5331544046668081507734363'
    probability_variance: '0.06180475518995388625183892'
    taylor_probability: '0.5191075042341103902579135'
    taylor_shift: '-0.05643574168411941631594022'
    taylor_logit: '0.07637675831588058368405978'
    taylor_slope_factor: '0.5763187252534042480626979'
    taylor_slope: '0.5763187252534042480626979'
    taylor_probability_error: '-0.005839958568987473590283082'
    taylor_shift_error: '-0.02349602587362151488995783'
    taylor_logit_error: '-0.02349602587362151488995783'
    taylor_slope_factor_error: '-0.1758452653488656727805076'
    taylor_slope_error: '-0.1758452653488656727805076'
- id: marginal-14
  kind: marginal
  digits: 25
  tags: [ordinary]
  given: {eta: '-2.0078125', tau: '2.4453125', beta1: '1'}
  input: {family: binomial-logit, eta: '-2.0078125', tau: '2.4453125', tau2: '5.97955322265625', beta1: '1'}
  facts: {}
  values:
    marginal_probability: '0.251924221068968802681718'
    marginal_logit: '-1.088375949329102017536103'
    shift: '0.9194365506708979824638967'
    slope_factor: '0.5613786516877358730902634'
    slope: '0.5613786516877358730902634'
    conditional_probability: '0.1183850968071674970212789'
    probability_variance: '0.08266188097728528879281317'
    taylor_probability: '0.3565457536062015355213291'
    taylor_shift: '2.281886624200354460713033'
    taylor_logit: '0.2740741242003544607130328'
    taylor_slope_factor: '0.3759136375271751293488401'
    taylor_slope: '0.3759136375271751293488401'
    taylor_probability_error: '0.104621532537232732839611'
    taylor_shift_error: '1.362450073529456478249136'
    taylor_logit_error: '1.362450073529456478249136'
    taylor_slope_factor_error: '-0.1854650141605607437414234'
    taylor_slope_error: '-0.1854650141605607437414234'
- id: marginal-15
  kind: marginal
  digits: 25
  tags: [ordinary]
  given: {eta: '3.84375', tau: '0.8359375', beta1: '1'}
  input: {family: binomial-logit, eta: '3.84375', tau: '0.8359375', tau2: '0.69879150390625', beta1: '1'}
  facts: {}
  values:
    marginal_probability: '0.9712988888372710480758528'
    marginal_logit: '3.52169839792472942521364'
    shift: '-0.3220516020752705747863597'
    slope_factor: '0.9753970165249840624788285'
    slope: '0.9753970165249840624788285'
    conditional_probability: '0.9790357591818724981016335'
    probability_variance: '0.0006858661629657950757500229'
    taylor_probability: '0.9721651816549065245873352'
    taylor_shift: '-0.3347461185835728900613771'
    taylor_logit: '3.509003881416427109938623'
    taylor_slope_factor: '0.9856574850723044571389954'
    taylor_slope: '0.9856574850723044571389954'
    taylor_probability_error: '0.000866292817635476511482376'
    taylor_shift_error: '-0.01269451650830231527501736'
    taylor_logit_error: '-0.01269451650830231527501736'
    taylor_slope_factor_error: '0.01026046854732039466016689'
    taylor_slope_error: '0.01026046854732039466016689'
- id: marginal-16
  kind: marginal
  digits: 25
  tags: [ordinary]
  given: {eta: '1.703125', tau: '1.9765625', beta1: '1'}
  input: {family: binomial-logit, eta: '1.703125', tau: '1.9765625', tau2: '3.90679931640625', beta1: '1'}
  facts: {}
  values:
    marginal_probability: '0.7418482255046206112974789'
    marginal_logit: '1.055596989212528606917071'
    shift: '-0.6475280107874713930829289'
    slope_factor: '0.6391705110320383376497322'
    slope: '0.6391705110320383376497322'
    conditional_probability: '0.845942437308514563970081'
    probability_variance: '0.06910225185956929632954703'
    taylor_probability: '0.6698061739202979987194176'
    taylor_shift: '-1.351527677592816694650935'
    taylor_logit: '0.3515973224071833053490653'
    taylor_slope_factor: '0.4908509497748127731878732'
    taylor_slope: '0.4908509497748127731878732'
    taylor_probability_error: '-0.07204205158432261257806125'
    taylor_shift_error: '-0.7039996668053453015680058'
    taylor_logit_error: '-0.7039996668053453015680058'
    taylor_slope_factor_error: '-0.1483195612572255644618589'
    taylor_slope_error: '-0.1483195612572255644618589'
- id: marginal-17
  kind: marginal
  digits: 25
  tags: [ordinary]
  given: {eta: '-0.4375', tau: '0.3671875', beta1: '1'}
  input: {family: binomial-logit, eta: '-0.4375', tau: '0.3671875', tau2: '0.13482666015625', beta1: '1'}
  facts: {}
  values:
    marginal_probability: '0.3955974288526657668257977'
    marginal_logit: '-0.4238433840726062289885299'
    shift: '0.01365661592739377101147012'
    slope_factor: '0.969599006378165962920431'
    slope: '0.969599006378165962920431'
    conditional_probability: '0.3923368301671083754620371'
    probability_variance: '0.007268880710472902991734685'
    taylor_probability: '0.3957975379727293170088756'
    taylor_shift: '0.0145158656104039061648169'
    taylor_logit: '-0.4229841343895960938351831'
    taylor_slope_factor: '0.9678561590654218467975069'
    taylor_slope: '0.9678561590654218467975069'
    taylor_probability_error: '0.0002001091200635501830779116'
    taylor_shift_error: '0.0008592496830101351533467841'
    taylor_logit_error: '0.0008592496830101351533467841'
    taylor_slope_factor_error: '-0.001742847312744116122924081'
    taylor_slope_error: '-0.001742847312744116122924081'
- id: marginal-18
  kind: marginal
  digits: 25
  tags: [ordinary]
  given: {eta: '-2.5859375', tau: '1.5', beta1: '1'}
  input: {family: binomial-logit, eta: '-2.5859375', tau: '1.5', tau2: '2.25', beta1: '1'}
  facts: {}
  values:
    marginal_probability: '0.129729880462245310610041'
    marginal_logit: '-1.903349199538744211419192'
    shift: '0.6825883004612557885808078'
    slope_factor: '0.7901606953959663619302613'
    slope: '0.7901606953959663619302613'
    conditional_probability: '0.07004896087717673453628191'
    probability_variance: '0.02369086558487051074519881'
    taylor_probability: '0.1330667702730325999291729'
    taylor_shift: '0.9673898380263523472933657'
    taylor_logit: '-1.618547661973647652706634'
    taylor_slope_factor: '0.8534302660962898799816853'
    taylor_slope: '0.8534302660962898799816853'
    taylor_probability_error: '0.003336889810787289319131914'
    taylor_shift_error: '0.2848015375650965587125579'
    taylor_logit_error: '0.2848015375650965587125579'
    taylor_slope_factor_error: '0.06326957070032351805142406'
    taylor_slope_error: '0.06326957070032351805142406'
- id: marginal-19
  kind: marginal
  digits: 25
  tags: [ordinary]
  given: {eta: '3.2734375', tau: '2.640625', beta1: '1'}
  input: {family: binomial-logit, eta: '3.2734375', tau: '2.640625', tau2: '6.972900390625', beta1: '1'}
  facts: {}
  values:
    marginal_probability: '0.8486895106929284431136362'
    marginal_logit: '1.724359461372095722670319'
    shift: '-1.549078038627904277329681'
    slope_factor: '0.5703802242374658537866076'
    slope: '0.5703802242374658537866076'
    conditional_probability: '0.9635062337709721949791972'
    probability_variance: '0.05516989207392744887449566'
    taylor_probability: '0.8498633475113512375415943'
    taylor_shift: '-3.231982798518734585156458'
    taylor_logit: '0.04145470148126541484354242'
    taylor_slope_factor: '0.7548190768977355198016845'
    taylor_slope: '0.7548190768977355198016845'
    taylor_probability_error: '0.001173836818422794427958046'
    taylor_shift_error: '-1.682904759890830307826776'
    taylor_logit_error: '-1.682904759890830307826776'
    taylor_slope_factor_error: '0.1844388526602696660150769'
    taylor_slope_error: '0.1844388526602696660150769'
- id: marginal-20
  kind: marginal
  digits: 25
  tags: [ordinary]
  given: {eta: '1.125', tau: '1.03125', beta1: '1'}
  input: {family: binomial-logit, eta: '1.125', tau: '1.03125', tau2: '1.0634765625', beta1: '1'}
  facts: {}
  values:
    marginal_probability: '0.7167827684034006663941'
    marginal_logit: '0.9285586157542633986346918'
    shift: '-0.1964413842457366013653082'
    slope_factor: '0.8383742042741058682500945'
    slope: '0.8383742042741058682500945'
    conditional_probability: '0.7549149868676282912446561'
    probability_variance: '0.03281088204915687216995099'
    taylor_probability: '0.7047572313142551061663534'
    taylor_shift: '-0.2710961139637179777006157'
    taylor_logit: '0.8539038860362820222993843'
    taylor_slope_factor: '0.8032373217059262309149079'
    taylor_slope: '0.8032373217059262309149079'
    taylor_probability_error: '-0.01202553708914556022774661'
    taylor_shift_error: '-0.07465472971798137633530748'
    taylor_logit_error: '-0.07465472971798137633530748'
    taylor_slope_factor_error: '-0.03513688256817963733518655'
    taylor_slope_error: '-0.03513688256817963733518655'
- id: marginal-21
  kind: marginal
  digits: 25
  tags: [ordinary]
  given: {eta: '-1.015625', tau: '2.171875', beta1: '1'}
  input: {family: binomial-logit, eta: '-1.015625', tau: '2.171875', tau2: '4.717041015625', beta1: '1'}
  facts: {}
  values:
    marginal_probability: '0.3571563620857471565440004'
    marginal_logit: '-0.587727843867347589432492'
    shift: '0.427897156132652410567508'
    slope_factor: '0.5847858785234431161605512'
    slope: '0.5847858785234431161605512'
    conditional_probability: '0.2658804730998169160131014'
    probability_variance: '0.09533137483882756371422246'
    taylor_probability: '0.481436668341211267726323'
    taylor_shift: '1.104351410946884122488005'
    taylor_logit: '0.08872641094688412248800485'
    taylor_slope_factor: '0.0792899759561841808452666'
    taylor_slope: '0.0792899759561841808452666'
    taylor_probability_error: '0.1242803062554641111823226'
    taylor_shift_error: '0.6764542548142317119204969'
    taylor_logit_error: '0.6764542548142317119204969'
    taylor_slope_factor_error: '-0.5054959025672589353152846'
    taylor_slope_error: '-0.5054959025672589353152846'
- id: marginal-22
  kind: marginal
  digits: 25
  tags: [ordinary]
  given: {eta: '-3.15625', tau: '0.5625', beta1: '1'}
  input: {family: binomial-logit, eta: '-3.15625', tau: '0.5625', tau2: '0.31640625', beta1: '1'}
  facts: {}
  values:
    marginal_probability: '0.04675512188511575411715458'
    marginal_logit: '-3.014948016873346916531323'
    shift: '0.141301983126653083468677'
    slope_factor: '0.9845547606178242180414604'
    slope: '0.9845547606178242180414604'
    conditional_probability: '0.04084571590994931557027725'
    probability_variance: '0.0006883801167886771607354344'
    taylor_probability: '0.04653737235540533360632033'
    taylor_shift: '0.145279285200367599370342'
    taylor_logit: '-3.010970714799632400629658'
    taylor_slope_factor: '0.9876040436892890806914422'
    taylor_slope: '0.9876040436892890806914422'
    taylor_probability_error: '-0.0002177495297104205108342511'
    taylor_shift_error: '0.003977302073714515901664941'
    taylor_logit_error: '0.003977302073714515901664941'
    taylor_slope_factor_error: '0.003049283071464862649981851'
    taylor_slope_error: '0.003049283071464862649981851'
- id: marginal-23
  kind: marginal
  digits: 25
  tags: [ordinary]
  given: {eta: '2.6953125', tau: '1.6953125', beta1: '1'}
  input: {family: binomial-logit, eta: '2.6953125', tau: '1.6953125', tau2: '2.87408447265625', beta1: '1'}
  facts: {}
  values:
    marginal_probability: '0.8663630743720618312894611'
    marginal_logit: '1.869177462826341370010338'
    shift: '-0.826135037173658629989662'
    slope_factor: '0.7474872331278329838119174'
    slope: '0.7474872331278329838119174'
    conditional_probability: '0.9367494780065267384119163'
    probability_variance: '0.0292354478026779447100019'
    taylor_probability: '0.8623757593192222521439617'
    taylor_shift: '-1.255254893179280858464278'
    taylor_logit: '1.440057606820719141535722'
    taylor_slope_factor: '0.8297108011971268956777243'
    taylor_slope: '0.8297108011971268956777243'
    taylor_probability_error: '-0.0039873150528395791454994'
    taylor_shift_error: '-0.4291198560056222284746158'
    taylor_logit_error: '-0.4291198560056222284746158'
    taylor_slope_factor_error: '0.08222356806929391186580697'
    taylor_slope_error: '0.08222356806929391186580697'
- id: marginal-24
  kind: marginal
  digits: 25
  tags: [ordinary]
  given: {eta: '0.5546875', tau: '2.8359375', beta1: '1'}
  input: {family: binomial-logit, eta: '0.5546875', tau: '2.8359375', tau2: '8.04254150390625', beta1: '1'}
  facts: {}
  values:
    marginal_probability: '0.5661244140887640230960995'
    marginal_logit: '0.2660560423296747509469601'
    shift: '-0.2886314576703252490530399'
    slope_factor: '0.4807784223228052293433567'
    slope: '0.4807784223228052293433567'
    conditional_probability: '0.6352224414795978788192192'
    probability_variance: '0.1275351301906880364018269'
    taylor_probability: '0.3832250596168190446615366'
    taylor_shift: '-1.08753209785920000574522'
    taylor_logit: '-0.5328445978592000057452205'
    taylor_slope_factor: '-0.8635766305166125136348294'
    taylor_slope: '-0.8635766305166125136348294'
    taylor_probability_error: '-0.1828993544719449784345629'
    taylor_shift_error: '-0.7989006401888747566921806'
    taylor_logit_error: '-0.7989006401888747566921806'
    taylor_slope_factor_error: '-1.344355052839417742978186'
    taylor_slope_error: '-1.344355052839417742978186'
- id: marginal-25
  kind: marginal
  digits: 25
  tags: [ordinary]
  given: {eta: '-1.5859375', tau: '1.2265625', beta1: '1'}
  input: {family: binomial-logit, eta: '-1.5859375', tau: '1.2265625', tau2: '1.50445556640625', beta1: '1'}
  facts: {}
  values:
    marginal_probability: '0.2240350350721086477118609'
    marginal_logit: '-1.242304924678483446809175'
    shift: '0.3436325753215165531908251'
    slope_factor: '0.8076873119578142715780209'
    slope: '0.8076873119578142715780209'
    conditional_probability: '0.1699562301451876296934938'
    probability_variance: '0.03343227965445839299548052'
    taylor_probability: '0.2400031411504303882311516'
    taylor_shift: '0.4965361867157757638967938'
    taylor_logit: '-1.089401313284224236103206'
    taylor_slope_factor: '0.7877647833314451395848182'
    taylor_slope: '0.7877647833314451395848182'
    taylor_probability_error: '0.01596810607832174051929077'
    taylor_shift_error: '0.1529036113942592107059688'
    taylor_logit_error: '0.1529036113942592107059688'
    taylor_slope_factor_error: '-0.01992252862636913199320271'
    taylor_slope_error: '-0.01992252862636913199320271'
- id: marginal-26
  kind: marginal
  digits: 25
  tags: [ordinary]
  given: {eta: '-3.734375', tau: '2.3671875', beta1: '1'}
  input: {family: binomial-logit, eta: '-3.734375', tau: '2.3671875', tau2: '5.60357666015625', beta1: '1'}
  facts: {}
  values:
    marginal_probability: '0.1032390238615934020966711'
    marginal_logit: '-2.161742436481528856837779'
    shift: '1.572632563518471143162221'
    slope_factor: '0.6455693391035040411100184'
    slope: '0.6455693391035040411100184'
    conditional_probability: '0.02333076880848048957731346'
    probability_variance: '0.03281344854528785344584577'
    taylor_probability: '0.08419455890421893102425099'
    taylor_shift: '2.671052578519422285912868'
    taylor_logit: '-1.063322421480577714087132'
    taylor_slope_factor: '0.8723144140359163217416432'
    taylor_slope: '0.8723144140359163217416432'
    taylor_probability_error: '-0.01904446495737447107242014'
    taylor_shift_error: '1.098420015000951142750647'
    taylor_logit_error: '1.098420015000951142750647'
    taylor_slope_factor_error: '0.2267450749324122806316248'
    taylor_slope_error: '0.2267450749324122806316248'
- id: marginal-27
  kind: marginal
  digits: 25
  tags: [ordinary]
  given: {eta: '2.125', tau: '0.7578125', beta1: '1'}
  input: {family: binomial-logit, eta: '2.125', tau: '0.7578125', tau2: '0.57427978515625', beta1: '1'}
  facts: {}
  values:
    marginal_probability: '0.8725444141484422484723422'
    marginal_logit: '1.923645599599586665684076'
    shift: '-0.2013544004004133343159244'
    slope_factor: '0.9367388561682238733876057'
    slope: '0.9367388561682238733876057'
    conditional_probability: '0.893309406054348808909709'
    probability_variance: '0.007035313525420749827997593'
    taylor_probability: '0.8717822875416851451759622'
    taylor_shift: '-0.2258696412088237269916658'
    taylor_logit: '1.899130358791176273008334'
    taylor_slope_factor: '0.9452667081404888279903611'
    taylor_slope: '0.9452667081404888279903611'
    taylor_probability_error: '-0.0007621266067571032963799822'
    taylor_shift_error: '-0.02451524080841039267574134'
    taylor_logit_error: '-0.02451524080841039267574134'
    taylor_slope_factor_error: '0.008527851972264954602755387'
    taylor_slope_error: '0.008527851972264954602755387'
- id: marginal-28
  kind: marginal
  digits: 25
  tags: [ordinary]
  given: {eta: '-0.0234375', tau: '1.890625', beta1: '1'}
  input: {family: binomial-logit, eta: '-0.0234375', tau: '1.890625', tau2: '3.574462890625', beta1: '1'}
  facts: {}
  values:
    marginal_probability: '0.4963316459849885004286001'
    marginal_logit: '-0.01467367934526388992479159'
    shift: '0.008763820654736110075208412'
    slope_factor: '0.6260809825145385665161971'
    slope: '0.6260809825145385665161971'
    conditional_probability: '0.4941408932061684940312519'
    probability_variance: '0.09347472261001146050876092'
    taylor_probability: '0.4993759641973520478612712'
    taylor_shift: '0.0209431598067595407442481'
    taylor_logit: '-0.0024943401932404592557519'
    taylor_slope_factor: '0.1065069855536580837548759'
    taylor_slope: '0.1065069855536580837548759'
    taylor_probability_error: '0.003044318212363547432671149'
    taylor_shift_error: '0.01217933915202343066903969'
    taylor_logit_error: '0.01217933915202343066903969'
    taylor_slope_factor_error: '-0.5195739969608804827613212'
    taylor_slope_error: '-0.5195739969608804827613212'
- id: marginal-29
  kind: marginal
  digits: 25
  tags: [ordinary]
  given: {eta: '-2.1640625', tau: '0.28125', beta1: '1'}
  input: {family: binomial-logit, eta: '-2.1640625', tau: '0.28125', tau2: '0.0791015625', beta1: '1'}
  facts: {}
  values:
    marginal_probability: '0.1059189169574385792171187'
    marginal_logit: '-2.133122600939704271807912'
    shift: '0.03093989906029572819208815'
    slope_factor: '0.9924446318343137957846001'
    slope: '0.9924446318343137957846001'
    conditional_probability: '0.1030244283262170982237312'
    probability_variance: '0.0007154941207366493605584097'
    taylor_probability: '0.105926243009786531072492'
    taylor_shift: '0.03140138799372696781628688'
    taylor_logit: '-2.132661112006273032183713'
    taylor_slope_factor: '0.992690193325160025789185'
    taylor_slope: '0.992690193325160025789185'
    taylor_probability_error: '7.326052347951855373377113e-6'
    taylor_shift_error: '0.0004614889334312396241987323'
    taylor_logit_error: '0.0004614889334312396241987323'
    taylor_slope_factor_error: '0.0002455614908462300045848555'
    taylor_slope_error: '0.0002455614908462300045848555'
- id: marginal-30
  kind: marginal
  digits: 25
  tags: [ordinary]
  given: {eta: '3.6953125', tau: '1.421875', beta1: '1'}
  input: {family: binomial-logit, eta: '3.6953125', tau: '1.421875', tau2: '2.021728515625', beta1: '1'}
  facts: {}
  values:
    marginal_probability: '0.9471241818830102391357392'
    marginal_logit: '2.885484106552798209836316'
    shift: '-0.809828393447201790163684'
    slope_factor: '0.8742186154025563886264078'
    slope: '0.8742186154025563886264078'
    conditional_probability: '0.9757623652873697584307885'
    probability_variance: '0.006299127460984813078469327'
    taylor_probability: '0.9530141557080361663577895'
    taylor_shift: '-0.9618623405626730882727929'
    taylor_logit: '2.733450159437326911727207'
    taylor_slope_factor: '0.9521857733206929276496859'
    taylor_slope: '0.9521857733206929276496859'
    taylor_probability_error: '0.005889973825025927222050365'
    taylor_shift_error: '-0.1520339471154712981091089'
    taylor_logit_error: '-0.1520339471154712981091089'
    taylor_slope_factor_error: '0.07796715791813653902327806'
    taylor_slope_error: '0.07796715791813653902327806'
- id: hard-one-row-1
  kind: group
  digits: 25
  tags: [hard]
  given: {successes: [17], trials: [26], eta: ['11.140625'], tau: '11.6953125'}
  input: {family: binomial-logit, successes: [17], trials: [26], eta: ['11.140625'], tau: '11.6953125', tau2: '136.78033447265625'}
  facts: {symmetric: false, skew: right}
  values:
    mode: '-10.49157521895324093304942'
    mean: '-10.46413604923207363048709'
    mean_minus_mode: '0.02743916972116730256233022'
    variance: '0.1786375471789111286243246'
    skewness: '0.1372603233265594611959733'
    excess_kurtosis: '0.1171102455428587911838145'
    curvature: '-5.868098911756574474587929'
    third_derivative: '1.837899734170690841588064'
    laplace_variance: '0.1704129420853025423515785'
    log_likelihood: '-5.551911355928589358359033'
    log_likelihood_laplace: '-5.56288783441509302787856'
    binomial_constant: '14.95480083078364348954996'
    saturated_log_likelihood: '-1.816061112793241883332244'
- id: hard-one-row-2
  kind: group
  digits: 25
  tags: [hard]
  given: {successes: [198], trials: [680], eta: ['-1.7265625'], tau: '20.3984375'}
  input: {family: binomial-logit, successes: [198], trials: [680], eta: ['-1.7265625'], tau: '20.3984375', tau2: '416.09625244140625'}
  facts: {symmetric: false, skew: left}
  values:
    mode: '0.8368710860977623076704504'
    mean: '0.8353814321969654175317003'
    mean_minus_mode: '-0.001489653900796890138750158'
    variance: '0.007140042729025440830859587'
    skewness: '-0.03534237744654507232337546'
    excess_kurtosis: '0.005443529072957260905861969'
    curvature: '-140.3486221175346731416086'
    third_derivative: '-58.61601571760580344858247'
    laplace_variance: '0.00712511448215396085786644'
    log_likelihood: '-8.879362361347809253203691'
    log_likelihood_laplace: '-8.879833561056462741906541'
    binomial_constant: '406.7856987825436279894776'
    saturated_log_likelihood: '-3.391468923252668784565812'
- id: hard-one-row-3
  kind: group
  digits: 25
  tags: [hard]
  given: {successes: [16638], trials: [17751], eta: ['-14.5859375'], tau: '8.09375'}
  input: {family: binomial-logit, successes: [16638], trials: [17751], eta: ['-14.5859375'], tau: '8.09375', tau2: '65.5087890625'}
  facts: {symmetric: false, skew: right}
  values:
    mode: '17.29031468611236438717121'
    mean: '17.29073381840502940965613'
    mean_minus_mode: '0.0004191322926650224849132146'
    variance: '0.0009587552268723048187213711'
    skewness: '0.02708107879706101351792763'
    excess_kurtosis: '0.001579431539062101690898633'
    curvature: '-1043.460230539801222226918'
    third_derivative: '912.5644908283569181941246'
    laplace_variance: '0.0009583498927244036474550939'
    log_likelihood: '-12.24203669109832427246543'
    log_likelihood_laplace: '-12.24211185574981355793922'
    binomial_constant: '4155.283022972886150282852'
    saturated_log_likelihood: '-4.39404458734994675119879'
- id: hard-one-row-4
  kind: group
  digits: 25
  tags: [hard]
  given: {successes: [269963], trials: [463054], eta: ['20.5546875'], tau: '16.796875'}
  input: {family: binomial-logit, successes: [269963], trials: [463054], eta: ['20.5546875'], tau: '16.796875', tau2: '282.135009765625'}
  facts: {symmetric: false, skew: right}
  values:
    mode: '-20.21956353118237749513631'
    mean: '-20.21956279383289693508406'
    mean_minus_mode: '7.373494805600522501897029e-7'
    variance: '8.883137531137593895524555e-6'
    skewness: '0.0004947906306634810074356831'
    excess_kurtosis: '4.80879526642380021840365e-6'
    curvature: '-112573.0946393187955058392'
    third_derivative: '18688.39226966032774906713'
    laplace_variance: '8.883117259980934458564832e-6'
    log_likelihood: '-16.0960198106014506879637'
    log_likelihood_laplace: '-16.09602037089659701304389'
    binomial_constant: '314547.409265402811724086'
    saturated_log_likelihood: '-6.734618140485392858520661'
- id: hard-one-row-5
  kind: group
  digits: 25
  tags: [hard]
  given: {successes: [2], trials: [12], eta: ['7.6953125'], tau: '4.4921875'}
  input: {family: binomial-logit, successes: [2], trials: [12], eta: ['7.6953125'], tau: '4.4921875', tau2: '20.17974853515625'}
  facts: {symmetric: false, skew: left}
  values:
    mode: '-9.056388381504308704598073'
    mean: '-9.210769882685955580007858'
    mean_minus_mode: '-0.154381501181646875409785'
    variance: '0.5881140640786355927610426'
    skewness: '-0.459524108737374940026341'
    excess_kurtosis: '0.5640458747692033043894754'
    curvature: '-1.998627884723047314230906'
    third_derivative: '-1.153596041320300308619372'
    laplace_variance: '0.5003432643183457889458206'
    log_likelihood: '-5.119441430785133116821114'
    log_likelihood_laplace: '-5.152117925042869178575824'
    binomial_constant: '4.189654742026425544874421'
    saturated_log_likelihood: '-1.217079764369230718867714'
- id: hard-one-row-6
  kind: group
  digits: 25
  tags: [hard]
  given: {successes: [276], trials: [315], eta: ['-5.171875'], tau: '13.1875'}
  input: {family: binomial-logit, successes: [276], trials: [315], eta: ['-5.171875'], tau: '13.1875', tau2: '173.91015625'}
  facts: {symmetric: false, skew: right}
  values:
    mode: '7.127515398893056077109916'
    mean: '7.138560390317369296493702'
    mean_minus_mode: '0.01104499142431321938378606'
    variance: '0.0295700791899326895380991'
    skewness: '0.1297139851295598440171307'
    excess_kurtosis: '0.0400127190452418784117496'
    curvature: '-34.20800883572816088275144'
    third_derivative: '25.72422805699669452834086'
    laplace_variance: '0.02923292041937154541962185'
    log_likelihood: '-7.176217526250399466027531'
    log_likelihood_laplace: '-7.178388094957877969384151'
    binomial_constant: '115.2640305359924454039587'
    saturated_log_likelihood: '-2.686807557092358325906927'
- id: hard-one-row-7
  kind: group
  digits: 25
  tags: [hard]
  given: {successes: [4276], trials: [8219], eta: ['-18.03125'], tau: '21.890625'}
  input: {family: binomial-logit, successes: [4276], trials: [8219], eta: ['-18.03125'], tau: '21.890625', tau2: '479.199462890625'}
  facts: {symmetric: false, skew: right}
  values:
    mode: '18.11230771308430756701668'
    mean: '18.11231758690507795523417'
    mean_minus_mode: '9.873820770388217495245842e-6'
    variance: '0.0004875360741058106925098673'
    skewness: '0.0008945042818284817200195826'
    excess_kurtosis: '0.0002449679909396735193004672'
    curvature: '-2051.380671188467654882734'
    third_derivative: '83.09453663901036790632395'
    laplace_variance: '0.000487476563489627632973254'
    log_likelihood: '-11.97356035962333636422634'
    log_likelihood_laplace: '-11.97359084354077757833781'
    binomial_constant: '5685.496834236140306587044'
    saturated_log_likelihood: '-4.732102307151663274967014'
- id: hard-one-row-8
  kind: group
  digits: 25
  tags: [hard]
  given: {successes: [35595], trials: [214419], eta: ['17.109375'], tau: '9.5859375'}
  input: {family: binomial-logit, successes: [35595], trials: [214419], eta: ['17.109375'], tau: '9.5859375', tau2: '91.89019775390625'}
  facts: {symmetric: false, skew: left}
  values:
    mode: '-18.72356503952884533109061'
    mean: '-18.72357629037159408679376'
    mean_minus_mode: '-0.00001125084274875570315465407'
    variance: '0.00003368616742033928407661086'
    skewness: '-0.003876985042017080580328581'
    excess_kurtosis: '0.00003938958878907310490203791'
    curvature: '-29686.1369456735233714604'
    third_derivative: '-19829.87539440376426930186'
    laplace_variance: '0.00003368575715425784428453758'
    log_likelihood: '-15.38522805908588666796618'
    log_likelihood_laplace: '-15.38523047758327369190155'
    binomial_constant: '96374.74370270206528595298'
    saturated_log_likelihood: '-6.068156199110024056497228'
- id: hard-one-row-9
  kind: group
  digits: 25
  tags: [hard]
  given: {successes: [4], trials: [5], eta: ['4.2421875'], tau: '18.2890625'}
  input: {family: binomial-logit, successes: [4], trials: [5], eta: ['4.2421875'], tau: '18.2890625', tau2: '334.48980712890625'}
  facts: {symmetric: false, skew: right}
  values:
    mode: '-2.845226303566231365028335'
    mean: '-2.398460610784700675327164'
    mean_minus_mode: '0.4467656927815306897011706'
    variance: '1.92462716174541342723975'
    skewness: '0.8592719261504743569419159'
    excess_kurtosis: '1.711934855519648672494884'
    curvature: '-0.7978714562858739650291362'
    third_derivative: '0.4796336563073452763891583'
    laplace_variance: '1.253334722180742148847471'
    log_likelihood: '-3.61361460087142111105481'
    log_likelihood_laplace: '-3.698119921532475867457382'
    binomial_constant: '1.609437912434100374600759'
    saturated_log_likelihood: '-0.8925742052568390230651804'
- id: hard-one-row-10
  kind: group
  digits: 25
  tags: [hard]
  given: {successes: [66], trials: [145], eta: ['-8.6171875'], tau: '5.984375'}
  input: {family: binomial-logit, successes: [66], trials: [145], eta: ['-8.6171875'], tau: '5.984375', tau2: '35.812744140625'}
  facts: {symmetric: false, skew: left}
  values:
    mode: '8.43084562255392886601528'
    mean: '8.429549100855616557307861'
    mean_minus_mode: '-0.001296521698312308707418697'
    variance: '0.02800047038664488523292048'
    skewness: '-0.01563992112651756210447948'
    excess_kurtosis: '0.01435494837488213754151876'
    curvature: '-35.96505535955924857622478'
    third_derivative: '-3.338641222510173611369036'
    laplace_variance: '0.02780476743334713973964495'
    log_likelihood: '-7.283693447337678557376813'
    log_likelihood_laplace: '-7.28543482549677680791952'
    binomial_constant: '97.21093362154769743604527'
    saturated_log_likelihood: '-2.711865710796806821264803'
- id: hard-one-row-11
  kind: group
  digits: 25
  tags: [hard]
  given: {successes: [393], trials: [3806], eta: ['-21.4765625'], tau: '14.6796875'}
  input: {family: binomial-logit, successes: [393], trials: [3806], eta: ['-21.4765625'], tau: '14.6796875', tau2: '215.49322509765625'}
  facts: {symmetric: false, skew: left}
  values:
    mode: '19.3147708082961261054638'
    mean: '19.31364424534914947003881'
    mean_minus_mode: '-0.00112656294697663542498391'
    variance: '0.002841346277691128581811195'
    skewness: '-0.04230913107004312018088339'
    excess_kurtosis: '0.004105708942595443687628555'
    curvature: '-352.3531186522069687845395'
    third_derivative: '-279.5994656662704437544088'
    laplace_variance: '0.002838062009569037443614787'
    log_likelihood: '-10.33573933253471566795975'
    log_likelihood_laplace: '-10.33595393495268841267728'
    binomial_constant: '1260.437507702168203391982'
    saturated_log_likelihood: '-3.851564354917809908451779'
- id: hard-one-row-12
  kind: group
  digits: 25
  tags: [hard]
  given: {successes: [74368], trials: [99287], eta: ['13.6640625'], tau: '23.3828125'}
  input: {family: binomial-logit, successes: [74368], trials: [99287], eta: ['13.6640625'], tau: '23.3828125', tau2: '546.75592041015625'}
  facts: {symmetric: false, skew: right}
  values:
    mode: '-12.57066609111262828913278'
    mean: '-12.5706527492867419386973'
    mean_minus_mode: '0.00001334182588635043547582508'
    variance: '0.00005357758823298173760743304'
    skewness: '0.003645536411222626004046787'
    excess_kurtosis: '0.00004672369311375318447497711'
    curvature: '-18664.83262352846959963568'
    third_derivative: '9295.860245753137010422602'
    laplace_variance: '0.00005357669260529143008694195'
    log_likelihood: '-14.04984487247738735358965'
    log_likelihood_laplace: '-14.0498484978835583147298'
    binomial_constant: '55933.31961608697828603219'
    saturated_log_likelihood: '-5.836140628313475925445001'
- id: hard-one-row-13
  kind: group
  digits: 25
  tags: [hard]
  given: {successes: [1], trials: [2], eta: ['0.796875'], tau: '11.078125'}
  input: {family: binomial-logit, successes: [1], trials: [2], eta: ['0.796875'], tau: '11.078125', tau2: '122.724853515625'}
  facts: {symmetric: false, skew: right}
  values:
    mode: '-0.7840967020622333643337155'
    mean: '-0.7763769263733550870681216'
    mean_minus_mode: '0.00771977568887827726559393'
    variance: '3.157013626718820966258282'
    skewness: '0.0126262191541843798521776'
    excess_kurtosis: '1.094642730124272216846389'
    curvature: '-0.5081278987115552432540435'
    third_derivative: '0.00319440061521813835470707'
    laplace_variance: '1.968008453256887041295225'
    log_likelihood: '-2.646411457252620186720078'
    log_likelihood_laplace: '-2.762154218926294454883253'
    binomial_constant: '0.6931471805599453094172321'
    saturated_log_likelihood: '-0.6931471805599453094172321'
- id: hard-one-row-14
  kind: group
  digits: 25
  tags: [hard]
  given: {successes: [2], trials: [67], eta: ['-12.0625'], tau: '19.78125'}
  input: {family: binomial-logit, successes: [2], trials: [67], eta: ['-12.0625'], tau: '19.78125', tau2: '391.2978515625'}
  facts: {symmetric: false, skew: left}
  values:
    mode: '8.569912000763369231710825'
    mean: '8.305028065661154708590441'
    mean_minus_mode: '-0.2648839351022145231203838'
    variance: '0.6673298806972752323961174'
    skewness: '-0.7544203941362533671444349'
    excess_kurtosis: '1.135487092857837980046251'
    curvature: '-1.922253233753378052226419'
    third_derivative: '-1.806343859829303662464279'
    laplace_variance: '0.5202228210314449991967302'
    log_likelihood: '-4.65564184414086406837572'
    log_likelihood_laplace: '-4.697192341553476649449747'
    binomial_constant: '7.701200180857446295127261'
    saturated_log_likelihood: '-1.291738414000976891407058'
- id: hard-one-row-15
  kind: group
  digits: 25
  tags: [hard]
  given: {successes: [1209], trials: [1762], eta: ['23.078125'], tau: '7.4765625'}
  input: {family: binomial-logit, successes: [1209], trials: [1762], eta: ['23.078125'], tau: '7.4765625', tau2: '55.89898681640625'}
  facts: {symmetric: false, skew: right}
  values:
    mode: '-22.29488281679471668031963'
    mean: '-22.29439126412805556735854'
    mean_minus_mode: '0.0004915526666611129610872359'
    variance: '0.002638336136237405238744476'
    skewness: '0.01915651500067138848039421'
    excess_kurtosis: '0.001869536631752436524523062'
    curvature: '-379.3114196891085661287715'
    third_derivative: '141.3842863233167120462638'
    laplace_variance: '0.002636356165653068258622786'
    log_likelihood: '-13.31552270565862136587506'
    log_likelihood_laplace: '-13.31569509773623461213271'
    binomial_constant: '1092.330871929092633077311'
    saturated_log_likelihood: '-3.888461881943809738889326'
- id: hard-one-row-16
  kind: group
  digits: 25
  tags: [hard]
  given: {successes: [15264], trials: [45975], eta: ['10.21875'], tau: '16.171875'}
  input: {family: binomial-logit, successes: [15264], trials: [45975], eta: ['10.21875'], tau: '16.171875', tau2: '261.529541015625'}
  facts: {symmetric: false, skew: left}
  values:
    mode: '-10.91786968763170357044425'
    mean: '-10.91788616377892092702733'
    mean_minus_mode: '-0.00001647614721735658307365579'
    variance: '0.000098077754199248584865518'
    skewness: '-0.003327473464346122585343842'
    excess_kurtosis: '0.00006564697191272724311463812'
    curvature: '-10196.27024784935715197153'
    third_derivative: '-3425.793934601377070152132'
    laplace_variance: '0.00009807507801305329908243726'
    log_likelihood: '-13.15987852967026033973134'
    log_likelihood_laplace: '-13.159884890011556387235'
    binomial_constant: '29215.74085111166308067864'
    saturated_log_likelihood: '-5.533832653464560226101868'
- id: hard-one-row-17
  kind: group
  digits: 25
  tags: [hard]
  given: {successes: [1], trials: [1], eta: ['-2.6484375'], tau: '3.875'}
  input: {family: binomial-logit, successes: [1], trials: [1], eta: ['-2.6484375'], tau: '3.875', tau2: '15.015625'}
  facts: {symmetric: false, skew: right}
  values:
    mode: '3.748847420057970523671474'
    mean: '4.332324532758165729659039'
    mean_minus_mode: '0.5834771127001952059875655'
    variance: '5.79431649768021526357501'
    skewness: '0.4044631989243859288769922'
    excess_kurtosis: '0.5871776902183873860791263'
    curvature: '-0.2539287287866460896289594'
    third_derivative: '0.0937919427150950579530793'
    laplace_variance: '3.938112890094494918628371'
    log_likelihood: '-1.319816000964050549738583'
    log_likelihood_laplace: '-1.42440223287246396841542'
    binomial_constant: '0'
    saturated_log_likelihood: '0'
- id: hard-one-row-18
  kind: group
  digits: 25
  tags: [hard]
  given: {successes: [19], trials: [31], eta: ['-15.5078125'], tau: '12.5703125'}
  input: {family: binomial-logit, successes: [19], trials: [31], eta: ['-15.5078125'], tau: '12.5703125', tau2: '158.01275634765625'}
  facts: {symmetric: false, skew: right}
  values:
    mode: '15.95363826374016050431594'
    mean: '15.96880875942904136937598'
    mean_minus_mode: '0.01517049568888086506004548'
    variance: '0.1403535483699638121640083'
    skewness: '0.08466662058409374420066599'
    excess_kurtosis: '0.08073642777940410790077125'
    curvature: '-7.383636858453909143797262'
    third_derivative: '1.617789326053438419078928'
    laplace_variance: '0.1354346129380737471258727'
    log_likelihood: '-6.253704666702859467819799'
    log_likelihood_laplace: '-6.26229419490877960938748'
    binomial_constant: '18.76512487045393044567479'
    saturated_log_likelihood: '-1.925258066967230715201266'
- id: hard-one-row-19
  kind: group
  digits: 25
  tags: [hard]
  given: {successes: [219], trials: [816], eta: ['19.6328125'], tau: '21.2734375'}
  input: {family: binomial-logit, successes: [219], trials: [816], eta: ['19.6328125'], tau: '21.2734375', tau2: '452.55914306640625'}
  facts: {symmetric: false, skew: left}
  values:
    mode: '-20.63537331949727628374737'
    mean: '-20.6368198272896112566837'
    mean_minus_mode: '-0.001446507792334972936329844'
    variance: '0.006252183231880270663127525'
    skewness: '-0.03666382676352785487661062'
    excess_kurtosis: '0.00514235654507517148155922'
    curvature: '-160.2475939884996351308258'
    third_derivative: '-74.21340911274255030190413'
    laplace_variance: '0.00624034330319971122247055'
    log_likelihood: '-9.523507953753380417737248'
    log_likelihood_laplace: '-9.523925849684302535376565'
    binomial_constant: '471.1632443683156249141706'
    saturated_log_likelihood: '-3.457643757198569176281035'
- id: hard-one-row-20
  kind: group
  digits: 25
  tags: [hard]
  given: {successes: [19480], trials: [21289], eta: ['6.765625'], tau: '8.96875'}
  input: {family: binomial-logit, successes: [19480], trials: [21289], eta: ['6.765625'], tau: '8.96875', tau2: '80.4384765625'}
  facts: {symmetric: false, skew: right}
  values:
    mode: '-4.388977944704261092299151'
    mean: '-4.388727186369039081718444'
    mean_minus_mode: '0.0002507583352220105807066063'
    variance: '0.0006042924313474181356848027'
    skewness: '0.02040559424721390565690221'
    excess_kurtosis: '0.000926721624030291367096442'
    curvature: '-1655.250151402932133898227'
    third_derivative: '1373.94365033760862357642'
    laplace_variance: '0.0006041382924221060945033736'
    log_likelihood: '-10.64414136213483514404548'
    log_likelihood_laplace: '-10.64418779163661271163372'
    binomial_constant: '6185.180274683891868642394'
    saturated_log_likelihood: '-4.624848600785983250034401'
- id: hard-one-row-21
  kind: group
  digits: 25
  tags: [hard]
  given: {successes: [311427], trials: [555348], eta: ['-6.09375'], tau: '17.671875'}
  input: {family: binomial-logit, successes: [311427], trials: [555348], eta: ['-6.09375'], tau: '17.671875', tau2: '312.295166015625'}
  facts: {symmetric: false, skew: right}
  values:
    mode: '6.338070410095250798571923'
    mean: '6.338070854426814712766844'
    mean_minus_mode: '4.443315639141949210173335e-7'
    variance: '7.310726646560346379377654e-6'
    skewness: '0.0003286683968397360834031798'
    excess_kurtosis: '3.817397606524151230836103e-6'
    curvature: '-136785.5622336295699434336'
    third_derivative: '16627.12460623179706025594'
    laplace_variance: '7.310713087482151408580046e-6'
    log_likelihood: '-15.68139862166669117885041'
    log_likelihood_laplace: '-15.68139908083671309463105'
    binomial_constant: '380818.0173562435831277909'
    saturated_log_likelihood: '-6.832023841338694667437568'
- id: hard-one-row-22
  kind: group
  digits: 25
  tags: [hard]
  given: {successes: [3], trials: [14], eta: ['-18.953125'], tau: '5.3671875'}
  input: {family: binomial-logit, successes: [3], trials: [14], eta: ['-18.953125'], tau: '5.3671875', tau2: '28.80670166015625'}
  facts: {symmetric: false, skew: left}
  values:
    mode: '17.37598243684579639784641'
    mean: '17.20463293106729136413133'
    mean_minus_mode: '-0.1713495057785050337150864'
    variance: '0.5879709927144530630780991'
    skewness: '-0.5116274373248930750962446'
    excess_kurtosis: '0.6427103173846492722602731'
    curvature: '-2.021187006625809137747414'
    third_derivative: '-1.306302386906688403002229'
    laplace_variance: '0.4947587713169651358470886'
    log_likelihood: '-8.702254934643587905563573'
    log_likelihood_laplace: '-8.735829203013970252583524'
    binomial_constant: '5.897153867636740659993304'
    saturated_log_likelihood: '-1.376963880190474884455769'
- id: hard-one-row-23
  kind: group
  digits: 25
  tags: [hard]
  given: {successes: [322], trials: [377], eta: ['16.1875'], tau: '14.0625'}
  input: {family: binomial-logit, successes: [322], trials: [377], eta: ['16.1875'], tau: '14.0625', tau2: '197.75390625'}
  facts: {symmetric: false, skew: right}
  values:
    mode: '-14.41872866799940679202059'
    mean: '-14.41115296951068429065517'
    mean_minus_mode: '0.007575698488722501365420105'
    variance: '0.02148002220484962569053235'
    skewness: '0.104114902546525955751158'
    excess_kurtosis: '0.02699554080341011845472121'
    curvature: '-46.92953172473625969136085'
    third_derivative: '33.25113413173754263093512'
    laplace_variance: '0.02130854417779980356320301'
    log_likelihood: '-7.937301479560980448688266'
    log_likelihood_laplace: '-7.938855744011656734034767'
    binomial_constant: '153.8022016193087413948698'
    saturated_log_likelihood: '-2.845311195505941502893081'
- id: hard-one-row-24
  kind: group
  digits: 25
  tags: [hard]
  given: {successes: [4910], trials: [9858], eta: ['3.3203125'], tau: '22.765625'}
  input: {family: binomial-logit, successes: [4910], trials: [9858], eta: ['3.3203125'], tau: '22.765625', tau2: '518.273681640625'}
  facts: {symmetric: false, skew: left}
  values:
    mode: '-3.328019407144345157317055'
    mean: '-3.328020188995894685161214'
    mean_minus_mode: '-7.818515495278441581966791e-7'
    variance: '0.0004058086905420124875799029'
    skewness: '-0.00007763407163030949486182095'
    excess_kurtosis: '0.0002029132248263381085257215'
    curvature: '-2464.465334226898915635033'
    third_derivative: '-9.496648304973276615713937'
    laplace_variance: '0.0004057675253580709480153488'
    log_likelihood: '-11.8646052253472551875972'
    log_likelihood_laplace: '-11.86463058592321306426555'
    binomial_constant: '6828.147837193107177453235'
    saturated_log_likelihood: '-4.823828577338495420306195'
- id: hard-marginal-1
  kind: marginal
  digits: 25
  tags: [hard]
  given: {eta: '11.140625', tau: '11.6953125', beta1: '1'}
  input: {family: binomial-logit, eta: '11.140625', tau: '11.6953125', tau2: '136.78033447265625', beta1: '1'}
  facts: {}
  values:
    marginal_probability: '0.826743073688017725567407'
    marginal_logit: '1.562718358084510731327103'
    shift: '-9.577906641915489268672897'
    slope_factor: '0.1510943925336891279580129'
    slope: '0.1510943925336891279580129'
    conditional_probability: '0.9999854895214452807157526'
    probability_variance: '0.1215963595748579239594205'
    taylor_probability: '0.9989931586654583110054322'
    taylor_shift: '-68.38818248821805219064502'
    taylor_logit: '-57.24755748821805219064502'
    taylor_slope_factor: '0.9980152806895720783761538'
    taylor_slope: '0.9980152806895720783761538'
    taylor_probability_error: '0.1722500849774405854380251'
    taylor_shift_error: '-58.81027584630256292197213'
    taylor_logit_error: '-58.81027584630256292197213'
    taylor_slope_factor_error: '0.8469208881558829504181409'
    taylor_slope_error: '0.8469208881558829504181409'
- id: hard-marginal-2
  kind: marginal
  digits: 25
  tags: [hard]
  given: {eta: '-1.7265625', tau: '20.3984375', beta1: '1'}
  input: {family: binomial-logit, eta: '-1.7265625', tau: '20.3984375', tau2: '416.09625244140625', beta1: '1'}
  facts: {}
  values:
    marginal_probability: '0.4664049687444142222580394'
    marginal_logit: '-0.1345828944415025975121288'
    shift: '1.591979605558497402487871'
    slope_factor: '0.07799890809190085410822365'
    slope: '0.07799890809190085410822365'
    conditional_probability: '0.151027801992550965883159'
    probability_variance: '0.2294596784573599695448418'
    taylor_probability: '18.76911257224577134410813'
    taylor_shift: '145.2060237971399204537632'
    taylor_logit: '143.4794612971399204537632'
    taylor_slope_factor: '-52.35119782194169372046937'
    taylor_slope: '-52.35119782194169372046937'
    taylor_probability_error: '18.30270760350135712185009'
    taylor_shift_error: '143.6140441915814230512753'
    taylor_logit_error: '143.6140441915814230512753'
    taylor_slope_factor_error: '-52.4291967300335945745776'
    taylor_slope_error: '-52.4291967300335945745776'
- id: hard-marginal-3
  kind: marginal
  digits: 25
  tags: [hard]
  given: {eta: '-14.5859375', tau: '8.09375', beta1: '1'}
  input: {family: binomial-logit, eta: '-14.5859375', tau: '8.09375', tau2: '65.5087890625', beta1: '1'}
  facts: {}
  values:
    marginal_probability: '0.03933125510748869551968606'
    marginal_logit: '-3.195610153053919104179197'
    shift: '11.3903273469460808958208'
    slope_factor: '0.2710320882461166646978144'
    slope: '0.2710320882461166646978144'
    conditional_probability: '4.628152165641426391037004e-7'
    probability_variance: '0.02754354772014869083558695'
    taylor_probability: '0.00001562202636720847630761719'
    taylor_shift: '32.75436421278560318432385'
    taylor_logit: '18.16842671278560318432385'
    taylor_slope_factor: '0.9999696815496350309895583'
    taylor_slope: '0.9999696815496350309895583'
    taylor_probability_error: '-0.03931563308112148704337844'
    taylor_shift_error: '21.36403686583952228850305'
    taylor_logit_error: '21.36403686583952228850305'
    taylor_slope_factor_error: '0.7289375933035183662917438'
    taylor_slope_error: '0.7289375933035183662917438'
- id: hard-marginal-4
  kind: marginal
  digits: 25
  tags: [hard]
  given: {eta: '20.5546875', tau: '16.796875', beta1: '1'}
  input: {family: binomial-logit, eta: '20.5546875', tau: '16.796875', tau2: '282.135009765625', beta1: '1'}
  facts: {}
  values:
    marginal_probability: '0.8881332542424030155405143'
    marginal_logit: '2.071813399882527470038824'
    shift: '-18.48287410011747252996118'
    slope_factor: '0.1133825201050476557173984'
    slope: '0.1133825201050476557173984'
    conditional_probability: '0.9999999988163790569372573'
    probability_variance: '0.08808773139754417040364857'
    taylor_probability: '0.9999998318459264849238371'
    taylor_shift: '-141.0675045488715936701948'
    taylor_logit: '-120.5128170488715936701948'
    taylor_slope_factor: '0.9999996660590940654542597'
    taylor_slope: '0.9999996660590940654542597'
    taylor_probability_error: '0.1118665776035234693833229'
    taylor_shift_error: '-122.5846304487541211402336'
    taylor_logit_error: '-122.5846304487541211402336'
    taylor_slope_factor_error: '0.8866171459540464097368613'
    taylor_slope_error: '0.8866171459540464097368613'
- id: hard-marginal-5
  kind: marginal
  digits: 25
  tags: [hard]
  given: {eta: '7.6953125', tau: '4.4921875', beta1: '1'}
  input: {family: binomial-logit, eta: '7.6953125', tau: '4.4921875', tau2: '20.17974853515625', beta1: '1'}
  facts: {}
  values:
    marginal_probability: '0.9440025003408503690082772'
    marginal_logit: '2.824821774013549146195999'
    shift: '-4.870490725986450853804001'
    slope_factor: '0.4388761927235072336502467'
    slope: '0.4388761927235072336502467'
    conditional_probability: '0.9995452520967411872536467'
    probability_variance: '0.02966200307966615961808382'
    taylor_probability: '0.994963160658203421071886'
    taylor_shift: '-10.08069756924347259739605'
    taylor_logit: '-2.385385069243472597396053'
    taylor_slope_factor: '0.9908274747496741192148692'
    taylor_slope: '0.9908274747496741192148692'
    taylor_probability_error: '0.05096066031735305206360874'
    taylor_shift_error: '-5.210206843257021743592052'
    taylor_logit_error: '-5.210206843257021743592052'
    taylor_slope_factor_error: '0.5519512820261668855646225'
    taylor_slope_error: '0.5519512820261668855646225'
- id: hard-marginal-6
  kind: marginal
  digits: 25
  tags: [hard]
  given: {eta: '-5.171875', tau: '13.1875', beta1: '1'}
  input: {family: binomial-logit, eta: '-5.171875', tau: '13.1875', tau2: '173.91015625', beta1: '1'}
  facts: {}
  values:
    marginal_probability: '0.3488077736877673717327211'
    marginal_logit: '-0.62428389840051444079734'
    shift: '4.54759110159948555920266'
    slope_factor: '0.1223545517799111131307643'
    slope: '0.1223545517799111131307643'
    conditional_probability: '0.005641908500023350311840129'
    probability_variance: '0.1993491863828347631961481'
    taylor_probability: '0.4879620995433738700784659'
    taylor_shift: '85.9738929362127360186194'
    taylor_logit: '80.8020179362127360186194'
    taylor_slope_factor: '0.02435056826945189894782316'
    taylor_slope: '0.02435056826945189894782316'
    taylor_probability_error: '0.1391543258556064983457448'
    taylor_shift_error: '81.42630183461325045941674'
    taylor_logit_error: '81.42630183461325045941674'
    taylor_slope_factor_error: '-0.09800398351045921418294109'
    taylor_slope_error: '-0.09800398351045921418294109'
- id: hard-marginal-7
  kind: marginal
  digits: 25
  tags: [hard]
  given: {eta: '-18.03125', tau: '21.890625', beta1: '1'}
  input: {family: binomial-logit, eta: '-18.03125', tau: '21.890625', tau2: '479.199462890625', beta1: '1'}
  facts: {}
  values:
    marginal_probability: '0.205854814003452111459916'
    marginal_logit: '-1.350095164511446411003527'
    shift: '16.68115483548855358899647'
    slope_factor: '0.07931946535490505250212403'
    slope: '0.07931946535490505250212403'
    conditional_probability: '1.476140231107802457186304e-8'
    probability_variance: '0.1505115736481859137967102'
    taylor_probability: '3.55158927517596519477589e-6'
    taylor_shift: '239.5997243716564410189801'
    taylor_logit: '221.5684743716564410189801'
    taylor_slope_factor: '0.9999929263440454360629487'
    taylor_slope: '0.9999929263440454360629487'
    taylor_probability_error: '-0.2058512624141769354947212'
    taylor_shift_error: '222.9185695361678874299836'
    taylor_logit_error: '222.9185695361678874299836'
    taylor_slope_factor_error: '0.9206734609891403835608246'
    taylor_slope_error: '0.9206734609891403835608246'
- id: hard-marginal-8
  kind: marginal
  digits: 25
  tags: [hard]
  given: {eta: '17.109375', tau: '9.5859375', beta1: '1'}
  input: {family: binomial-logit, eta: '17.109375', tau: '9.5859375', tau2: '91.89019775390625', beta1: '1'}
  facts: {}
  values:
    marginal_probability: '0.960260720410152889547668'
    marginal_logit: '3.184864722477292806844073'
    shift: '-13.92451027752270719315593'
    slope_factor: '0.2301589610126716700393551'
    slope: '0.2301589610126716700393551'
    conditional_probability: '0.9999999628898395076704239'
    probability_variance: '0.02937718735734463696343109'
    taylor_probability: '0.9999982578600361697939633'
    taylor_shift: '-45.94509546689313868063633'
    taylor_logit: '-28.83572046689313868063633'
    taylor_slope_factor: '0.9999965899401402285097097'
    taylor_slope: '0.9999965899401402285097097'
    taylor_probability_error: '0.03973753744988328024629529'
    taylor_shift_error: '-32.0205851893704314874804'
    taylor_logit_error: '-32.0205851893704314874804'
    taylor_slope_factor_error: '0.7698376289274685584703545'
    taylor_slope_error: '0.7698376289274685584703545'
- id: rows-2
  kind: group
  digits: 25
  tags: [ordinary]
  given: {successes: [2, 1], trials: [4, 8], eta: ['-2.359375', '3.5'], tau: '1.390625'}
  input: {family: binomial-logit, successes: [2, 1], trials: [4, 8], eta: ['-2.359375', '3.5'], tau: '1.390625', tau2: '1.933837890625'}
  facts: {symmetric: false, skew: right}
  values:
    mode: '-3.18235630109193697063039'
    mean: '-3.159204838734969015293004'
    mean_minus_mode: '0.02315146235696795533738535'
    variance: '0.4334684623938558299503138'
    skewness: '0.07087653856545735367366445'
    excess_kurtosis: '0.1488753723162114979395941'
    curvature: '-2.483050799702368727745036'
    third_derivative: '0.2917503849897855311820487'
    laplace_variance: '0.4027303831721304921829429'
    log_likelihood: '-17.21106228471855078261973'
    log_likelihood_laplace: '-17.22946150755622917978417'
    binomial_constant: '3.871201010907890929064174'
    saturated_log_likelihood: '-1.915549001383384598880856'
- id: rows-3
  kind: group
  digits: 25
  tags: [ordinary]
  given: {successes: [0, 3, 2], trials: [1, 3, 5], eta: ['-0.71875', '-2.859375', '2.9921875'], tau: '2.53125'}
  input: {family: binomial-logit, successes: [0, 3, 2], trials: [1, 3, 5], eta: ['-0.71875', '-2.859375', '2.9921875'], tau: '2.53125', tau2: '6.4072265625'}
  facts: {symmetric: false, skew: right}
  values:
    mode: '-0.3305923460898769814554789'
    mean: '-0.2775551143668977433915611'
    mean_minus_mode: '0.05303723172297923806391781'
    variance: '1.15140448564758268966658'
    skewness: '0.08233712420922400775002489'
    excess_kurtosis: '-0.1439470079863673899161745'
    curvature: '-0.7671892884462394926124303'
    third_derivative: '0.0678698083376523412789123'
    laplace_variance: '1.303459283204101503072655'
    log_likelihood: '-16.8521449290040340400673'
    log_likelihood_laplace: '-16.81563731336057018931512'
    binomial_constant: '2.302585092994045684017991'
    saturated_log_likelihood: '-1.062473242052236495965605'
- id: rows-4
  kind: group
  digits: 25
  tags: [ordinary]
  given: {successes: [6, 0, 0, 2], trials: [8, 1, 2, 3], eta: ['0.921875', '-1.21875', '-3.3671875', '2.4921875'], tau: '0.9140625'}
  input: {family: binomial-logit, successes: [6, 0, 0, 2], trials: [8, 1, 2, 3], eta: ['0.921875', '-1.21875', '-3.3671875', '2.4921875'], tau: '0.9140625', tau2: '0.83551025390625'}
  facts: {symmetric: false, skew: right}
  values:
    mode: '-0.2347727237152173509093489'
    mean: '-0.208384796633792972438063'
    mean_minus_mode: '0.0263879270814243784712859'
    variance: '0.2982111620797958739021515'
    skewness: '0.09365054708301830256188475'
    excess_kurtosis: '0.05606243420729047852343333'
    curvature: '-3.440694985598089467380024'
    third_derivative: '0.6531771721126794595633573'
    laplace_variance: '0.290638956427627629814537'
    log_likelihood: '-3.5777880938851175745284'
    log_likelihood_laplace: '-3.584011227115111186833454'
    binomial_constant: '4.430816798843313615335062'
    saturated_log_likelihood: '-1.977406862991591642320452'
- id: rows-6
  kind: group
  digits: 25
  tags: [ordinary]
  given: {successes: [0, 5, 6, 0, 2, 2], trials: [2, 5, 10, 1, 2, 4], eta: ['2.5625', '0.421875', '-1.7265625', '-3.8671875', '1.984375', '-0.15625'], tau: '2.0546875'}
  input: {family: binomial-logit, successes: [0, 5, 6, 0, 2, 2], trials: [2, 5, 10, 1, 2, 4], eta: ['2.5625', '0.421875', '-1.7265625', '-3.8671875', '1.984375', '-0.15625'], tau: '2.0546875', tau2: '4.22174072265625'}
  facts: {symmetric: false, skew: right}
  values:
    mode: '1.183148322929257856430732'
    mean: '1.191897540424922447867844'
    mean_minus_mode: '0.008749217495664591437111268'
    variance: '0.2429632440984453969470998'
    skewness: '0.03986223692484417108457191'
    excess_kurtosis: '0.05239365292541897824681255'
    curvature: '-4.216605434352397182887835'
    third_derivative: '0.2762285736771622566179734'
    laplace_variance: '0.2371575940810273907040146'
    log_likelihood: '-14.18022658928991192637423'
    log_likelihood_laplace: '-14.18613551154932844178953'
    binomial_constant: '7.138866999945523681331067'
    saturated_log_likelihood: '-2.363838392386821916305055'
- id: rows-8
  kind: group
  digits: 25
  tags: [ordinary]
  given: {successes: [1, 1, 0, 5, 5, 0, 3, 2], trials: [1, 1, 3, 6, 12, 1, 3, 5], eta: ['-3.796875', '2.0625', '-0.0859375', '-2.2265625', '3.625', '1.484375', '-0.65625', '-2.8046875'], tau: '0.4453125'}
  input: {family: binomial-logit, successes: [1, 1, 0, 5, 5, 0, 3, 2], trials: [1, 1, 3, 6, 12, 1, 3, 5], eta: ['-3.796875', '2.0625', '-0.0859375', '-2.2265625', '3.625', '1.484375', '-0.65625', '-2.8046875'], tau: '0.4453125', tau2: '0.19830322265625'}
  facts: {symmetric: false, skew: left}
  values:
    mode: '0.03276481777202001235221935'
    mean: '0.02904293266815667114383117'
    mean_minus_mode: '-0.003721885103863341208388183'
    variance: '0.1272260691795040491336333'
    skewness: '-0.02018244443330052728408164'
    excess_kurtosis: '-0.00148464410450472307735983'
    curvature: '-7.853645212565460645279499'
    third_derivative: '-0.474188721117283761157468'
    laplace_variance: '0.1273294085655979630557113'
    log_likelihood: '-43.59321122192754550968958'
    log_likelihood_laplace: '-43.5930018318512315633185'
    binomial_constant: '10.7689059540365265399346'
    saturated_log_likelihood: '-3.449838826105892485935313'
- id: rows-9
  kind: group
  digits: 25
  tags: [ordinary]
  given: {successes: [2, 0, 1, 1, 0, 6, 0, 2, 2], trials: [5, 9, 1, 2, 4, 8, 1, 2, 3], eta: ['-2.15625', '3.703125', '1.5546875', '-0.5859375', '-2.734375', '3.125', '0.984375', '-1.1640625', '-3.3046875'], tau: '1.5859375'}
  input: {family: binomial-logit, successes: [2, 0, 1, 1, 0, 6, 0, 2, 2], trials: [5, 9, 1, 2, 4, 8, 1, 2, 3], eta: ['-2.15625', '3.703125', '1.5546875', '-0.5859375', '-2.734375', '3.125', '0.984375', '-1.1640625', '-3.3046875'], tau: '1.5859375', tau2: '2.51519775390625'}
  facts: {symmetric: false, skew: right}
  values:
    mode: '-1.963646825495650298671707'
    mean: '-1.927517661272377886021385'
    mean_minus_mode: '0.03612916422327241265032253'
    variance: '0.2675760109499212697134589'
    skewness: '0.1297397688442143225533628'
    excess_kurtosis: '0.03080482750308085949176281'
    curvature: '-3.776694444972523796580001'
    third_derivative: '1.108362509990630481630723'
    laplace_variance: '0.264781812394482762806422'
    log_likelihood: '-45.2637005865842230658203'
    log_likelihood_laplace: '-45.26579205179935138763144'
    binomial_constant: '7.426549072397304608770286'
    saturated_log_likelihood: '-3.733027285603773447703289'
- id: rows-11
  kind: group
  digits: 25
  tags: [ordinary]
  given: {successes: [0, 2, 2, 11, 1, 0, 5, 6, 0, 2, 2], trials: [1, 3, 6, 11, 1, 2, 5, 10, 1, 2, 4], eta: ['-0.515625', '-2.65625', '3.1953125', '1.0546875', '-1.09375', '-3.234375', '2.625', '0.4765625', '-1.6640625', '-3.8046875', '2.046875'], tau: '2.7265625'}
  input: {family: binomial-logit, successes: [0, 2, 2, 11, 1, 0, 5, 6, 0, 2, 2], trials: [1, 3, 6, 11, 1, 2, 5, 10, 1, 2, 4], eta: ['-0.515625', '-2.65625', '3.1953125', '1.0546875', '-1.09375', '-3.234375', '2.625', '0.4765625', '-1.6640625', '-3.8046875', '2.046875'], tau: '2.7265625', tau2: '7.43414306640625'}
  facts: {symmetric: false, skew: right}
  values:
    mode: '0.2602612188103063995217102'
    mean: '0.2878528976194626821370867'
    mean_minus_mode: '0.0275916788091562826153765'
    variance: '0.1724911241348821733521247'
    skewness: '0.132066114045313300666679'
    excess_kurtosis: '0.05305039235923511622025742'
    curvature: '-5.908991630787124470348057'
    third_derivative: '1.954598174389489009256836'
    laplace_variance: '0.1692336125151681899376645'
    log_likelihood: '-33.98159075593053046774086'
    log_likelihood_laplace: '-33.98572381724956268473325'
    binomial_constant: '10.94552948971584343872232'
    saturated_log_likelihood: '-4.28580341726981752496762'
- id: rows-13
  kind: group
  digits: 25
  tags: [ordinary]
  given: {successes: [5, 0, 2, 2, 1, 1, 1, 0, 5, 5, 0, 2, 2], trials: [8, 1, 2, 4, 7, 1, 2, 3, 6, 12, 1, 3, 5], eta: ['1.125', '-1.015625', '-3.1640625', '2.6953125', '0.5546875', '-1.59375', '-3.734375', '2.1171875', '-0.0234375', '-2.1640625', '3.6875', '1.546875', '-0.6015625'], tau: '1.109375'}
  input: {family: binomial-logit, successes: [5, 0, 2, 2, 1, 1, 1, 0, 5, 5, 0, 2, 2], trials: [8, 1, 2, 4, 7, 1, 2, 3, 6, 12, 1, 3, 5], eta: ['1.125', '-1.015625', '-3.1640625', '2.6953125', '0.5546875', '-1.59375', '-3.734375', '2.1171875', '-0.0234375', '-2.1640625', '3.6875', '1.546875', '-0.6015625'], tau: '1.109375', tau2: '1.230712890625'}
  facts: {symmetric: false, skew: right}
  values:
    mode: '-0.09785802920708761928985437'
    mean: '-0.09623044056602840593574548'
    mean_minus_mode: '0.001627588641059213354108886'
    variance: '0.1101336752506275732112431'
    skewness: '0.009106273938925138176479481'
    excess_kurtosis: '0.01376922470799315173063345'
    curvature: '-9.142349933193479860322065'
    third_derivative: '0.2930558072161882513227265'
    laplace_variance: '0.1093810680303607414143822'
    log_likelihood: '-43.15188565614218980077419'
    log_likelihood_laplace: '-43.15359851223443916161681'
    binomial_constant: '20.32368673228309908002196'
    saturated_log_likelihood: '-8.126803769386149867389264'
- id: rows-16
  kind: group
  digits: 25
  tags: [ordinary]
  given: {successes: [0, 4, 5, 0, 2, 2, 0, 1, 1, 4, 5, 0, 2, 2, 1, 1], trials: [3, 5, 10, 1, 2, 5, 9, 1, 2, 4, 8, 1, 2, 3, 7, 1], eta: ['2.765625', '0.625', '-1.5234375', '-3.6640625', '2.1953125', '0.046875', '-2.09375', '3.7578125', '1.6171875', '-0.5234375', '-2.671875', '3.1875', '1.0390625', '-1.1015625', '-3.2421875', '2.609375'], tau: '2.25'}
  input: {family: binomial-logit, successes: [0, 4, 5, 0, 2, 2, 0, 1, 1, 4, 5, 0, 2, 2, 1, 1], trials: [3, 5, 10, 1, 2, 5, 9, 1, 2, 4, 8, 1, 2, 3, 7, 1], eta: ['2.765625', '0.625', '-1.5234375', '-3.6640625', '2.1953125', '0.046875', '-2.09375', '3.7578125', '1.6171875', '-0.5234375', '-2.671875', '3.1875', '1.0390625', '-1.1015625', '-3.2421875', '2.609375'], tau: '2.25', tau2: '5.0625'}
  facts: {symmetric: false, skew: left}
  values:
    mode: '0.8576458168788423908603307'
    mean: '0.850738212403680868615018'
    mean_minus_mode: '-0.006907604475161522245312676'
    variance: '0.1043525759474683359638932'
    skewness: '-0.0424645680710500033690224'
    excess_kurtosis: '0.01531530239933924220094066'
    curvature: '-9.647280773829584174292281'
    third_derivative: '-1.30064283862966968054003'
    laplace_variance: '0.1036561517637928186511504'
    log_likelihood: '-37.28307818395555299130798'
    log_likelihood_laplace: '-37.28467154560905249120729'
    binomial_constant: '17.20447340195808690462394'
    saturated_log_likelihood: '-7.053225855665636451070299'
- id: rows-19
  kind: group
  digits: 25
  tags: [ordinary]
  given: {successes: [1, 1, 0, 5, 0, 1, 2, 1, 11, 1, 0, 5, 5, 0, 2, 2, 0, 1, 1], trials: [1, 2, 3, 7, 1, 1, 3, 6, 11, 1, 3, 5, 10, 1, 2, 4, 8, 1, 2], eta: ['-3.59375', '2.265625', '0.1171875', '-2.0234375', '3.8359375', '1.6875', '-0.453125', '-2.6015625', '3.2578125', '1.1171875', '-1.03125', '-3.171875', '2.6796875', '0.5390625', '-1.6015625', '-3.75', '2.109375', '-0.03125', '-2.1796875'], tau: '0.640625'}
  input: {family: binomial-logit, successes: [1, 1, 0, 5, 0, 1, 2, 1, 11, 1, 0, 5, 5, 0, 2, 2, 0, 1, 1], trials: [1, 2, 3, 7, 1, 1, 3, 6, 11, 1, 3, 5, 10, 1, 2, 4, 8, 1, 2], eta: ['-3.59375', '2.265625', '0.1171875', '-2.0234375', '3.8359375', '1.6875', '-0.453125', '-2.6015625', '3.2578125', '1.1171875', '-1.03125', '-3.171875', '2.6796875', '0.5390625', '-1.6015625', '-3.75', '2.109375', '-0.03125', '-2.1796875'], tau: '0.640625', tau2: '0.410400390625'}
  facts: {symmetric: false, skew: left}
  values:
    mode: '0.08454753729241380648058113'
    mean: '0.08412732181251654355302014'
    mean_minus_mode: '-0.0004202154798972629275609873'
    variance: '0.1090726599236029480620167'
    skewness: '-0.001909551533330081982406742'
    excess_kurtosis: '-0.01091352966806708346491924'
    curvature: '-9.11634050436092788775688'
    third_derivative: '-0.08814055022962222322416324'
    laplace_variance: '0.1096931383290955547310979'
    log_likelihood: '-79.55250459236378690484935'
    log_likelihood_laplace: '-79.55106932644930524737412'
    binomial_constant: '14.64237711347895661508557'
    saturated_log_likelihood: '-6.635069014779126185546156'
- id: rows-23
  kind: group
  digits: 25
  tags: [ordinary]
  given: {successes: [1, 10, 1, 0, 4, 4, 0, 2, 2, 1, 1, 1, 0, 5, 4, 0, 2, 1, 10, 1, 0, 5, 5], trials: [5, 10, 1, 2, 4, 8, 1, 2, 4, 7, 1, 2, 3, 6, 12, 1, 3, 5, 10, 1, 2, 5, 9], eta: ['-1.953125', '3.90625', '1.7578125', '-0.3828125', '-2.5234375', '3.328125', '1.1875', '-0.9609375', '-3.1015625', '2.7578125', '0.609375', '-1.53125', '-3.6796875', '2.1796875', '0.0390625', '-2.109375', '3.75', '1.609375', '-0.5390625', '-2.6796875', '3.171875', '1.03125', '-1.109375'], tau: '1.78125'}
  input: {family: binomial-logit, successes: [1, 10, 1, 0, 4, 4, 0, 2, 2, 1, 1, 1, 0, 5, 4, 0, 2, 1, 10, 1, 0, 5, 5], trials: [5, 10, 1, 2, 4, 8, 1, 2, 4, 7, 1, 2, 3, 6, 12, 1, 3, 5, 10, 1, 2, 5, 9], eta: ['-1.953125', '3.90625', '1.7578125', '-0.3828125', '-2.5234375', '3.328125', '1.1875', '-0.9609375', '-3.1015625', '2.7578125', '0.609375', '-1.53125', '-3.6796875', '2.1796875', '0.0390625', '-2.109375', '3.75', '1.609375', '-0.5390625', '-2.6796875', '3.171875', '1.03125', '-1.109375'], tau: '1.78125', tau2: '3.1728515625'}
  facts: {symmetric: false, skew: left}
  values:
    mode: '0.03284071897215990369314526'
    mean: '0.03215796708706479471309029'
    mean_minus_mode: '-0.0006827518850951089800549673'
    variance: '0.0745980091579302588592732'
    skewness: '-0.004427333431080944570898857'
    excess_kurtosis: '0.007700152305592938056166225'
    curvature: '-13.45742743592144474278174'
    third_derivative: '-0.2765568781740658923763883'
    laplace_variance: '0.07430840736549205912092538'
    log_likelihood: '-85.16044485913137551883016'
    log_likelihood_laplace: '-85.16142086558683073188817'
    binomial_constant: '25.82939929317720634463392'
    saturated_log_likelihood: '-10.183233665058700418802'
- id: rows-27
  kind: group
  digits: 25
  tags: [ordinary]
  given: {successes: [2, 2, 1, 10, 0, 0, 4, 4, 0, 2, 2, 0, 1, 0, 4, 5, 0, 2, 2, 1, 1, 0, 0, 5, 4, 0, 2], trials: [2, 3, 6, 12, 1, 3, 5, 10, 1, 2, 5, 9, 1, 2, 4, 8, 1, 2, 3, 7, 1, 1, 3, 6, 11, 1, 2], eta: ['-0.3125', '-2.453125', '3.3984375', '1.2578125', '-0.8828125', '-3.03125', '2.828125', '0.6796875', '-1.4609375', '-3.6015625', '2.25', '0.109375', '-2.0390625', '3.8203125', '1.6796875', '-0.46875', '-2.609375', '3.25', '1.1015625', '-1.0390625', '-3.1875', '2.671875', '0.53125', '-1.6171875', '-3.7578125', '2.1015625', '-0.046875'], tau: '2.921875'}
  input: {family: binomial-logit, successes: [2, 2, 1, 10, 0, 0, 4, 4, 0, 2, 2, 0, 1, 0, 4, 5, 0, 2, 2, 1, 1, 0, 0, 5, 4, 0, 2], trials: [2, 3, 6, 12, 1, 3, 5, 10, 1, 2, 5, 9, 1, 2, 4, 8, 1, 2, 3, 7, 1, 1, 3, 6, 11, 1, 2], eta: ['-0.3125', '-2.453125', '3.3984375', '1.2578125', '-0.8828125', '-3.03125', '2.828125', '0.6796875', '-1.4609375', '-3.6015625', '2.25', '0.109375', '-2.0390625', '3.8203125', '1.6796875', '-0.46875', '-2.609375', '3.25', '1.1015625', '-1.0390625', '-3.1875', '2.671875', '0.53125', '-1.6171875', '-3.7578125', '2.1015625', '-0.046875'], tau: '2.921875', tau2: '8.537353515625'}
  facts: {symmetric: false, skew: right}
  values:
    mode: '-0.2565396069066477374442702'
    mean: '-0.2554883786956652978445592'
    mean_minus_mode: '0.001051228210982439599710992'
    variance: '0.06241707917778223122961524'
    skewness: '0.008365042432049361411587362'
    excess_kurtosis: '0.009939789494085397973252541'
    curvature: '-16.10049087150507659616996'
    third_derivative: '0.5500333769788056848356749'
    laplace_variance: '0.06210990757864513678104411'
    log_likelihood: '-92.84349848508252752989373'
    log_likelihood_laplace: '-92.84472939711605809734543'
    binomial_constant: '30.99988328821535812636479'
    saturated_log_likelihood: '-11.60347750337265723273145'
- id: rows-33
  kind: group
  digits: 25
  tags: [ordinary]
  given: {successes: [4, 0, 2, 2, 0, 1, 1, 4, 5, 0, 1, 2, 1, 10, 1, 0, 4, 4, 0, 2, 1, 0, 1, 0, 4, 4, 0, 1, 2, 1, 11, 0, 0], trials: [9, 1, 2, 4, 8, 1, 2, 4, 7, 1, 1, 3, 6, 11, 1, 3, 5, 10, 1, 2, 4, 8, 1, 2, 4, 7, 1, 1, 3, 6, 12, 1, 3], eta: ['1.328125', '-0.8125', '-2.9609375', '2.8984375', '0.7578125', '-1.390625', '-3.53125', '2.3203125', '0.1796875', '-1.9609375', '3.890625', '1.75', '-0.3984375', '-2.5390625', '3.3203125', '1.171875', '-0.96875', '-3.109375', '2.7421875', '0.6015625', '-1.546875', '-3.6875', '2.171875', '0.0234375', '-2.1171875', '3.7421875', '1.59375', '-0.546875', '-2.6953125', '3.1640625', '1.0234375', '-1.125', '-3.265625'], tau: '1.3046875'}
  input: {family: binomial-logit, successes: [4, 0, 2, 2, 0, 1, 1, 4, 5, 0, 1, 2, 1, 10, 1, 0, 4, 4, 0, 2, 1, 0, 1, 0, 4, 4, 0, 1, 2, 1, 11, 0, 0], trials: [9, 1, 2, 4, 8, 1, 2, 4, 7, 1, 1, 3, 6, 11, 1, 3, 5, 10, 1, 2, 4, 8, 1, 2, 4, 7, 1, 1, 3, 6, 12, 1, 3], eta: ['1.328125', '-0.8125', '-2.9609375', '2.8984375', '0.7578125', '-1.390625', '-3.53125', '2.3203125', '0.1796875', '-1.9609375', '3.890625', '1.75', '-0.3984375', '-2.5390625', '3.3203125', '1.171875', '-0.96875', '-3.109375', '2.7421875', '0.6015625', '-1.546875', '-3.6875', '2.171875', '0.0234375', '-2.1171875', '3.7421875', '1.59375', '-0.546875', '-2.6953125', '3.1640625', '1.0234375', '-1.125', '-3.265625'], tau: '1.3046875', tau2: '1.70220947265625'}
  facts: {symmetric: false, skew: right}
  values:
    mode: '0.233648818584708830509477'
    mean: '0.2357766791669405322262922'
    mean_minus_mode: '0.002127860582231701716815266'
    variance: '0.05949276509486381922796065'
    skewness: '0.01697552799406464254533893'
    excess_kurtosis: '0.001829725431935413007381205'
    curvature: '-16.82160377050233928009437'
    third_derivative: '1.238047428169259162899269'
    laplace_variance: '0.0594473638568017022099116'
    log_likelihood: '-121.1439183299916773249723'
    log_likelihood_laplace: '-121.1440957355196723322692'
    binomial_constant: '32.92744429860247489641041'
    saturated_log_likelihood: '-13.88265457707202650278536'
- id: rows-41
  kind: group
  digits: 25
  tags: [ordinary]
  given: {successes: [0, 4, 4, 1, 2, 1, 10, 1, 0, 4, 4, 0, 2, 2, 0, 1, 1, 0, 4, 4, 1, 2, 1, 9, 1, 0, 5, 4, 0, 2, 2, 0, 1, 1, 0, 4, 3, 1, 2, 1, 10], trials: [3, 6, 11, 1, 3, 5, 10, 1, 2, 4, 8, 1, 2, 4, 7, 1, 2, 3, 6, 12, 1, 3, 5, 10, 1, 2, 5, 9, 1, 2, 4, 8, 1, 2, 3, 6, 12, 1, 3, 6, 11], eta: ['2.96875', '0.828125', '-1.3203125', '-3.4609375', '2.3984375', '0.25', '-1.890625', '3.9609375', '1.8203125', '-0.3203125', '-2.46875', '3.390625', '1.2421875', '-0.8984375', '-3.0390625', '2.8125', '0.671875', '-1.46875', '-3.6171875', '2.2421875', '0.09375', '-2.046875', '3.8125', '1.6640625', '-0.4765625', '-2.6171875', '3.234375', '1.09375', '-1.0546875', '-3.1953125', '2.6640625', '0.515625', '-1.625', '-3.7734375', '2.0859375', '-0.0546875', '-2.203125', '3.65625', '1.515625', '-0.6328125', '-2.7734375'], tau: '2.4453125'}
  input: {family: binomial-logit, successes: [0, 4, 4, 1, 2, 1, 10, 1, 0, 4, 4, 0, 2, 2, 0, 1, 1, 0, 4, 4, 1, 2, 1, 9, 1, 0, 5, 4, 0, 2, 2, 0, 1, 1, 0, 4, 3, 1, 2, 1, 10], trials: [3, 6, 11, 1, 3, 5, 10, 1, 2, 4, 8, 1, 2, 4, 7, 1, 2, 3, 6, 12, 1, 3, 5, 10, 1, 2, 5, 9, 1, 2, 4, 8, 1, 2, 3, 6, 12, 1, 3, 6, 11], eta: ['2.96875', '0.828125', '-1.3203125', '-3.4609375', '2.3984375', '0.25', '-1.890625', '3.9609375', '1.8203125', '-0.3203125', '-2.46875', '3.390625', '1.2421875', '-0.8984375', '-3.0390625', '2.8125', '0.671875', '-1.46875', '-3.6171875', '2.2421875', '0.09375', '-2.046875', '3.8125', '1.6640625', '-0.4765625', '-2.6171875', '3.234375', '1.09375', '-1.0546875', '-3.1953125', '2.6640625', '0.515625', '-1.625', '-3.7734375', '2.0859375', '-0.0546875', '-2.203125', '3.65625', '1.515625', '-0.6328125', '-2.7734375'], tau: '2.4453125', tau2: '5.97955322265625'}
  facts: {symmetric: false, skew: left}
  values:
    mode: '0.3139148020092083253453987'
    mean: '0.313482495136306351600504'
    mean_minus_mode: '-0.0004323068729019737448947063'
    variance: '0.04208858839571887323208643'
    skewness: '-0.004212720769523991590752462'
    excess_kurtosis: '0.000166509753515552434234877'
    curvature: '-23.76038562177464220128473'
    third_derivative: '-0.488233567928121018143703'
    laplace_variance: '0.04208685902317905578916045'
    log_likelihood: '-172.6723323995910104314864'
    log_likelihood_laplace: '-172.672339136574748234604'
    binomial_constant: '52.58297154115804661558906'
    saturated_log_likelihood: '-20.5542183645912986329272'
- id: rows-52
  kind: group
  digits: 25
  tags: [ordinary]
  given: {successes: [1, 0, 4, 4, 0, 2, 2, 1, 10, 0, 0, 5, 4, 0, 2, 1, 9, 1, 0, 4, 4, 0, 2, 1, 0, 1, 0, 0, 4, 4, 1, 1, 1, 9, 1, 0, 4, 4, 0, 2, 2, 0, 1, 0, 0, 4, 3, 1, 2, 1, 10, 1], trials: [1, 2, 4, 7, 1, 2, 3, 6, 12, 1, 3, 6, 10, 1, 2, 5, 9, 1, 2, 4, 8, 1, 2, 3, 7, 1, 1, 3, 6, 11, 1, 2, 5, 9, 1, 2, 4, 8, 1, 2, 4, 7, 1, 1, 3, 6, 11, 1, 3, 5, 10, 1], eta: ['-3.390625', '2.46875', '0.3203125', '-1.8203125', '-3.9609375', '1.890625', '-0.25', '-2.3984375', '3.4609375', '1.3203125', '-0.828125', '-2.96875', '2.8828125', '0.7421875', '-1.3984375', '-3.546875', '2.3125', '0.171875', '-1.9765625', '3.8828125', '1.734375', '-0.40625', '-2.546875', '3.3046875', '1.1640625', '-0.9765625', '-3.125', '2.734375', '0.5859375', '-1.5546875', '-3.6953125', '2.15625', '0.015625', '-2.125', '3.7265625', '1.5859375', '-0.5625', '-2.703125', '3.15625', '1.0078125', '-1.1328125', '-3.28125', '2.578125', '0.4375', '-1.7109375', '-3.8515625', '2.0078125', '-0.140625', '-2.28125', '3.5703125', '1.4296875', '-0.7109375'], tau: '0.8359375'}
  input: {family: binomial-logit, successes: [1, 0, 4, 4, 0, 2, 2, 1, 10, 0, 0, 5, 4, 0, 2, 1, 9, 1, 0, 4, 4, 0, 2, 1, 0, 1, 0, 0, 4, 4, 1, 1, 1, 9, 1, 0, 4, 4, 0, 2, 2, 0, 1, 0, 0, 4, 3, 1, 2, 1, 10, 1], trials: [1, 2, 4, 7, 1, 2, 3, 6, 12, 1, 3, 6, 10, 1, 2, 5, 9, 1, 2, 4, 8, 1, 2, 3, 7, 1, 1, 3, 6, 11, 1, 2, 5, 9, 1, 2, 4, 8, 1, 2, 4, 7, 1, 1, 3, 6, 11, 1, 3, 5, 10, 1], eta: ['-3.390625', '2.46875', '0.3203125', '-1.8203125', '-3.9609375', '1.890625', '-0.25', '-2.3984375', '3.4609375', '1.3203125', '-0.828125', '-2.96875', '2.8828125', '0.7421875', '-1.3984375', '-3.546875', '2.3125', '0.171875', '-1.9765625', '3.8828125', '1.734375', '-0.40625', '-2.546875', '3.3046875', '1.1640625', '-0.9765625', '-3.125', '2.734375', '0.5859375', '-1.5546875', '-3.6953125', '2.15625', '0.015625', '-2.125', '3.7265625', '1.5859375', '-0.5625', '-2.703125', '3.15625', '1.0078125', '-1.1328125', '-3.28125', '2.578125', '0.4375', '-1.7109375', '-3.8515625', '2.0078125', '-0.140625', '-2.28125', '3.5703125', '1.4296875', '-0.7109375'], tau: '0.8359375', tau2: '0.69879150390625'}
  facts: {symmetric: false, skew: right}
  values:
    mode: '0.1708808555025964396844078'
    mean: '0.1712139193765651205214715'
    mean_minus_mode: '0.0003330638739686808370637347'
    variance: '0.04058894536367476907258973'
    skewness: '0.003307465696887043556162989'
    excess_kurtosis: '-0.002544500815532217662528441'
    curvature: '-24.60468237178937143306139'
    third_derivative: '0.4028613826047060936484772'
    laplace_variance: '0.0406426705652805046280775'
    log_likelihood: '-192.8009366184777330669772'
    log_likelihood_laplace: '-192.8006017285211759785093'
    binomial_constant: '52.10281554044829305471363'
    saturated_log_likelihood: '-19.99897704917594946467567'
- id: rows-65
  kind: group
  digits: 25
  tags: [ordinary]
  given: {successes: [1, 10, 0, 0, 4, 4, 0, 2, 1, 0, 1, 0, 4, 4, 0, 1, 2, 1, 9, 0, 0, 4, 4, 0, 2, 1, 8, 1, 0, 4, 4, 0, 1, 2, 1, 10, 0, 0, 4, 4, 0, 2, 1, 9, 1, 0, 4, 4, 0, 2, 1, 0, 10, 0, 0, 4, 4, 0, 1, 1, 9, 1, 0, 4, 4], trials: [6, 11, 1, 2, 5, 9, 1, 2, 4, 8, 1, 2, 4, 7, 1, 1, 3, 6, 11, 1, 3, 5, 10, 1, 2, 4, 8, 1, 2, 4, 7, 1, 1, 3, 6, 12, 1, 3, 5, 10, 1, 2, 4, 9, 1, 2, 4, 7, 1, 2, 3, 6, 12, 1, 3, 5, 10, 1, 2, 5, 9, 1, 2, 4, 8], eta: ['-1.75', '-3.890625', '1.9609375', '-0.1796875', '-2.3203125', '3.53125', '1.390625', '-0.7578125', '-2.8984375', '2.9609375', '0.8125', '-1.328125', '-3.4765625', '2.3828125', '0.2421875', '-1.90625', '3.953125', '1.8125', '-0.3359375', '-2.4765625', '3.375', '1.234375', '-0.90625', '-3.0546875', '2.8046875', '0.6640625', '-1.484375', '-3.625', '2.2265625', '0.0859375', '-2.0546875', '3.796875', '1.65625', '-0.484375', '-2.6328125', '3.2265625', '1.078125', '-1.0625', '-3.203125', '2.6484375', '0.5078125', '-1.640625', '-3.78125', '2.078125', '-0.0703125', '-2.2109375', '3.6484375', '1.5', '-0.640625', '-2.7890625', '3.0703125', '0.9296875', '-1.21875', '-3.359375', '2.5', '0.3515625', '-1.7890625', '-3.9375', '1.921875', '-0.21875', '-2.3671875', '3.4921875', '1.34375', '-0.796875', '-2.9375'], tau: '1.9765625'}
  input: {family: binomial-logit, successes: [1, 10, 0, 0, 4, 4, 0, 2, 1, 0, 1, 0, 4, 4, 0, 1, 2, 1, 9, 0, 0, 4, 4, 0, 2, 1, 8, 1, 0, 4, 4, 0, 1, 2, 1, 10, 0, 0, 4, 4, 0, 2, 1, 9, 1, 0, 4, 4, 0, 2, 1, 0, 10, 0, 0, 4, 4, 0, 1, 1, 9, 1, 0, 4, 4], trials: [6, 11, 1, 2, 5, 9, 1, 2, 4, 8, 1, 2, 4, 7, 1, 1, 3, 6, 11, 1, 3, 5, 10, 1, 2, 4, 8, 1, 2, 4, 7, 1, 1, 3, 6, 12, 1, 3, 5, 10, 1, 2, 4, 9, 1, 2, 4, 7, 1, 2, 3, 6, 12, 1, 3, 5, 10, 1, 2, 5, 9, 1, 2, 4, 8], eta: ['-1.75', '-3.890625', '1.9609375', '-0.1796875', '-2.3203125', '3.53125', '1.390625', '-0.7578125', '-2.8984375', '2.9609375', '0.8125', '-1.328125', '-3.4765625', '2.3828125', '0.2421875', '-1.90625', '3.953125', '1.8125', '-0.3359375', '-2.4765625', '3.375', '1.234375', '-0.90625', '-3.0546875', '2.8046875', '0.6640625', '-1.484375', '-3.625', '2.2265625', '0.0859375', '-2.0546875', '3.796875', '1.65625', '-0.484375', '-2.6328125', '3.2265625', '1.078125', '-1.0625', '-3.203125', '2.6484375', '0.5078125', '-1.640625', '-3.78125', '2.078125', '-0.0703125', '-2.2109375', '3.6484375', '1.5', '-0.640625', '-2.7890625', '3.0703125', '0.9296875', '-1.21875', '-3.359375', '2.5', '0.3515625', '-1.7890625', '-3.9375', '1.921875', '-0.21875', '-2.3671875', '3.4921875', '1.34375', '-0.796875', '-2.9375'], tau: '1.9765625', tau2: '3.90679931640625'}
  facts: {symmetric: false, skew: left}
  values:
    mode: '0.6421268087353645688302403'
    mean: '0.6412962845393876422898736'
    mean_minus_mode: '-0.0008305241959769265403666809'
    variance: '0.02946221991910947841820713'
    skewness: '-0.009557108095381503013184966'
    excess_kurtosis: '0.002111503357117582299360597'
    curvature: '-33.97629761498970746137784'
    third_derivative: '-1.942588291432449876295287'
    laplace_variance: '0.02943228280290371281843056'
    log_likelihood: '-299.859857574428101212901'
    log_likelihood_laplace: '-299.860108378797452436077'
    binomial_constant: '72.1470169674837897351316'
    saturated_log_likelihood: '-27.975339361875510840528'
- id: rows-83
  kind: group
  digits: 25
  tags: [ordinary]
  given: {successes: [2, 2, 0, 1, 0, 0, 4, 3, 1, 2, 1, 9, 1, 0, 4, 4, 0, 2, 2, 0, 1, 1, 3, 4, 3, 1, 2, 1, 9, 1, 0, 4, 4, 0, 2, 1, 0, 1, 0, 3, 4, 3, 1, 2, 1, 10, 0, 0, 4, 4, 0, 2, 1, 0, 1, 0, 3, 4, 0, 1, 2, 1, 9, 0, 0, 4, 3, 0, 2, 1, 8, 1, 0, 4, 4, 0, 1, 2, 1, 9, 0, 0, 4], trials: [2, 4, 7, 1, 1, 3, 6, 11, 1, 3, 5, 10, 1, 2, 4, 8, 1, 2, 4, 7, 1, 2, 3, 6, 12, 1, 3, 5, 10, 1, 2, 5, 9, 1, 2, 4, 8, 1, 2, 3, 6, 12, 1, 3, 6, 11, 1, 2, 5, 9, 1, 2, 4, 8, 1, 2, 3, 7, 1, 1, 3, 6, 11, 1, 2, 5, 9, 1, 2, 4, 8, 1, 2, 4, 7, 1, 1, 3, 6, 11, 1, 3, 5], eta: ['-0.109375', '-2.25', '3.6015625', '1.4609375', '-0.6796875', '-2.828125', '3.03125', '0.8828125', '-1.2578125', '-3.3984375', '2.453125', '0.3125', '-1.8359375', '-3.9765625', '1.8828125', '-0.265625', '-2.40625', '3.453125', '1.3046875', '-0.8359375', '-2.984375', '2.875', '0.734375', '-1.4140625', '-3.5546875', '2.3046875', '0.15625', '-1.984375', '3.8671875', '1.7265625', '-0.4140625', '-2.5625', '3.296875', '1.15625', '-0.9921875', '-3.1328125', '2.71875', '0.578125', '-1.5625', '-3.7109375', '2.1484375', '0', '-2.140625', '3.71875', '1.5703125', '-0.5703125', '-2.7109375', '3.140625', '1', '-1.1484375', '-3.2890625', '2.5703125', '0.421875', '-1.71875', '-3.859375', '1.9921875', '-0.1484375', '-2.296875', '3.5625', '1.421875', '-0.7265625', '-2.8671875', '2.984375', '0.84375', '-1.296875', '-3.4453125', '2.4140625', '0.2734375', '-1.875', '3.984375', '1.8359375', '-0.3046875', '-2.4453125', '3.40625', '1.265625', '-0.875', '-3.0234375', '2.8359375', '0.6875', '-1.453125', '-3.59375', '2.2578125', '0.1171875'], tau: '0.3671875'}
  input: {family: binomial-logit, successes: [2, 2, 0, 1, 0, 0, 4, 3, 1, 2, 1, 9, 1, 0, 4, 4, 0, 2, 2, 0, 1, 1, 3, 4, 3, 1, 2, 1, 9, 1, 0, 4, 4, 0, 2, 1, 0, 1, 0, 3, 4, 3, 1, 2, 1, 10, 0, 0, 4, 4, 0, 2, 1, 0, 1, 0, 3, 4, 0, 1, 2, 1, 9, 0, 0, 4, 3, 0, 2, 1, 8, 1, 0, 4, 4, 0, 1, 2, 1, 9, 0, 0, 4], trials: [2, 4, 7, 1, 1, 3, 6, 11, 1, 3, 5, 10, 1, 2, 4, 8, 1, 2, 4, 7, 1, 2, 3, 6, 12, 1, 3, 5, 10, 1, 2, 5, 9, 1, 2, 4, 8, 1, 2, 3, 6, 12, 1, 3, 6, 11, 1, 2, 5, 9, 1, 2, 4, 8, 1, 2, 3, 7, 1, 1, 3, 6, 11, 1, 2, 5, 9, 1, 2, 4, 8, 1, 2, 4, 7, 1, 1, 3, 6, 11, 1, 3, 5], eta: ['-0.109375', '-2.25', '3.6015625', '1.4609375', '-0.6796875', '-2.828125', '3.03125', '0.8828125', '-1.2578125', '-3.3984375', '2.453125', '0.3125', '-1.8359375', '-3.9765625', '1.8828125', '-0.265625', '-2.40625', '3.453125', '1.3046875', '-0.8359375', '-2.984375', '2.875', '0.734375', '-1.4140625', '-3.5546875', '2.3046875', '0.15625', '-1.984375', '3.8671875', '1.7265625', '-0.4140625', '-2.5625', '3.296875', '1.15625', '-0.9921875', '-3.1328125', '2.71875', '0.578125', '-1.5625', '-3.7109375', '2.1484375', '0', '-2.140625', '3.71875', '1.5703125', '-0.5703125', '-2.7109375', '3.140625', '1', '-1.1484375', '-3.2890625', '2.5703125', '0.421875', '-1.71875', '-3.859375', '1.9921875', '-0.1484375', '-2.296875', '3.5625', '1.421875', '-0.7265625', '-2.8671875', '2.984375', '0.84375', '-1.296875', '-3.4453125', '2.4140625', '0.2734375', '-1.875', '3.984375', '1.8359375', '-0.3046875', '-2.4453125', '3.40625', '1.265625', '-0.875', '-3.0234375', '2.8359375', '0.6875', '-1.453125', '-3.59375', '2.2578125', '0.1171875'], tau: '0.3671875', tau2: '0.13482666015625'}
  facts: {symmetric: false, skew: right}
  values:
    mode: '-0.2151532936101322616294387'
    mean: '-0.2151084466001821972940875'
    mean_minus_mode: '0.00004484700995006433535121948'
    variance: '0.01960437849979391052398303'
    skewness: '0.0006564649286107673633833045'
    excess_kurtosis: '0.001103224410855656287899464'
    curvature: '-51.03716416113214892572794'
    third_derivative: '0.2279081476161117637485506'
    laplace_variance: '0.01959356512918403431700022'
    log_likelihood: '-289.2064369650856376776409'
    log_likelihood_laplace: '-289.2065749186036149950073'
    binomial_constant: '93.4581715049428364655242'
    saturated_log_likelihood: '-37.77353455737502749743452'
- id: rows-129
  kind: group
  digits: 25
  tags: [ordinary]
  given: {successes: [2, 1, 1, 1, 6, 1, 0, 3, 3, 0, 1, 1, 0, 5, 0, 0, 3, 2, 1, 1, 1, 6, 1, 0, 3, 2, 0, 1, 1, 0, 1, 0, 0, 3, 2, 1, 1, 0, 6, 1, 0, 3, 2, 0, 1, 1, 0, 1, 0, 2, 3, 2, 1, 1, 1, 6, 1, 0, 3, 2, 0, 1, 1, 0, 1, 0, 2, 3, 2, 1, 1, 1, 5, 0, 0, 3, 3, 0, 2, 1, 0, 1, 0, 2, 2, 1, 1, 1, 0, 5, 0, 0, 3, 2, 0, 2, 1, 5, 1, 0, 3, 2, 0, 1, 1, 0, 6, 0, 0, 2, 2, 0, 2, 1, 5, 1, 0, 3, 3, 0, 1, 1, 0, 6, 0, 0, 3, 2, 0], trials: [6, 1, 2, 3, 6, 1, 2, 3, 5, 1, 1, 2, 4, 7, 1, 2, 4, 6, 1, 2, 3, 6, 1, 2, 3, 5, 1, 1, 3, 4, 1, 1, 2, 4, 7, 1, 2, 3, 6, 1, 2, 3, 5, 1, 1, 3, 5, 1, 1, 2, 4, 7, 1, 2, 4, 6, 1, 2, 3, 5, 1, 1, 3, 5, 1, 1, 2, 4, 7, 1, 2, 4, 6, 1, 2, 3, 6, 1, 2, 3, 5, 1, 1, 2, 4, 7, 1, 2, 4, 6, 1, 2, 3, 6, 1, 2, 3, 5, 1, 1, 3, 4, 1, 1, 2, 4, 7, 1, 2, 3, 6, 1, 2, 3, 5, 1, 1, 3, 5, 1, 1, 2, 4, 7, 1, 2, 4, 6, 1], eta: ['1.53125', '-0.609375', '-2.7578125', '3.1015625', '0.9609375', '-1.1875', '-3.328125', '2.5234375', '0.3828125', '-1.7578125', '-3.90625', '1.953125', '-0.1953125', '-2.3359375', '3.5234375', '1.375', '-0.765625', '-2.90625', '2.9453125', '0.8046875', '-1.34375', '-3.484375', '2.375', '0.2265625', '-1.9140625', '3.9453125', '1.796875', '-0.34375', '-2.4921875', '3.3671875', '1.2265625', '-0.921875', '-3.0625', '2.796875', '0.6484375', '-1.4921875', '-3.640625', '2.21875', '0.078125', '-2.0703125', '3.7890625', '1.640625', '-0.5', '-2.640625', '3.2109375', '1.0703125', '-1.0703125', '-3.21875', '2.640625', '0.4921875', '-1.6484375', '-3.7890625', '2.0625', '-0.078125', '-2.21875', '3.6328125', '1.4921875', '-0.65625', '-2.796875', '3.0625', '0.9140625', '-1.2265625', '-3.375', '2.484375', '0.34375', '-1.8046875', '-3.9453125', '1.9140625', '-0.234375', '-2.375', '3.4765625', '1.3359375', '-0.8046875', '-2.953125', '2.90625', '0.765625', '-1.3828125', '-3.5234375', '2.328125', '0.1875', '-1.953125', '3.8984375', '1.7578125', '-0.3828125', '-2.53125', '3.328125', '1.1796875', '-0.9609375', '-3.1015625', '2.75', '0.609375', '-1.5390625', '-3.6796875', '2.1796875', '0.03125', '-2.109375', '3.75', '1.6015625', '-0.5390625', '-2.6875', '3.171875', '1.03125', '-1.1171875', '-3.2578125', '2.6015625', '0.453125', '-1.6875', '-3.8359375', '2.0234375', '-0.1171875', '-2.265625', '3.59375', '1.4453125', '-0.6953125', '-2.8359375', '3.015625', '0.875', '-1.265625', '-3.4140625', '2.4453125', '0.296875', '-1.84375', '-3.984375', '1.8671875', '-0.2734375', '-2.4140625', '3.4375', '1.296875', '-0.8515625'], tau: '1.5'}
  input: {family: binomial-logit, successes: [2, 1, 1, 1, 6, 1, 0, 3, 3, 0, 1, 1, 0, 5, 0, 0, 3, 2, 1, 1, 1, 6, 1, 0, 3, 2, 0, 1, 1, 0, 1, 0, 0, 3, 2, 1, 1, 0, 6, 1, 0, 3, 2, 0, 1, 1, 0, 1, 0, 2, 3, 2, 1, 1, 1, 6, 1, 0, 3, 2, 0, 1, 1, 0, 1, 0, 2, 3, 2, 1, 1, 1, 5, 0, 0, 3, 3, 0, 2, 1, 0, 1, 0, 2, 2, 1, 1, 1, 0, 5, 0, 0, 3, 2, 0, 2, 1, 5, 1, 0, 3, 2, 0, 1, 1, 0, 6, 0, 0, 2, 2, 0, 2, 1, 5, 1, 0, 3, 3, 0, 1, 1, 0, 6, 0, 0, 3, 2, 0], trials: [6, 1, 2, 3, 6, 1, 2, 3, 5, 1, 1, 2, 4, 7, 1, 2, 4, 6, 1, 2, 3, 6, 1, 2, 3, 5, 1, 1, 3, 4, 1, 1, 2, 4, 7, 1, 2, 3, 6, 1, 2, 3, 5, 1, 1, 3, 5, 1, 1, 2, 4, 7, 1, 2, 4, 6, 1, 2, 3, 5, 1, 1, 3, 5, 1, 1, 2, 4, 7, 1, 2, 4, 6, 1, 2, 3, 6, 1, 2, 3, 5, 1, 1, 2, 4, 7, 1, 2, 4, 6, 1, 2, 3, 6, 1, 2, 3, 5, 1, 1, 3, 4, 1, 1, 2, 4, 7, 1, 2, 3, 6, 1, 2, 3, 5, 1, 1, 3, 5, 1, 1, 2, 4, 7, 1, 2, 4, 6, 1], eta: ['1.53125', '-0.609375', '-2.7578125', '3.1015625', '0.9609375', '-1.1875', '-3.328125', '2.5234375', '0.3828125', '-1.7578125', '-3.90625', '1.953125', '-0.1953125', '-2.3359375', '3.5234375', '1.375', '-0.765625', '-2.90625', '2.9453125', '0.8046875', '-1.34375', '-3.484375', '2.375', '0.2265625', '-1.9140625', '3.9453125', '1.796875', '-0.34375', '-2.4921875', '3.3671875', '1.2265625', '-0.921875', '-3.0625', '2.796875', '0.6484375', '-1.4921875', '-3.640625', '2.21875', '0.078125', '-2.0703125', '3.7890625', '1.640625', '-0.5', '-2.640625', '3.2109375', '1.0703125', '-1.0703125', '-3.21875', '2.640625', '0.4921875', '-1.6484375', '-3.7890625', '2.0625', '-0.078125', '-2.21875', '3.6328125', '1.4921875', '-0.65625', '-2.796875', '3.0625', '0.9140625', '-1.2265625', '-3.375', '2.484375', '0.34375', '-1.8046875', '-3.9453125', '1.9140625', '-0.234375', '-2.375', '3.4765625', '1.3359375', '-0.8046875', '-2.953125', '2.90625', '0.765625', '-1.3828125', '-3.5234375', '2.328125', '0.1875', '-1.953125', '3.8984375', '1.7578125', '-0.3828125', '-2.53125', '3.328125', '1.1796875', '-0.9609375', '-3.1015625', '2.75', '0.609375', '-1.5390625', '-3.6796875', '2.1796875', '0.03125', '-2.109375', '3.75', '1.6015625', '-0.5390625', '-2.6875', '3.171875', '1.03125', '-1.1171875', '-3.2578125', '2.6015625', '0.453125', '-1.6875', '-3.8359375', '2.0234375', '-0.1171875', '-2.265625', '3.59375', '1.4453125', '-0.6953125', '-2.8359375', '3.015625', '0.875', '-1.265625', '-3.4140625', '2.4453125', '0.296875', '-1.84375', '-3.984375', '1.8671875', '-0.2734375', '-2.4140625', '3.4375', '1.296875', '-0.8515625'], tau: '1.5', tau2: '2.25'}
  facts: {symmetric: false, skew: right}
  values:
    mode: '0.08817157455765198662110118'
    mean: '0.08830165312812128522446382'
    mean_minus_mode: '0.0001300785704692986033626375'
    variance: '0.02207342600602372763234626'
    skewness: '0.001744662087208382201313817'
    excess_kurtosis: '0.0006402232799563600405858374'
    curvature: '-45.31765009960769314624121'
    third_derivative: '0.5363601568058088692326691'
    laplace_variance: '0.02206645750170211986600988'
    log_likelihood: '-368.3994354844658982907621'
    log_likelihood_laplace: '-368.3995140590198538120247'
    binomial_constant: '79.06166256989885098722711'
    saturated_log_likelihood: '-42.74175619622122250570809'
- id: rows-257
  kind: group
  digits: 25
  tags: [ordinary]
  given: {successes: [2, 1, 0, 1, 1, 0, 3, 0, 0, 2, 1, 0, 1, 0, 3, 1, 0, 2, 1, 0, 1, 0, 0, 3, 0, 0, 2, 1, 0, 1, 0, 3, 1, 0, 2, 1, 0, 1, 0, 0, 3, 0, 0, 2, 1, 1, 1, 0, 3, 1, 0, 2, 2, 0, 1, 1, 0, 2, 0, 0, 2, 1, 1, 1, 0, 3, 1, 0, 2, 1, 0, 1, 1, 0, 2, 0, 0, 1, 1, 1, 1, 0, 3, 1, 0, 2, 1, 0, 1, 1, 0, 1, 0, 1, 1, 1, 1, 1, 0, 3, 1, 0, 2, 1, 0, 1, 1, 0, 1, 0, 1, 1, 1, 1, 1, 0, 3, 0, 0, 2, 1, 0, 1, 1, 0, 1, 0, 2, 1, 0, 1, 1, 0, 3, 0, 0, 2, 1, 0, 1, 0, 3, 1, 0, 2, 1, 0, 1, 0, 0, 3, 0, 0, 2, 1, 0, 1, 0, 3, 1, 0, 2, 1, 0, 1, 0, 0, 3, 0, 0, 2, 1, 1, 1, 0, 3, 1, 0, 2, 1, 0, 1, 0, 0, 2, 0, 0, 2, 1, 1, 1, 0, 3, 1, 0, 2, 1, 0, 1, 1, 0, 2, 0, 0, 1, 1, 1, 1, 0, 3, 1, 0, 2, 1, 0, 1, 1, 0, 2, 0, 1, 1, 1, 1, 1, 0, 3, 1, 0, 2, 1, 0, 1, 1, 0, 1, 0, 1, 1, 1, 1, 1, 0, 3, 0, 0, 2, 1, 0, 1, 1, 0, 1, 0, 1, 1, 0], trials: [2, 2, 1, 1, 1, 2, 3, 1, 1, 2, 3, 1, 1, 2, 3, 1, 1, 2, 2, 1, 1, 1, 2, 3, 1, 1, 2, 3, 1, 1, 2, 3, 1, 1, 2, 2, 1, 1, 1, 2, 3, 1, 1, 2, 3, 1, 1, 2, 3, 1, 1, 2, 3, 1, 1, 2, 2, 3, 1, 1, 2, 3, 1, 1, 2, 3, 1, 1, 2, 3, 1, 1, 2, 2, 3, 1, 1, 2, 3, 1, 1, 2, 3, 1, 1, 2, 3, 1, 1, 2, 2, 1, 1, 1, 2, 3, 1, 1, 2, 3, 1, 1, 2, 3, 1, 1, 2, 2, 1, 1, 1, 2, 3, 1, 1, 2, 3, 1, 1, 2, 3, 1, 1, 2, 3, 1, 1, 2, 2, 3, 1, 1, 2, 3, 1, 1, 2, 3, 1, 1, 2, 3, 1, 1, 2, 2, 3, 1, 1, 2, 3, 1, 1, 2, 3, 1, 1, 2, 3, 1, 1, 2, 2, 1, 1, 1, 2, 3, 1, 1, 2, 3, 1, 1, 2, 3, 1, 1, 2, 2, 1, 1, 1, 2, 3, 1, 1, 2, 3, 1, 1, 2, 3, 1, 1, 2, 3, 1, 1, 2, 2, 3, 1, 1, 2, 3, 1, 1, 2, 3, 1, 1, 2, 3, 1, 1, 2, 2, 3, 1, 1, 2, 3, 1, 1, 2, 3, 1, 1, 2, 3, 1, 1, 2, 2, 1, 1, 1, 2, 3, 1, 1, 2, 3, 1, 1, 2, 3, 1, 1, 2, 2, 1, 1, 1, 2, 3], eta: ['3.171875', '1.03125', '-1.1171875', '-3.2578125', '2.6015625', '0.453125', '-1.6875', '-3.8359375', '2.0234375', '-0.1171875', '-2.265625', '3.59375', '1.4453125', '-0.6953125', '-2.8359375', '3.015625', '0.875', '-1.265625', '-3.4140625', '2.4453125', '0.296875', '-1.84375', '-3.984375', '1.8671875', '-0.2734375', '-2.4140625', '3.4375', '1.296875', '-0.8515625', '-2.9921875', '2.8671875', '0.71875', '-1.421875', '-3.5625', '2.2890625', '0.1484375', '-2', '3.859375', '1.71875', '-0.4296875', '-2.5703125', '3.28125', '1.140625', '-1', '-3.1484375', '2.7109375', '0.5703125', '-1.578125', '-3.71875', '2.1328125', '-0.0078125', '-2.1484375', '3.703125', '1.5625', '-0.578125', '-2.7265625', '3.1328125', '0.984375', '-1.15625', '-3.296875', '2.5546875', '0.4140625', '-1.734375', '-3.875', '1.984375', '-0.1640625', '-2.3046875', '3.5546875', '1.40625', '-0.734375', '-2.8828125', '2.9765625', '0.8359375', '-1.3125', '-3.453125', '2.40625', '0.2578125', '-1.8828125', '3.96875', '1.828125', '-0.3125', '-2.4609375', '3.3984375', '1.2578125', '-0.890625', '-3.03125', '2.8203125', '0.6796875', '-1.4609375', '-3.609375', '2.25', '0.1015625', '-2.0390625', '3.8203125', '1.671875', '-0.46875', '-2.609375', '3.2421875', '1.1015625', '-1.046875', '-3.1875', '2.671875', '0.5234375', '-1.6171875', '-3.7578125', '2.09375', '-0.046875', '-2.1953125', '3.6640625', '1.5234375', '-0.625', '-2.765625', '3.0859375', '0.9453125', '-1.1953125', '-3.34375', '2.515625', '0.375', '-1.7734375', '-3.9140625', '1.9375', '-0.203125', '-2.34375', '3.5078125', '1.3671875', '-0.7734375', '-2.921875', '2.9375', '0.7890625', '-1.3515625', '-3.4921875', '2.359375', '0.21875', '-1.921875', '3.9296875', '1.7890625', '-0.359375', '-2.5', '3.359375', '1.2109375', '-0.9296875', '-3.078125', '2.78125', '0.640625', '-1.5078125', '-3.6484375', '2.2109375', '0.0625', '-2.078125', '3.7734375', '1.6328125', '-0.5078125', '-2.65625', '3.203125', '1.0625', '-1.0859375', '-3.2265625', '2.625', '0.484375', '-1.65625', '-3.8046875', '2.0546875', '-0.09375', '-2.234375', '3.625', '1.4765625', '-0.6640625', '-2.8046875', '3.046875', '0.90625', '-1.2421875', '-3.3828125', '2.4765625', '0.328125', '-1.8125', '-3.953125', '1.8984375', '-0.2421875', '-2.390625', '3.46875', '1.328125', '-0.8203125', '-2.9609375', '2.8984375', '0.75', '-1.390625', '-3.5390625', '2.3203125', '0.1796875', '-1.96875', '3.890625', '1.7421875', '-0.3984375', '-2.5390625', '3.3125', '1.171875', '-0.96875', '-3.1171875', '2.7421875', '0.59375', '-1.546875', '-3.6875', '2.1640625', '0.0234375', '-2.1171875', '3.734375', '1.59375', '-0.5546875', '-2.6953125', '3.1640625', '1.015625', '-1.125', '-3.2734375', '2.5859375', '0.4453125', '-1.703125', '-3.84375', '2.015625', '-0.1328125', '-2.2734375', '3.578125', '1.4375', '-0.703125', '-2.8515625', '3.0078125', '0.8671875', '-1.28125', '-3.421875', '2.4296875', '0.2890625', '-1.8515625', '-4', '1.859375', '-0.28125', '-2.4296875', '3.4296875', '1.28125', '-0.859375', '-3', '2.8515625', '0.7109375', '-1.4375', '-3.578125', '2.28125', '0.1328125', '-2.0078125', '3.8515625', '1.703125', '-0.4375', '-2.5859375', '3.2734375', '1.1328125', '-1.015625', '-3.15625', '2.703125', '0.5546875', '-1.5859375'], tau: '2.640625'}
  input: {family: binomial-logit, successes: [2, 1, 0, 1, 1, 0, 3, 0, 0, 2, 1, 0, 1, 0, 3, 1, 0, 2, 1, 0, 1, 0, 0, 3, 0, 0, 2, 1, 0, 1, 0, 3, 1, 0, 2, 1, 0, 1, 0, 0, 3, 0, 0, 2, 1, 1, 1, 0, 3, 1, 0, 2, 2, 0, 1, 1, 0, 2, 0, 0, 2, 1, 1, 1, 0, 3, 1, 0, 2, 1, 0, 1, 1, 0, 2, 0, 0, 1, 1, 1, 1, 0, 3, 1, 0, 2, 1, 0, 1, 1, 0, 1, 0, 1, 1, 1, 1, 1, 0, 3, 1, 0, 2, 1, 0, 1, 1, 0, 1, 0, 1, 1, 1, 1, 1, 0, 3, 0, 0, 2, 1, 0, 1, 1, 0, 1, 0, 2, 1, 0, 1, 1, 0, 3, 0, 0, 2, 1, 0, 1, 0, 3, 1, 0, 2, 1, 0, 1, 0, 0, 3, 0, 0, 2, 1, 0, 1, 0, 3, 1, 0, 2, 1, 0, 1, 0, 0, 3, 0, 0, 2, 1, 1, 1, 0, 3, 1, 0, 2, 1, 0, 1, 0, 0, 2, 0, 0, 2, 1, 1, 1, 0, 3, 1, 0, 2, 1, 0, 1, 1, 0, 2, 0, 0, 1, 1, 1, 1, 0, 3, 1, 0, 2, 1, 0, 1, 1, 0, 2, 0, 1, 1, 1, 1, 1, 0, 3, 1, 0, 2, 1, 0, 1, 1, 0, 1, 0, 1, 1, 1, 1, 1, 0, 3, 0, 0, 2, 1, 0, 1, 1, 0, 1, 0, 1, 1, 0], trials: [2, 2, 1, 1, 1, 2, 3, 1, 1, 2, 3, 1, 1, 2, 3, 1, 1, 2, 2, 1, 1, 1, 2, 3, 1, 1, 2, 3, 1, 1, 2, 3, 1, 1, 2, 2, 1, 1, 1, 2, 3, 1, 1, 2, 3, 1, 1, 2, 3, 1, 1, 2, 3, 1, 1, 2, 2, 3, 1, 1, 2, 3, 1, 1, 2, 3, 1, 1, 2, 3, 1, 1, 2, 2, 3, 1, 1, 2, 3, 1, 1, 2, 3, 1, 1, 2, 3, 1, 1, 2, 2, 1, 1, 1, 2, 3, 1, 1, 2, 3, 1, 1, 2, 3, 1, 1, 2, 2, 1, 1, 1, 2, 3, 1, 1, 2, 3, 1, 1, 2, 3, 1, 1, 2, 3, 1, 1, 2, 2, 3, 1, 1, 2, 3, 1, 1, 2, 3, 1, 1, 2, 3, 1, 1, 2, 2, 3, 1, 1, 2, 3, 1, 1, 2, 3, 1, 1, 2, 3, 1, 1, 2, 2, 1, 1, 1, 2, 3, 1, 1, 2, 3, 1, 1, 2, 3, 1, 1, 2, 2, 1, 1, 1, 2, 3, 1, 1, 2, 3, 1, 1, 2, 3, 1, 1, 2, 3, 1, 1, 2, 2, 3, 1, 1, 2, 3, 1, 1, 2, 3, 1, 1, 2, 3, 1, 1, 2, 2, 3, 1, 1, 2, 3, 1, 1, 2, 3, 1, 1, 2, 3, 1, 1, 2, 2, 1, 1, 1, 2, 3, 1, 1, 2, 3, 1, 1, 2, 3, 1, 1, 2, 2, 1, 1, 1, 2, 3], eta: ['3.171875', '1.03125', '-1.1171875', '-3.2578125', '2.6015625', '0.453125', '-1.6875', '-3.8359375', '2.0234375', '-0.1171875', '-2.265625', '3.59375', '1.4453125', '-0.6953125', '-2.8359375', '3.015625', '0.875', '-1.265625', '-3.4140625', '2.4453125', '0.296875', '-1.84375', '-3.984375', '1.8671875', '-0.2734375', '-2.4140625', '3.4375', '1.296875', '-0.8515625', '-2.9921875', '2.8671875', '0.71875', '-1.421875', '-3.5625', '2.2890625', '0.1484375', '-2', '3.859375', '1.71875', '-0.4296875', '-2.5703125', '3.28125', '1.140625', '-1', '-3.1484375', '2.7109375', '0.5703125', '-1.578125', '-3.71875', '2.1328125', '-0.0078125', '-2.1484375', '3.703125', '1.5625', '-0.578125', '-2.7265625', '3.1328125', '0.984375', '-1.15625', '-3.296875', '2.5546875', '0.4140625', '-1.734375', '-3.875', '1.984375', '-0.1640625', '-2.3046875', '3.5546875', '1.40625', '-0.734375', '-2.8828125', '2.9765625', '0.8359375', '-1.3125', '-3.453125', '2.40625', '0.2578125', '-1.8828125', '3.96875', '1.828125', '-0.3125', '-2.4609375', '3.3984375', '1.2578125', '-0.890625', '-3.03125', '2.8203125', '0.6796875', '-1.4609375', '-3.609375', '2.25', '0.1015625', '-2.0390625', '3.8203125', '1.671875', '-0.46875', '-2.609375', '3.2421875', '1.1015625', '-1.046875', '-3.1875', '2.671875', '0.5234375', '-1.6171875', '-3.7578125', '2.09375', '-0.046875', '-2.1953125', '3.6640625', '1.5234375', '-0.625', '-2.765625', '3.0859375', '0.9453125', '-1.1953125', '-3.34375', '2.515625', '0.375', '-1.7734375', '-3.9140625', '1.9375', '-0.203125', '-2.34375', '3.5078125', '1.3671875', '-0.7734375', '-2.921875', '2.9375', '0.7890625', '-1.3515625', '-3.4921875', '2.359375', '0.21875', '-1.921875', '3.9296875', '1.7890625', '-0.359375', '-2.5', '3.359375', '1.2109375', '-0.9296875', '-3.078125', '2.78125', '0.640625', '-1.5078125', '-3.6484375', '2.2109375', '0.0625', '-2.078125', '3.7734375', '1.6328125', '-0.5078125', '-2.65625', '3.203125', '1.0625', '-1.0859375', '-3.2265625', '2.625', '0.484375', '-1.65625', '-3.8046875', '2.0546875', '-0.09375', '-2.234375', '3.625', '1.4765625', '-0.6640625', '-2.8046875', '3.046875', '0.90625', '-1.2421875', '-3.3828125', '2.4765625', '0.328125', '-1.8125', '-3.953125', '1.8984375', '-0.2421875', '-2.390625', '3.46875', '1.328125', '-0.8203125', '-2.9609375', '2.8984375', '0.75', '-1.390625', '-3.5390625', '2.3203125', '0.1796875', '-1.96875', '3.890625', '1.7421875', '-0.3984375', '-2.5390625', '3.3125', '1.171875', '-0.96875', '-3.1171875', '2.7421875', '0.59375', '-1.546875', '-3.6875', '2.1640625', '0.0234375', '-2.1171875', '3.734375', '1.59375', '-0.5546875', '-2.6953125', '3.1640625', '1.015625', '-1.125', '-3.2734375', '2.5859375', '0.4453125', '-1.703125', '-3.84375', '2.015625', '-0.1328125', '-2.2734375', '3.578125', '1.4375', '-0.703125', '-2.8515625', '3.0078125', '0.8671875', '-1.28125', '-3.421875', '2.4296875', '0.2890625', '-1.8515625', '-4', '1.859375', '-0.28125', '-2.4296875', '3.4296875', '1.28125', '-0.859375', '-3', '2.8515625', '0.7109375', '-1.4375', '-3.578125', '2.28125', '0.1328125', '-2.0078125', '3.8515625', '1.703125', '-0.4375', '-2.5859375', '3.2734375', '1.1328125', '-1.015625', '-3.15625', '2.703125', '0.5546875', '-1.5859375'], tau: '2.640625', tau2: '6.972900390625'}
  facts: {symmetric: false, skew: right}
  values:
    mode: '0.2260652083015070346715399'
    mean: '0.2261496248986229006250591'
    mean_minus_mode: '0.00008441659711586595351919701'
    variance: '0.018908045322692389734529'
    skewness: '0.001231184237779391065931027'
    excess_kurtosis: '0.0006861235682399637131332502'
    curvature: '-52.90554234006490539517367'
    third_derivative: '0.4713872088900859845057757'
    laplace_variance: '0.01890161135807332475112824'
    log_likelihood: '-469.2781866062871501177323'
    log_likelihood_laplace: '-469.2782714661672100731928'
    binomial_constant: '46.70352923558581347566321'
    saturated_log_likelihood: '-38.64843120693594750736507'
