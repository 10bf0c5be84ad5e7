format: 1
suite: cloglog
title: The complementary log-log link, with the faults that each case catches
cases:
- id: bernoulli/successes=0/eta=-4/tau=0.5
  kind: group
  digits: 25
  note: Catches successes and failures swapped, which this link tells apart, and one curvature taken for the other.
  tags: [ordinary]
  given: {family: binomial-cloglog, successes: [0], trials: [1], eta: ['-4'], tau: '0.5'}
  input: {family: binomial-cloglog, successes: [0], trials: [1], eta: ['-4'], tau: '0.5', tau2: '0.25'}
  facts: {symmetric: false, skew: left}
  values:
    mode: '-0.004558086151060270837546837'
    mean: '-0.005158291430690231570495584'
    mean_minus_mode: '-0.0006002052796299607329487474'
    variance: '0.2487179281900504453034922'
    skewness: '-0.002554046369491993349766159'
    excess_kurtosis: '-0.001250711416474295409854165'
    curvature: '-4.018232344604241083350187'
    third_derivative: '-0.01823234460424108335018735'
    laplace_variance: '0.2488656489321278408087503'
    laplace_variance_fisher: '0.2488759120936126408535894'
    log_likelihood: '-0.02069355804966179578580291'
    log_likelihood_laplace: '-0.02054776167063847402402594'
    log_likelihood_laplace_fisher: '-0.02052714221208832937903296'
    binomial_constant: '0'
    saturated_log_likelihood: '0'
- id: bernoulli/successes=0/eta=-4/tau=3
  kind: group
  digits: 25
  note: Catches successes and failures swapped, which this link tells apart, and one curvature taken for the other.
  tags: [ordinary]
  given: {family: binomial-cloglog, successes: [0], trials: [1], eta: ['-4'], tau: '3'}
  input: {family: binomial-cloglog, successes: [0], trials: [1], eta: ['-4'], tau: '3', tau2: '9'}
  facts: {symmetric: false, skew: left}
  values:
    mode: '-0.1428918444862163496823019'
    mean: '-0.7254685089370919523188709'
    mean_minus_mode: '-0.582576664450875602636569'
    variance: '6.347427686639353867124091'
    skewness: '-0.4016287840414019060093944'
    excess_kurtosis: '-0.06701498666624797122640054'
    curvature: '-0.1269879827206907055202558'
    third_derivative: '-0.01587687160957959440914465'
    laplace_variance: '7.874760891347442763611232'
    laplace_variance_fisher: '7.882563754911408736418899'
    log_likelihood: '-0.1581693326103929367714405'
    log_likelihood_laplace: '-0.08379208738855506803638619'
    log_likelihood_laplace_fisher: '-0.08329689773060727203467553'
    binomial_constant: '0'
    saturated_log_likelihood: '0'
- id: bernoulli/successes=0/eta=-1.5/tau=0.5
  kind: group
  digits: 25
  note: Catches successes and failures swapped, which this link tells apart, and one curvature taken for the other.
  tags: [ordinary]
  given: {family: binomial-cloglog, successes: [0], trials: [1], eta: ['-1.5'], tau: '0.5'}
  input: {family: binomial-cloglog, successes: [0], trials: [1], eta: ['-1.5'], tau: '0.5', tau2: '0.25'}
  facts: {symmetric: false, skew: left}
  values:
    mode: '-0.05290791767638331544838427'
    mean: '-0.05913695720749409494498523'
    mean_minus_mode: '-0.006229039531110779496600962'
    variance: '0.2361321124891753528912368'
    skewness: '-0.02661078292097372349542512'
    excess_kurtosis: '-0.01051025590256062986606147'
    curvature: '-4.211631670705533261793537'
    third_derivative: '-0.2116316707055332617935371'
    laplace_variance: '0.2374376674379219462987545'
    laplace_variance_fisher: '0.2386619477660847390990149'
    log_likelihood: '-0.2444036497343467181379398'
    log_likelihood_laplace: '-0.2430080570748844244821162'
    log_likelihood_laplace_fisher: '-0.2404365720587302879873805'
    binomial_constant: '0'
    saturated_log_likelihood: '0'
- id: bernoulli/successes=0/eta=-1.5/tau=3
  kind: group
  digits: 25
  note: Catches successes and failures swapped, which this link tells apart, and one curvature taken for the other.
  tags: [ordinary]
  given: {family: binomial-cloglog, successes: [0], trials: [1], eta: ['-1.5'], tau: '3'}
  input: {family: binomial-cloglog, successes: [0], trials: [1], eta: ['-1.5'], tau: '3', tau2: '9'}
  facts: {symmetric: false, skew: left}
  values:
    mode: '-0.8544831145629937173588662'
    mean: '-1.710952494523003371330095'
    mean_minus_mode: '-0.856469379960009653971229'
    variance: '4.582010616662691694198803'
    skewness: '-0.6032290036992974807397864'
    excess_kurtosis: '0.2485162545970566607241587'
    curvature: '-0.2060536793958881908176518'
    third_derivative: '-0.09494256828477707970654069'
    laplace_variance: '4.853104312098758081547664'
    laplace_variance_fisher: '4.959876054423326628905949'
    log_likelihood: '-0.4851426457585357372074718'
    log_likelihood_laplace: '-0.4443089854062644118314403'
    log_likelihood_laplace_fisher: '-0.4334278919806547598751554'
    binomial_constant: '0'
    saturated_log_likelihood: '0'
- id: bernoulli/successes=0/eta=0.25/tau=0.5
  kind: group
  digits: 25
  note: Catches successes and failures swapped, which this link tells apart, and one curvature taken for the other.
  tags: [ordinary]
  given: {family: binomial-cloglog, successes: [0], trials: [1], eta: ['0.25'], tau: '0.5'}
  input: {family: binomial-cloglog, successes: [0], trials: [1], eta: ['0.25'], tau: '0.5', tau2: '0.25'}
  facts: {symmetric: false, skew: left}
  values:
    mode: '-0.25'
    mean: '-0.2701155686601626379434031'
    mean_minus_mode: '-0.02011556866016263794340314'
    variance: '0.1976930766204720786178313'
    skewness: '-0.09011699174308150978998512'
    excess_kurtosis: '-0.01404291510762556431683446'
    curvature: '-5'
    third_derivative: '-1'
    laplace_variance: '0.2'
    laplace_variance_fisher: '0.2182464172069653080629676'
    log_likelihood: '-1.239851744200705670017487'
    log_likelihood_laplace: '-1.236571775657104877883148'
    log_likelihood_laplace_fisher: '-1.192918069641009892070701'
    binomial_constant: '0'
    saturated_log_likelihood: '0'
- id: bernoulli/successes=0/eta=0.25/tau=3
  kind: group
  digits: 25
  note: Catches successes and failures swapped, which this link tells apart, and one curvature taken for the other.
  tags: [ordinary]
  given: {family: binomial-cloglog, successes: [0], trials: [1], eta: ['0.25'], tau: '3'}
  input: {family: binomial-cloglog, successes: [0], trials: [1], eta: ['0.25'], tau: '3', tau2: '9'}
  facts: {symmetric: false, skew: left}
  values:
    mode: '-1.838353981408233202871297'
    mean: '-2.674790823329644297857619'
    mean_minus_mode: '-0.8364368419214110949863222'
    variance: '3.542933278442814005141913'
    skewness: '-0.7095694730382359370155192'
    excess_kurtosis: '0.5145737084474315152176245'
    curvature: '-0.315372664600914800319033'
    third_derivative: '-0.2042615534898036892079219'
    laplace_variance: '3.170851859546673290552781'
    laplace_variance_fisher: '3.387293175450134507064027'
    log_likelihood: '-0.9082581419592071974307059'
    log_likelihood_laplace: '-0.9136262236122046162723845'
    log_likelihood_laplace_fisher: '-0.8806107976491185093809556'
    binomial_constant: '0'
    saturated_log_likelihood: '0'
- id: bernoulli/successes=0/eta=1.25/tau=0.5
  kind: group
  digits: 25
  note: Catches successes and failures swapped, which this link tells apart, and one curvature taken for the other.
  tags: [ordinary]
  given: {family: binomial-cloglog, successes: [0], trials: [1], eta: ['1.25'], tau: '0.5'}
  input: {family: binomial-cloglog, successes: [0], trials: [1], eta: ['1.25'], tau: '0.5', tau2: '0.25'}
  facts: {symmetric: false, skew: left}
  values:
    mode: '-0.5191903462173530756739432'
    mean: '-0.5470402240407976437964954'
    mean_minus_mode: '-0.02784987782344456812255226'
    variance: '0.1631717594896070236391558'
    skewness: '-0.1354296689213017110487109'
    excess_kurtosis: '0.002122159972899458691748117'
    curvature: '-6.076761384869412302695773'
    third_derivative: '-2.076761384869412302695773'
    laplace_variance: '0.1645613405999303832355829'
    laplace_variance_fisher: '0.2165428107458653000232814'
    log_likelihood: '-2.827912530829927456038101'
    log_likelihood_laplace: '-2.824967379069238325964114'
    log_likelihood_laplace_fisher: '-2.687714940981028189244438'
    binomial_constant: '0'
    saturated_log_likelihood: '0'
- id: bernoulli/successes=0/eta=1.25/tau=3
  kind: group
  digits: 25
  note: Catches successes and failures swapped, which this link tells apart, and one curvature taken for the other.
  tags: [ordinary]
  given: {family: binomial-cloglog, successes: [0], trials: [1], eta: ['1.25'], tau: '3'}
  input: {family: binomial-cloglog, successes: [0], trials: [1], eta: ['1.25'], tau: '3', tau2: '9'}
  facts: {symmetric: false, skew: left}
  values:
    mode: '-2.522123408284621776390914'
    mean: '-3.308875039361604182876431'
    mean_minus_mode: '-0.7867516310769824064855165'
    variance: '3.056593250614939074509267'
    skewness: '-0.7538636748197498612317359'
    excess_kurtosis: '0.6550933367762568089049869'
    curvature: '-0.391347045364957975154546'
    third_derivative: '-0.2802359342538468640434349'
    laplace_variance: '2.555276734151477691992169'
    laplace_variance_fisher: '2.82555699252953853232517'
    log_likelihood: '-1.240183746789286853223698'
    log_likelihood_laplace: '-1.263162763427540130786688'
    log_likelihood_laplace_fisher: '-1.212890272403513317214158'
    binomial_constant: '0'
    saturated_log_likelihood: '0'
- id: bernoulli/successes=1/eta=-4/tau=0.5
  kind: group
  digits: 25
  note: Catches successes and failures swapped, which this link tells apart, and one curvature taken for the other.
  tags: [ordinary]
  given: {family: binomial-cloglog, successes: [1], trials: [1], eta: ['-4'], tau: '0.5'}
  input: {family: binomial-cloglog, successes: [1], trials: [1], eta: ['-4'], tau: '0.5', tau2: '0.25'}
  facts: {symmetric: false, skew: left}
  values:
    mode: '0.2470803077201382748329869'
    mean: '0.2467001465196734404894846'
    mean_minus_mode: '-0.0003801612004648343435023554'
    variance: '0.2491827784123913187881421'
    skewness: '-0.001611684802016631649419706'
    excess_kurtosis: '-0.0007767728968503414834251783'
    curvature: '-4.011632948370118468498978'
    third_derivative: '-0.01154130939093947348729524'
    laplace_variance: '0.2492750490560929306158324'
    laplace_variance_fisher: '0.248559886036777804889531'
    log_likelihood: '-3.888261768924727113603254'
    log_likelihood_laplace: '-3.888170737191234465207325'
    log_likelihood_laplace_fisher: '-3.889607284650754961218305'
    binomial_constant: '0'
    saturated_log_likelihood: '0'
- id: bernoulli/successes=1/eta=-4/tau=3
  kind: group
  digits: 25
  note: Catches successes and failures swapped, which this link tells apart, and one curvature taken for the other.
  tags: [ordinary]
  given: {family: binomial-cloglog, successes: [1], trials: [1], eta: ['-4'], tau: '3'}
  input: {family: binomial-cloglog, successes: [1], trials: [1], eta: ['-4'], tau: '3', tau2: '9'}
  facts: {symmetric: false, skew: right}
  values:
    mode: '4.289409988488657891796546'
    mean: '4.233481204429340566243057'
    mean_minus_mode: '-0.05592878405931732555348848'
    variance: '3.485500871091777185214724'
    skewness: '0.02795898353503111213486076'
    excess_kurtosis: '0.7041969988827898355091306'
    curvature: '-0.498225750419426837934908'
    third_derivative: '-0.1376377449189271541781492'
    laplace_variance: '2.007122271697436457736709'
    laplace_variance_fisher: '1.337473719772541998019558'
    log_likelihood: '-1.92213158059056312714595'
    log_likelihood_laplace: '-2.077583912726182061715926'
    log_likelihood_laplace_fisher: '-2.280543632601807756164611'
    binomial_constant: '0'
    saturated_log_likelihood: '0'
- id: bernoulli/successes=1/eta=-1.5/tau=0.5
  kind: group
  digits: 25
  note: Catches successes and failures swapped, which this link tells apart, and one curvature taken for the other.
  tags: [ordinary]
  given: {family: binomial-cloglog, successes: [1], trials: [1], eta: ['-1.5'], tau: '0.5'}
  input: {family: binomial-cloglog, successes: [1], trials: [1], eta: ['-1.5'], tau: '0.5', tau2: '0.25'}
  facts: {symmetric: false, skew: left}
  values:
    mode: '0.2169498572468774544304392'
    mean: '0.213599061349961057482015'
    mean_minus_mode: '-0.003350795896916396948424215'
    variance: '0.2418338013266893148146372'
    skewness: '-0.01364832271746488113430067'
    excess_kurtosis: '-0.003908358321892532570911862'
    curvature: '-4.12582221144949214602567'
    third_derivative: '-0.1131143898229125170980062'
    laplace_variance: '0.242375931087122145164747'
    laplace_variance_fisher: '0.2358187009813150228783807'
    log_likelihood: '-1.528648299949016066718317'
    log_likelihood_laplace: '-1.528065980674072788334946'
    log_likelihood_laplace_fisher: '-1.5417793114013938696073'
    binomial_constant: '0'
    saturated_log_likelihood: '0'
- id: bernoulli/successes=1/eta=-1.5/tau=3
  kind: group
  digits: 25
  note: Catches successes and failures swapped, which this link tells apart, and one curvature taken for the other.
  tags: [ordinary]
  given: {family: binomial-cloglog, successes: [1], trials: [1], eta: ['-1.5'], tau: '3'}
  input: {family: binomial-cloglog, successes: [1], trials: [1], eta: ['-1.5'], tau: '3', tau2: '9'}
  facts: {symmetric: false, skew: right}
  values:
    mode: '2.327184902983080451909471'
    mean: '2.740125106309495211238943'
    mean_minus_mode: '0.4129402033264147593294723'
    variance: '3.87899007963365948163126'
    skewness: '0.3537044152400911657004541'
    excess_kurtosis: '0.6381828415709043651754964'
    curvature: '-0.5107270293392283383999555'
    third_derivative: '0.1295863301983093858704342'
    laplace_variance: '1.957993101116630452917794'
    laplace_variance_fisher: '1.423606033072284198292763'
    log_likelihood: '-0.9560959945726040013007317'
    log_likelihood_laplace: '-1.170651241483925266469919'
    log_likelihood_laplace_fisher: '-1.330014695546380523616497'
    binomial_constant: '0'
    saturated_log_likelihood: '0'
- id: bernoulli/successes=1/eta=0.25/tau=0.5
  kind: group
  digits: 25
  note: Catches successes and failures swapped, which this link tells apart, and one curvature taken for the other.
  tags: [ordinary]
  given: {family: binomial-cloglog, successes: [1], trials: [1], eta: ['0.25'], tau: '0.5'}
  input: {family: binomial-cloglog, successes: [1], trials: [1], eta: ['0.25'], tau: '0.5', tau2: '0.25'}
  facts: {symmetric: false, skew: left}
  values:
    mode: '0.1120355519961594734662256'
    mean: '0.1100221734160208509437564'
    mean_minus_mode: '-0.002013378580138622522469199'
    variance: '0.229481823707812467221171'
    skewness: '-0.005187550045789156193973932'
    excess_kurtosis: '0.01679631069010162866918141'
    curvature: '-4.396333477979072139940581'
    third_derivative: '-0.1155162467451007648304348'
    laplace_variance: '0.2274622716881988765709115'
    laplace_variance_fisher: '0.2153481073755470512398717'
    log_likelihood: '-0.341683766695133170037731'
    log_likelihood_laplace: '-0.3439119780120833560449502'
    log_likelihood_laplace_fisher: '-0.3712762595325652380345808'
    binomial_constant: '0'
    saturated_log_likelihood: '0'
- id: bernoulli/successes=1/eta=0.25/tau=3
  kind: group
  digits: 25
  note: Catches successes and failures swapped, which this link tells apart, and one curvature taken for the other.
  tags: [ordinary]
  given: {family: binomial-cloglog, successes: [1], trials: [1], eta: ['0.25'], tau: '3'}
  input: {family: binomial-cloglog, successes: [1], trials: [1], eta: ['0.25'], tau: '3', tau2: '9'}
  facts: {symmetric: false, skew: right}
  values:
    mode: '0.996620656059539257132979'
    mean: '1.807292363389516460036311'
    mean_minus_mode: '0.8106717073299772029033315'
    variance: '4.586775112847090019748409'
    skewness: '0.4646863159046617915707288'
    excess_kurtosis: '0.4349369951697629305298288'
    curvature: '-0.3978392530134229508031237'
    third_derivative: '0.388975789615597491473679'
    laplace_variance: '2.513578015305242808609297'
    laplace_variance_fisher: '2.014859581125570835459441'
    log_likelihood: '-0.5162167549804820783113733'
    log_likelihood_laplace: '-0.7242768702045413748997851'
    log_likelihood_laplace_fisher: '-0.8348557382039597968672081'
    binomial_constant: '0'
    saturated_log_likelihood: '0'
- id: bernoulli/successes=1/eta=1.25/tau=0.5
  kind: group
  digits: 25
  note: Catches successes and failures swapped, which this link tells apart, and one curvature taken for the other.
  tags: [ordinary]
  given: {family: binomial-cloglog, successes: [1], trials: [1], eta: ['1.25'], tau: '0.5'}
  input: {family: binomial-cloglog, successes: [1], trials: [1], eta: ['1.25'], tau: '0.5', tau2: '0.25'}
  facts: {symmetric: false, skew: right}
  values:
    mode: '0.02564474858247387987981994'
    mean: '0.03438315148811996705265522'
    mean_minus_mode: '0.008738402905646087172835277'
    variance: '0.2354662525258845804792578'
    skewness: '0.02934135711035853257750201'
    excess_kurtosis: '0.009457537290781549178333483'
    curvature: '-4.275279810662568744677729'
    third_derivative: '0.3996393084506399588347938'
    laplace_variance: '0.2339028190636774491717765'
    laplace_variance_fisher: '0.2289725175105099357328668'
    log_likelihood: '-0.06095685746270484181866523'
    log_likelihood_laplace: '-0.06283556955809478299412881'
    log_likelihood_laplace_fisher: '-0.07348743979187713409629893'
    binomial_constant: '0'
    saturated_log_likelihood: '0'
- id: bernoulli/successes=1/eta=1.25/tau=3
  kind: group
  digits: 25
  note: Catches successes and failures swapped, which this link tells apart, and one curvature taken for the other.
  tags: [ordinary]
  given: {family: binomial-cloglog, successes: [1], trials: [1], eta: ['1.25'], tau: '3'}
  input: {family: binomial-cloglog, successes: [1], trials: [1], eta: ['1.25'], tau: '3', tau2: '9'}
  facts: {symmetric: false, skew: right}
  values:
    mode: '0.33560711587257632303904'
    mean: '1.347125531061853495607775'
    mean_minus_mode: '1.011518415189277172568735'
    variance: '5.147491837811695517137023'
    skewness: '0.4704760230599683662668647'
    excess_kurtosis: '0.2766518688019241962906819'
    curvature: '-0.257269660242887882900024'
    third_derivative: '0.396267398219961936417394'
    laplace_variance: '3.886972132881512603363408'
    laplace_variance_fisher: '3.411003944481641395247111'
    log_likelihood: '-0.3415485685841094616266489'
    log_likelihood_laplace: '-0.4336631670811118172367402'
    log_likelihood_laplace_fisher: '-0.4989750784288501627674671'
    binomial_constant: '0'
    saturated_log_likelihood: '0'
- id: binomial/successes=0/eta=-2.5/tau=0.25
  kind: group
  digits: 25
  note: Catches a dropped binomial coefficient, and quadrature that is scaled by the other curvature.
  tags: [ordinary]
  given: {family: binomial-cloglog, successes: [0], trials: [12], eta: ['-2.5'], tau: '0.25', agq: [3, 25]}
  input: {family: binomial-cloglog, successes: [0], trials: [12], eta: ['-2.5'], tau: '0.25', tau2: '0.0625'}
  facts: {symmetric: false}
  values:
    mode: '-0.05808943312570419908452074'
    mean: '-0.05972816060145490305793336'
    variance: '0.0589829786653206307973297'
    laplace_variance: '0.05906873090620385440565738'
    laplace_variance_fisher: '0.05919295577064329305640708'
    log_likelihood: '-0.9850285435963325450451366'
    log_likelihood_laplace: '-0.9846584180522811820509937'
    log_likelihood_laplace_fisher: '-0.9836079940847252733108207'
    log_likelihood_agq[3]: '-0.9850433814465652751133983'
    log_likelihood_agq[25]: '-0.9850285435963325450451366'
    log_likelihood_agq_fisher[3]: '-0.985044144355498154855684'
    log_likelihood_agq_fisher[25]: '-0.9850285435963325450451366'
    binomial_constant: '0'
    saturated_log_likelihood: '0'
- id: binomial/successes=0/eta=-2.5/tau=1.5
  kind: group
  digits: 25
  note: Catches a dropped binomial coefficient, and quadrature that is scaled by the other curvature.
  tags: [ordinary]
  given: {family: binomial-cloglog, successes: [0], trials: [12], eta: ['-2.5'], tau: '1.5', agq: [3, 25]}
  input: {family: binomial-cloglog, successes: [0], trials: [12], eta: ['-2.5'], tau: '1.5', tau2: '2.25'}
  facts: {symmetric: false}
  values:
    mode: '-0.9005672748416022475326952'
    mean: '-1.155417814049696049188647'
    variance: '1.166685784654904985130818'
    laplace_variance: '1.183857067194593413530262'
    laplace_variance_fisher: '1.193233982007758175779096'
    log_likelihood: '-0.9142206689959146403312125'
    log_likelihood_laplace: '-0.901555307258056157251361'
    log_likelihood_laplace_fisher: '-0.8976105852189938637534866'
    log_likelihood_agq[3]: '-0.9341651495987825817786304'
    log_likelihood_agq[25]: '-0.9142205662137830515106405'
    log_likelihood_agq_fisher[3]: '-0.9340627114300311249839224'
    log_likelihood_agq_fisher[25]: '-0.9142206246388694541917602'
    binomial_constant: '0'
    saturated_log_likelihood: '0'
- id: binomial/successes=0/eta=0.75/tau=0.25
  kind: group
  digits: 25
  note: Catches a dropped binomial coefficient, and quadrature that is scaled by the other curvature.
  tags: [ordinary]
  given: {family: binomial-cloglog, successes: [0], trials: [12], eta: ['0.75'], tau: '0.25', agq: [3, 25]}
  input: {family: binomial-cloglog, successes: [0], trials: [12], eta: ['0.75'], tau: '0.25', tau2: '0.0625'}
  facts: {symmetric: false}
  values:
    mode: '-0.75'
    mean: '-0.7576282068728571173191646'
    variance: '0.03567560387666223572562527'
    laplace_variance: '0.03571428571428571428571429'
    laplace_variance_fisher: '0.04350905680237325880838127'
    log_likelihood: '-16.78035112806355112374702'
    log_likelihood_laplace: '-16.77980789396771134313544'
    log_likelihood_laplace_fisher: '-16.68109871898270560416986'
    log_likelihood_agq[3]: '-16.7808986970928693391892'
    log_likelihood_agq[25]: '-16.78035112806355112374907'
    log_likelihood_agq_fisher[3]: '-16.77985461866136842440891'
    log_likelihood_agq_fisher[25]: '-16.78035112806355111499224'
    binomial_constant: '0'
    saturated_log_likelihood: '0'
- id: binomial/successes=0/eta=0.75/tau=1.5
  kind: group
  digits: 25
  note: Catches a dropped binomial coefficient, and quadrature that is scaled by the other curvature.
  tags: [ordinary]
  given: {family: binomial-cloglog, successes: [0], trials: [12], eta: ['0.75'], tau: '1.5', agq: [3, 25]}
  input: {family: binomial-cloglog, successes: [0], trials: [12], eta: ['0.75'], tau: '1.5', tau2: '2.25'}
  facts: {symmetric: false}
  values:
    mode: '-2.960484072898035821176482'
    mean: '-3.166452613163376056137392'
    variance: '0.6180608630666739847302073'
    laplace_variance: '0.5681123717671183553492642'
    laplace_variance_fisher: '0.5919269669251543500314123'
    log_likelihood: '-3.940593071348430431432095'
    log_likelihood_laplace: '-3.951612927364106674534223'
    log_likelihood_laplace_fisher: '-3.931080915453510814549773'
    log_likelihood_agq[3]: '-3.962702707356863629378359'
    log_likelihood_agq[25]: '-3.940593057702978924794327'
    log_likelihood_agq_fisher[3]: '-3.96129124579685485328782'
    log_likelihood_agq_fisher[25]: '-3.94059309185220419608305'
    binomial_constant: '0'
    saturated_log_likelihood: '0'
- id: binomial/successes=5/eta=-2.5/tau=0.25
  kind: group
  digits: 25
  note: Catches a dropped binomial coefficient, and quadrature that is scaled by the other curvature.
  tags: [ordinary]
  given: {family: binomial-cloglog, successes: [5], trials: [12], eta: ['-2.5'], tau: '0.25', agq: [3, 25]}
  input: {family: binomial-cloglog, successes: [5], trials: [12], eta: ['-2.5'], tau: '0.25', tau2: '0.0625'}
  facts: {symmetric: false}
  values:
    mode: '0.2501962824818520171266716'
    mean: '0.2484776585305986646882468'
    variance: '0.05876339223009451283928431'
    laplace_variance: '0.05885042237161718702886826'
    laplace_variance_fisher: '0.05814112302427798922055345'
    log_likelihood: '-6.104878457750145194150424'
    log_likelihood_laplace: '-6.104500527119835253039706'
    log_likelihood_laplace_fisher: '-6.110563427100384116409818'
    log_likelihood_agq[3]: '-6.104895073262195248797387'
    log_likelihood_agq[25]: '-6.104878457750145194150424'
    log_likelihood_agq_fisher[3]: '-6.10489077836392557393929'
    log_likelihood_agq_fisher[25]: '-6.104878457750145194150424'
    binomial_constant: '6.67456139181442585510413'
    saturated_log_likelihood: '-1.475757800083882858911117'
- id: binomial/successes=5/eta=-2.5/tau=1.5
  kind: group
  digits: 25
  note: Catches a dropped binomial coefficient, and quadrature that is scaled by the other curvature.
  tags: [ordinary]
  given: {family: binomial-cloglog, successes: [5], trials: [12], eta: ['-2.5'], tau: '1.5', agq: [3, 25]}
  input: {family: binomial-cloglog, successes: [5], trials: [12], eta: ['-2.5'], tau: '1.5', tau2: '2.25'}
  facts: {symmetric: false}
  values:
    mode: '1.713049992149923517116049'
    mean: '1.617569438287921058538921'
    variance: '0.2342950367424872630522928'
    laplace_variance: '0.2175034495931281959977733'
    laplace_variance_fisher: '0.2101802273755091489771455'
    log_likelihood: '-3.350073052161359191750805'
    log_likelihood_laplace: '-3.362140127004871897613859'
    log_likelihood_laplace_fisher: '-3.379264788180442488260777'
    log_likelihood_agq[3]: '-3.362983096563731009008628'
    log_likelihood_agq[25]: '-3.350073052507731344281258'
    log_likelihood_agq_fisher[3]: '-3.363624372762004264838781'
    log_likelihood_agq_fisher[25]: '-3.350073052878176799185397'
    binomial_constant: '6.67456139181442585510413'
    saturated_log_likelihood: '-1.475757800083882858911117'
- id: binomial/successes=5/eta=0.75/tau=0.25
  kind: group
  digits: 25
  note: Catches a dropped binomial coefficient, and quadrature that is scaled by the other curvature.
  tags: [ordinary]
  given: {family: binomial-cloglog, successes: [5], trials: [12], eta: ['0.75'], tau: '0.25', agq: [3, 25]}
  input: {family: binomial-cloglog, successes: [5], trials: [12], eta: ['0.75'], tau: '0.25', tau2: '0.0625'}
  facts: {symmetric: false}
  values:
    mode: '-0.4458611312376515322424475'
    mean: '-0.4525876808627872863017099'
    variance: '0.03643773712909209478234419'
    laplace_variance: '0.03645143927760074997046002'
    laplace_variance_fisher: '0.04226691519908916684122699'
    log_likelihood: '-6.164748953793492522490464'
    log_likelihood_laplace: '-6.164450023219961890630434'
    log_likelihood_laplace_fisher: '-6.090438178523297014783369'
    log_likelihood_agq[3]: '-6.165162951403675175414908'
    log_likelihood_agq[25]: '-6.16474895379349252248981'
    log_likelihood_agq_fisher[3]: '-6.16472178745327648548415'
    log_likelihood_agq_fisher[25]: '-6.164748953793492522299225'
    binomial_constant: '6.67456139181442585510413'
    saturated_log_likelihood: '-1.475757800083882858911117'
- id: binomial/successes=5/eta=0.75/tau=1.5
  kind: group
  digits: 25
  note: Catches a dropped binomial coefficient, and quadrature that is scaled by the other curvature.
  tags: [ordinary]
  given: {family: binomial-cloglog, successes: [5], trials: [12], eta: ['0.75'], tau: '1.5', agq: [3, 25]}
  input: {family: binomial-cloglog, successes: [5], trials: [12], eta: ['0.75'], tau: '1.5', tau2: '2.25'}
  facts: {symmetric: false}
  values:
    mode: '-1.259206628244517831375901'
    mean: '-1.334939131223373787833131'
    variance: '0.1818477429656249890239415'
    laplace_variance: '0.1707567335632783805562167'
    laplace_variance_fisher: '0.1752890927576701089077162'
    log_likelihood: '-3.136882699239135059693993'
    log_likelihood_laplace: '-3.14726806039032912700217'
    log_likelihood_laplace_fisher: '-3.134169742057437197460689'
    log_likelihood_agq[3]: '-3.147378002336208976791363'
    log_likelihood_agq[25]: '-3.13688269940820073696685'
    log_likelihood_agq_fisher[3]: '-3.146936243071429452283951'
    log_likelihood_agq_fisher[25]: '-3.136882699332843800398947'
    binomial_constant: '6.67456139181442585510413'
    saturated_log_likelihood: '-1.475757800083882858911117'
- id: binomial/successes=12/eta=-2.5/tau=0.25
  kind: group
  digits: 25
  note: Catches a dropped binomial coefficient, and quadrature that is scaled by the other curvature.
  tags: [ordinary]
  given: {family: binomial-cloglog, successes: [12], trials: [12], eta: ['-2.5'], tau: '0.25', agq: [3, 25]}
  input: {family: binomial-cloglog, successes: [12], trials: [12], eta: ['-2.5'], tau: '0.25', tau2: '0.0625'}
  facts: {symmetric: false}
  values:
    mode: '0.6902862568330824930355366'
    mean: '0.6887503386098754683219895'
    variance: '0.05900189989531529469219303'
    laplace_variance: '0.05907142876126823200485322'
    laplace_variance_fisher: '0.05615450983713258467427459'
    log_likelihood: '-26.52584699514330474457607'
    log_likelihood_laplace: '-26.52554537057017248012323'
    log_likelihood_laplace_fisher: '-26.55086555706701133734991'
    log_likelihood_agq[3]: '-26.52586088882801767112589'
    log_likelihood_agq[25]: '-26.52584699514330474457607'
    log_likelihood_agq_fisher[3]: '-26.52586160697462433498331'
    log_likelihood_agq_fisher[25]: '-26.52584699514330474457607'
    binomial_constant: '0'
    saturated_log_likelihood: '0'
- id: binomial/successes=12/eta=-2.5/tau=1.5
  kind: group
  digits: 25
  note: Catches a dropped binomial coefficient, and quadrature that is scaled by the other curvature.
  tags: [ordinary]
  given: {family: binomial-cloglog, successes: [12], trials: [12], eta: ['-2.5'], tau: '1.5', agq: [3, 25]}
  input: {family: binomial-cloglog, successes: [12], trials: [12], eta: ['-2.5'], tau: '1.5', tau2: '2.25'}
  facts: {symmetric: false}
  values:
    mode: '3.664024419450561537427788'
    mean: '3.824564082052140501664343'
    variance: '0.3539932745618905190390267'
    laplace_variance: '0.2351508468347171428610864'
    laplace_variance_fisher: '0.1766767029580440392121498'
    log_likelihood: '-4.51967803613922353171791'
    log_likelihood_laplace: '-4.610550311190133833170935'
    log_likelihood_laplace_fisher: '-4.753503153278601720016138'
    log_likelihood_agq[3]: '-4.551152229350356408381772'
    log_likelihood_agq[25]: '-4.519679492363512053164445'
    log_likelihood_agq_fisher[3]: '-4.573593628926480198045607'
    log_likelihood_agq_fisher[25]: '-4.519692976739643431702833'
    binomial_constant: '0'
    saturated_log_likelihood: '0'
- id: binomial/successes=12/eta=0.75/tau=0.25
  kind: group
  digits: 25
  note: Catches a dropped binomial coefficient, and quadrature that is scaled by the other curvature.
  tags: [ordinary]
  given: {family: binomial-cloglog, successes: [12], trials: [12], eta: ['0.75'], tau: '0.25', agq: [3, 25]}
  input: {family: binomial-cloglog, successes: [12], trials: [12], eta: ['0.75'], tau: '0.25', tau2: '0.0625'}
  facts: {symmetric: false}
  values:
    mode: '0.1673629970548837359824927'
    mean: '0.1701235324428037046556299'
    variance: '0.04897542408171938862122602'
    laplace_variance: '0.04849319825142675123598745'
    laplace_variance_fisher: '0.04404956062594718378497684'
    log_likelihood: '-1.37339355792489542484666'
    log_likelihood_laplace: '-1.375886315143043194075443'
    log_likelihood_laplace_fisher: '-1.423940399131465984672776'
    log_likelihood_agq[3]: '-1.373419786968793233890376'
    log_likelihood_agq[25]: '-1.373393557924895424846728'
    log_likelihood_agq_fisher[3]: '-1.373768441597415955467198'
    log_likelihood_agq_fisher[25]: '-1.373393557924895424846694'
    binomial_constant: '0'
    saturated_log_likelihood: '0'
- id: binomial/successes=12/eta=0.75/tau=1.5
  kind: group
  digits: 25
  note: Catches a dropped binomial coefficient, and quadrature that is scaled by the other curvature.
  tags: [ordinary]
  given: {family: binomial-cloglog, successes: [12], trials: [12], eta: ['0.75'], tau: '1.5', agq: [3, 25]}
  input: {family: binomial-cloglog, successes: [12], trials: [12], eta: ['0.75'], tau: '1.5', tau2: '2.25'}
  facts: {symmetric: false}
  values:
    mode: '0.8716072594811542638054337'
    mean: '1.347015688351331913764676'
    variance: '0.8227811295592701338132139'
    laplace_variance: '0.4925650574795109268139299'
    laplace_variance_fisher: '0.4157892924407381961322088'
    log_likelihood: '-0.8637442086129913137353211'
    log_likelihood_laplace: '-1.00464754092786897174889'
    log_likelihood_laplace_fisher: '-1.089371503381231323996212'
    log_likelihood_agq[3]: '-0.9330585529454973949166988'
    log_likelihood_agq[25]: '-0.863744397669979099431218'
    log_likelihood_agq_fisher[3]: '-0.9606964901489830767153022'
    log_likelihood_agq_fisher[25]: '-0.8637472832021501844579281'
    binomial_constant: '0'
    saturated_log_likelihood: '0'
- id: many-trials/successes=1
  kind: group
  digits: 25
  note: Catches a search that stops early, as the peak is narrow.
  tags: [ordinary]
  given: {family: binomial-cloglog, successes: [1], trials: [1000], eta: ['-1'], tau: '1'}
  input: {family: binomial-cloglog, successes: [1], trials: [1000], eta: ['-1'], tau: '1', tau2: '1'}
  facts: {symmetric: false, skew: left}
  values:
    mode: '-4.249182387340035698087273'
    mean: '-4.316459446841459125106401'
    mean_minus_mode: '-0.06727705950142342701912824'
    variance: '0.1671718475946952331870016'
    skewness: '-0.332351441688393076174716'
    excess_kurtosis: '0.1941671049450638097685884'
    curvature: '-6.249180088883665050389217'
    third_derivative: '-5.249175491977263240626496'
    laplace_variance: '0.1600209924784928108185062'
    laplace_variance_fisher: '0.1603069710514368849943711'
    log_likelihood: '-13.52811549609298357863757'
    log_likelihood_laplace: '-13.53461126004933951448048'
    log_likelihood_laplace_fisher: '-13.53371849175720855981511'
    binomial_constant: '6.907755278982137052053974'
    saturated_log_likelihood: '-0.9994998332499499666428393'
- id: many-trials/successes=300
  kind: group
  digits: 25
  note: Catches a search that stops early, as the peak is narrow.
  tags: [ordinary]
  given: {family: binomial-cloglog, successes: [300], trials: [1000], eta: ['-1'], tau: '1'}
  input: {family: binomial-cloglog, successes: [300], trials: [1000], eta: ['-1'], tau: '1', tau2: '1'}
  facts: {symmetric: false, skew: left}
  values:
    mode: '-0.03082658915758189575433086'
    mean: '-0.03246503496640181021139361'
    mean_minus_mode: '-0.001638445808819914457062752'
    variance: '0.003362639875259866996580403'
    skewness: '-0.05657169797084583546186101'
    excess_kurtosis: '0.006460330260946591666950053'
    curvature: '-297.8698774712730150669161'
    third_derivative: '-290.5880504168112285753306'
    laplace_variance: '0.003357170615872165152718242'
    laplace_variance_fisher: '0.003357228907549166553849443'
    log_likelihood: '-6.441337184267269370074092'
    log_likelihood_laplace: '-6.441610899551235123228435'
    log_likelihood_laplace_fisher: '-6.441602217959262597439961'
    binomial_constant: '607.2714962643747649077529'
    saturated_log_likelihood: '-3.592805790518698117918049'
- id: rows/tau=0.75
  kind: group
  digits: 25
  note: Catches rows that are merged by their totals, which suffice only for the logit.
  tags: [ordinary]
  given: {family: binomial-cloglog, successes: [1, 0, 4], trials: [1, 2, 9], eta: ['-1.625', '0.375', '-0.5'], tau: '0.75', agq: [1, 9]}
  input: {family: binomial-cloglog, successes: [1, 0, 4], trials: [1, 2, 9], eta: ['-1.625', '0.375', '-0.5'], tau: '0.75', tau2: '0.5625'}
  facts: {symmetric: false}
  values:
    mode: '-0.2678514535659534872575802'
    mean: '-0.318524391642499272032066'
    variance: '0.1427828739934383472913599'
    laplace_variance: '0.1392550686848705565709487'
    laplace_variance_fisher: '0.1559653651404274264832443'
    log_likelihood: '-6.399254277141256712439056'
    log_likelihood_laplace: '-6.402607447554781968886802'
    log_likelihood_laplace_fisher: '-6.345944104438311163881543'
    log_likelihood_agq[1]: '-6.402607447554781968886802'
    log_likelihood_agq[9]: '-6.399256497395553411785321'
    log_likelihood_agq_fisher[1]: '-6.345944104438311163881543'
    log_likelihood_agq_fisher[9]: '-6.39925007076968805993231'
    binomial_constant: '4.836281906951477997313075'
    saturated_log_likelihood: '-1.346372282424432099459685'
- id: rows/tau=2
  kind: group
  digits: 25
  note: Catches rows that are merged by their totals, which suffice only for the logit.
  tags: [ordinary]
  given: {family: binomial-cloglog, successes: [1, 0, 4], trials: [1, 2, 9], eta: ['-1.625', '0.375', '-0.5'], tau: '2', agq: [1, 9]}
  input: {family: binomial-cloglog, successes: [1, 0, 4], trials: [1, 2, 9], eta: ['-1.625', '0.375', '-0.5'], tau: '2', tau2: '4'}
  facts: {symmetric: false}
  values:
    mode: '-0.3427884280501517477395855'
    mean: '-0.4327174180995282822068314'
    variance: '0.2052823809995217411028294'
    laplace_variance: '0.189650399158307630168305'
    laplace_variance_fisher: '0.2146031901529003146513952'
    log_likelihood: '-7.146048691137508016871947'
    log_likelihood_laplace: '-7.159039654199875316989139'
    log_likelihood_laplace_fisher: '-7.097235492789639233455292'
    log_likelihood_agq[1]: '-7.159039654199875316989139'
    log_likelihood_agq[9]: '-7.146074706645454885960289'
    log_likelihood_agq_fisher[1]: '-7.097235492789639233455292'
    log_likelihood_agq_fisher[9]: '-7.146026335491920479843351'
    binomial_constant: '4.836281906951477997313075'
    saturated_log_likelihood: '-1.346372282424432099459685'
- id: density
  kind: group
  digits: 25
  note: Catches the logit's score, y - m p, used under another link.
  tags: [ordinary]
  given: {family: binomial-cloglog, successes: [2], trials: [3], eta: ['-0.75'], tau: '1.25', at: ['-2', '0.5']}
  input: {family: binomial-cloglog, successes: [2], trials: [3], eta: ['-0.75'], tau: '1.25', tau2: '1.5625'}
  facts: {symmetric: false, skew: left}
  values:
    mode: '0.6077898137613151151733226'
    mean: '0.4730651978145175601190625'
    mean_minus_mode: '-0.13472461594679755505426'
    variance: '0.4982192743146605855941023'
    skewness: '-0.3750909235598120979995332'
    excess_kurtosis: '0.2325761204597958009542799'
    curvature: '-2.130187060332312787120681'
    third_derivative: '-1.257426533066394014786428'
    laplace_variance: '0.469442340826161204512998'
    log_likelihood: '-1.568056955190314233267638'
    log_likelihood_laplace: '-1.577829429303348569980019'
    binomial_constant: '1.098612288668109691395245'
    saturated_log_likelihood: '-0.8109302162163287639560262'
    density[-2]: '0.004594349912258390458457003'
    log_density[-2]: '-5.382928010384986048922018'
    score[-2]: '3.152825359770562719629437'
    curvature[-2]: '-0.7664936508146316429716221'
    third_derivative[-2]: '-0.1251319502564338145348055'
    density[0.5]: '0.5696556491093538745287446'
    log_density[0.5]: '-0.5627232250797510864703609'
    score[0.5]: '0.2224795266986260612909999'
    curvature[0.5]: '-1.999425441700096868313636'
    third_derivative[0.5]: '-1.16908071398219626172449'
- id: lambert
  kind: group
  digits: 25
  note: Catches the log-log link. After one failure the mode is -W(1), as after a Poisson count of 0.
  tags: [ordinary]
  given: {family: binomial-cloglog, successes: [0], trials: [1], eta: ['0'], tau: '1'}
  input: {family: binomial-cloglog, successes: [0], trials: [1], eta: ['0'], tau: '1', tau2: '1'}
  facts: {symmetric: false, skew: left}
  values:
    mode: '-0.5671432904097838729999687'
    mean: '-0.6780661146015575379710753'
    mean_minus_mode: '-0.1109228241917736649711067'
    variance: '0.6211138000639513869289598'
    skewness: '-0.2638119150070399678545671'
    excess_kurtosis: '0.02208794274931461498958772'
    curvature: '-1.567143290409783872999969'
    third_derivative: '-0.5671432904097838729999687'
    laplace_variance: '0.6381037433651107785224074'
    laplace_variance_fisher: '0.7035126574972492633407752'
    log_likelihood: '-0.9629724005003037673307576'
    log_likelihood_laplace: '-0.9525962471887579036055068'
    log_likelihood_laplace_fisher: '-0.9038037515439587303696812'
    binomial_constant: '0'
    saturated_log_likelihood: '0'
- id: other-curvature
  kind: group
  digits: 25
  note: Laplace's formula has two values here, 0.005 apart, and both are right by their own definitions.
  tags: [ordinary]
  given: {family: binomial-cloglog, successes: [7], trials: [20], eta: ['0.5'], tau: '2'}
  input: {family: binomial-cloglog, successes: [7], trials: [20], eta: ['0.5'], tau: '2', tau2: '4'}
  facts: {symmetric: false, skew: left}
  values:
    mode: '-1.296177657973306042060484'
    mean: '-1.359963725913369017496166'
    mean_minus_mode: '-0.06378606794006297543568193'
    variance: '0.142204965967640208453101'
    skewness: '-0.3504330705082186067314278'
    excess_kurtosis: '0.2435937299952463356848777'
    curvature: '-7.456565195922828045560434'
    third_derivative: '-6.973982616516115148453384'
    laplace_variance: '0.1341100055755952557811136'
    laplace_variance_fisher: '0.13533703651222685464375'
    log_likelihood: '-3.596022548209873020869646'
    log_likelihood_laplace: '-3.605739148880462973139559'
    log_likelihood_laplace_fisher: '-3.601185232054237046835048'
    binomial_constant: '11.2582912465646478439235'
    saturated_log_likelihood: '-1.69064153412800132034817'
- id: search-diverges/eta=-10/tau=5
  kind: group
  digits: 25
  note: Without a bracket Fisher scoring never settles, and from below Newton's method overshoots and crawls back.
  tags: [hard]
  given: {family: binomial-cloglog, successes: [1], trials: [2], eta: ['-10'], tau: '5'}
  input: {family: binomial-cloglog, successes: [1], trials: [2], eta: ['-10'], tau: '5', tau2: '25'}
  facts: {symmetric: false, skew: left}
  values:
    mode: '9.16230820422043919888793'
    mean: '8.423930166121971786853001'
    mean_minus_mode: '-0.7383780380984674120349293'
    variance: '2.452437450881131776980892'
    skewness: '-1.041127748624982472668311'
    excess_kurtosis: '1.758569411252973793959522'
    curvature: '-0.6580496376610160230847072'
    third_derivative: '-0.5874214157655889244194312'
    laplace_variance: '1.519642201391400745540669'
    laplace_variance_fisher: '1.366790315978657582536721'
    log_likelihood: '-3.780006786202776014651789'
    log_likelihood_laplace: '-3.864975751540073682081264'
    log_likelihood_laplace_fisher: '-3.917980630175774871852235'
    binomial_constant: '0.6931471805599453094172321'
    saturated_log_likelihood: '-0.6931471805599453094172321'
- id: search-diverges/eta=-10/tau=10
  kind: group
  digits: 25
  note: Without a bracket Fisher scoring never settles, and from below Newton's method overshoots and crawls back.
  tags: [hard]
  given: {family: binomial-cloglog, successes: [1], trials: [2], eta: ['-10'], tau: '10'}
  input: {family: binomial-cloglog, successes: [1], trials: [2], eta: ['-10'], tau: '10', tau2: '100'}
  facts: {symmetric: false, skew: left}
  values:
    mode: '9.529477860298350856070286'
    mean: '8.930079203258442423515689'
    mean_minus_mode: '-0.5993986570399084325545973'
    variance: '1.851059471275106689098813'
    skewness: '-1.098064719231566778995113'
    excess_kurtosis: '2.206028744056923437577026'
    curvature: '-0.8828116512110857559975052'
    third_derivative: '-0.8102549351317971480367876'
    laplace_variance: '1.132744451920349407593414'
    laplace_variance_fisher: '1.099508882714571305333846'
    log_likelihood: '-3.309093388394766038530814'
    log_likelihood_laplace: '-3.392500487904954553381948'
    log_likelihood_laplace_fisher: '-3.407390386315167395371875'
    binomial_constant: '0.6931471805599453094172321'
    saturated_log_likelihood: '-0.6931471805599453094172321'
- id: search-diverges/eta=-6/tau=5
  kind: group
  digits: 25
  note: Without a bracket Fisher scoring never settles, and from below Newton's method overshoots and crawls back.
  tags: [hard]
  given: {family: binomial-cloglog, successes: [1], trials: [2], eta: ['-6'], tau: '5'}
  input: {family: binomial-cloglog, successes: [1], trials: [2], eta: ['-6'], tau: '5', tau2: '25'}
  facts: {symmetric: false, skew: left}
  values:
    mode: '5.382354018910001575342378'
    mean: '4.77150585092622097370386'
    mean_minus_mode: '-0.6108481679837806016385181'
    variance: '1.927298627882753839959408'
    skewness: '-1.000881226917589715252585'
    excess_kurtosis: '1.707207336488312536822586'
    curvature: '-0.8008248922856277150950921'
    third_derivative: '-0.7137514500264379704458879'
    laplace_variance: '1.248712433433366755072837'
    laplace_variance_fisher: '1.171401552989527913210994'
    log_likelihood: '-2.723255431070483128840591'
    log_likelihood_laplace: '-2.799007956291149432194446'
    log_likelihood_laplace_fisher: '-2.83096396967299997094406'
    binomial_constant: '0.6931471805599453094172321'
    saturated_log_likelihood: '-0.6931471805599453094172321'
- id: search-diverges/eta=-6/tau=10
  kind: group
  digits: 25
  note: Without a bracket Fisher scoring never settles, and from below Newton's method overshoots and crawls back.
  tags: [hard]
  given: {family: binomial-cloglog, successes: [1], trials: [2], eta: ['-6'], tau: '10'}
  input: {family: binomial-cloglog, successes: [1], trials: [2], eta: ['-6'], tau: '10', tau2: '100'}
  facts: {symmetric: false, skew: left}
  values:
    mode: '5.573871736163458099822947'
    mean: '5.00198694808992447536544'
    mean_minus_mode: '-0.5718847880735336244575071'
    variance: '1.746199211145855714083355'
    skewness: '-1.076734123108740060487324'
    excess_kurtosis: '2.13687764188229310676261'
    curvature: '-0.9194687732230966996678463'
    third_derivative: '-0.8413490966878029830469476'
    laplace_variance: '1.087584515235476609319402'
    laplace_variance_fisher: '1.068716907118359266086281'
    log_likelihood: '-3.030438087704574744323394'
    log_likelihood_laplace: '-3.110769580991347589511131'
    log_likelihood_laplace_fisher: '-3.119519790706567613575104'
    binomial_constant: '0.6931471805599453094172321'
    saturated_log_likelihood: '-0.6931471805599453094172321'
- id: search-diverges/eta=4/tau=5
  kind: group
  digits: 25
  note: Without a bracket Fisher scoring never settles, and from below Newton's method overshoots and crawls back.
  tags: [hard]
  given: {family: binomial-cloglog, successes: [1], trials: [2], eta: ['4'], tau: '5'}
  input: {family: binomial-cloglog, successes: [1], trials: [2], eta: ['4'], tau: '5', tau2: '25'}
  facts: {symmetric: false, skew: left}
  values:
    mode: '-4.204193343983154451344496'
    mean: '-4.620261662864334161052845'
    mean_minus_mode: '-0.4160683188811797097083482'
    variance: '1.211769884975599411103'
    skewness: '-0.8795457464069649524480041'
    excess_kurtosis: '1.430994610215964994114304'
    curvature: '-1.154567856733973653123918'
    third_derivative: '-1.010862563909839807807561'
    laplace_variance: '0.8661249264541166332875865'
    laplace_variance_fisher: '0.9130521579337581171639808'
    log_likelihood: '-2.683610056820832652365991'
    log_likelihood_laplace: '-2.741264135641696391738787'
    log_likelihood_laplace_fisher: '-2.714882209638800682147058'
    binomial_constant: '0.6931471805599453094172321'
    saturated_log_likelihood: '-0.6931471805599453094172321'
- id: search-diverges/eta=4/tau=10
  kind: group
  digits: 25
  note: Without a bracket Fisher scoring never settles, and from below Newton's method overshoots and crawls back.
  tags: [hard]
  given: {family: binomial-cloglog, successes: [1], trials: [2], eta: ['4'], tau: '10'}
  input: {family: binomial-cloglog, successes: [1], trials: [2], eta: ['4'], tau: '10', tau2: '100'}
  facts: {symmetric: false, skew: left}
  values:
    mode: '-4.322435310743474847527042'
    mean: '-4.834820579011565774019112'
    mean_minus_mode: '-0.5123852682680909264920706'
    variance: '1.526773418517190925643358'
    skewness: '-1.026107663185464719364858'
    excess_kurtosis: '1.973153843565300566508562'
    curvature: '-1.010620618414372866393766'
    third_derivative: '-0.9176146838865135831426111'
    laplace_variance: '0.9894909937311231272117371'
    laplace_variance_fisher: '1.003171126144302317269988'
    log_likelihood: '-3.021897179132463011600275'
    log_likelihood_laplace: '-3.095377999827334054562133'
    log_likelihood_laplace_fisher: '-3.088512637553659900994518'
    binomial_constant: '0.6931471805599453094172321'
    saturated_log_likelihood: '-0.6931471805599453094172321'
- id: far-mode/eta=-20
  kind: group
  digits: 25
  note: From below, Newton's first step lands where exp(u) overflows. From above, it comes down by 1 a step.
  tags: [hard]
  given: {family: binomial-cloglog, successes: [300000], trials: [1000000], eta: ['-20'], tau: '10'}
  input: {family: binomial-cloglog, successes: [300000], trials: [1000000], eta: ['-20'], tau: '10', tau2: '100'}
  facts: {symmetric: false, skew: left}
  values:
    mode: '18.96906892780698805701474'
    mean: '18.96906727903311493175724'
    mean_minus_mode: '-1.648773873125257499278637e-6'
    variance: '3.368829137776140890218295e-6'
    skewness: '-0.001796602865811887188017183'
    excess_kurtosis: '6.52654010363868446080961e-6'
    curvature: '-296839.5274680830837581129'
    third_derivative: '-290558.9863076422328698412'
    laplace_variance: '3.368823581312035541083491e-6'
    laplace_variance_fisher: '3.368823220162811352092763e-6'
    log_likelihood: '-17.44855648734040985823159'
    log_likelihood_laplace: '-17.44855676519381737222496'
    log_likelihood_laplace_fisher: '-17.44855681879550277222794'
    binomial_constant: '610857.2556846419164865709'
    saturated_log_likelihood: '-7.046370251546539100021902'
- id: far-mode/eta=20
  kind: group
  digits: 25
  note: From below, Newton's first step lands where exp(u) overflows. From above, it comes down by 1 a step.
  tags: [hard]
  given: {family: binomial-cloglog, successes: [300000], trials: [1000000], eta: ['20'], tau: '10'}
  input: {family: binomial-cloglog, successes: [300000], trials: [1000000], eta: ['20'], tau: '10', tau2: '100'}
  facts: {symmetric: false, skew: left}
  values:
    mode: '-21.03092972466446812541029'
    mean: '-21.03093137343611866798923'
    mean_minus_mode: '-1.648771650542578938428428e-6'
    variance: '3.368824694227101937152669e-6'
    skewness: '-0.001796601628825956722017356'
    excess_kurtosis: '6.526531212931367410885049e-6'
    curvature: '-296839.919004863339768907'
    third_derivative: '-290559.3611328225990099812'
    laplace_variance: '3.36881913777781447215996e-6'
    laplace_variance_fisher: '3.368819538182033332478706e-6'
    log_likelihood: '-17.86092930622095135815747'
    log_likelihood_laplace: '-17.8609295840739883255383'
    log_likelihood_laplace_fisher: '-17.86092952464601390937129'
    binomial_constant: '610857.2556846419164865709'
    saturated_log_likelihood: '-7.046370251546539100021902'
- id: lower-tail
  kind: group
  digits: 25
  note: '1 - exp(-exp(eta)) is 0 in doubles, and a clamp stops the log-likelihood near -36.'
  tags: [hard]
  given: {family: binomial-cloglog, successes: [1], trials: [1], eta: ['-40'], tau: '1'}
  input: {family: binomial-cloglog, successes: [1], trials: [1], eta: ['-40'], tau: '1', tau2: '1'}
  facts: {symmetric: false, skew: left}
  values:
    mode: '0.9999999999999999942258879'
    mean: '0.9999999999999999904800986'
    mean_minus_mode: '-3.745789329924368408961882e-18'
    variance: '0.9999999999999999904800986'
    skewness: '-9.51990141643226078005216e-18'
    excess_kurtosis: '-9.519901416432259873993222e-18'
    curvature: '-1.000000000000000005774112'
    third_derivative: '-5.774112086507892915337023e-18'
    laplace_variance: '0.9999999999999999942258879'
    laplace_variance_fisher: '0.9999999999999999884517758'
    log_likelihood: '-39.5000000000000000095199'
    log_likelihood_laplace: '-39.50000000000000000866117'
    log_likelihood_laplace_fisher: '-39.50000000000000001154822'
    binomial_constant: '0'
    saturated_log_likelihood: '0'
- id: lower-tail-digits/eta=-32
  kind: group
  digits: 25
  note: '1 - exp(-exp(eta)) keeps only some of its digits.'
  tags: [hard]
  given: {family: binomial-cloglog, successes: [1], trials: [1], eta: ['-32'], tau: '0.5'}
  input: {family: binomial-cloglog, successes: [1], trials: [1], eta: ['-32'], tau: '0.5', tau2: '0.25'}
  facts: {symmetric: false, skew: left}
  values:
    mode: '0.2499999999999979673611942'
    mean: '0.2499999999999976967184816'
    mean_minus_mode: '-2.706427126321740059952545e-16'
    variance: '0.2499999999999994241796204'
    skewness: '-1.151640759202200335571459e-15'
    excess_kurtosis: '-5.758203796010857212636268e-16'
    curvature: '-4.000000000000008130555223'
    third_derivative: '-8.13055522308899003995176e-15'
    laplace_variance: '0.2499999999999994918402986'
    laplace_variance_fisher: '0.2499999999999989836805971'
    log_likelihood: '-31.87500000000000921312607'
    log_likelihood_laplace: '-31.87500000000000914687463'
    log_likelihood_laplace_fisher: '-31.87500000000001016319403'
    binomial_constant: '0'
    saturated_log_likelihood: '0'
- id: lower-tail-digits/eta=-25
  kind: group
  digits: 25
  note: '1 - exp(-exp(eta)) keeps only some of its digits.'
  tags: [hard]
  given: {family: binomial-cloglog, successes: [1], trials: [1], eta: ['-25'], tau: '0.5'}
  input: {family: binomial-cloglog, successes: [1], trials: [1], eta: ['-25'], tau: '0.5', tau2: '0.25'}
  facts: {symmetric: false, skew: left}
  values:
    mode: '0.2499999999977709408864933'
    mean: '0.2499999999974741451137404'
    mean_minus_mode: '-2.967957727528953695469519e-13'
    variance: '0.2499999999993685362784396'
    skewness: '-1.262927443107328749991943e-12'
    excess_kurtosis: '-6.314637215362909256245743e-13'
    curvature: '-4.000000000008916236454'
    third_derivative: '-8.916236453947320898623696e-12'
    laplace_variance: '0.2499999999994427352216262'
    laplace_variance_fisher: '0.2499999999988854704432582'
    log_likelihood: '-24.87500000001010341954507'
    log_likelihood_laplace: '-24.8750000000100307660108'
    log_likelihood_laplace_fisher: '-24.87500000001114529556754'
    binomial_constant: '0'
    saturated_log_likelihood: '0'
- id: upper-tail
  kind: group
  digits: 25
  note: p rounds to 1 from eta = 3.6 on, so a clamp gives -36 for the log-likelihood of a failure.
  tags: [hard]
  given: {family: binomial-cloglog, successes: [0], trials: [1], eta: ['5'], tau: '0.1'}
  input: {family: binomial-cloglog, successes: [0], trials: [1], eta: ['5'], tau: '0.1', tau2: '0.01'}
  facts: {symmetric: false, skew: left}
  values:
    mode: '-0.7213963643088260102800159'
    mean: '-0.7226129910251875394016774'
    mean_minus_mode: '-0.001216626716361529121661551'
    variance: '0.005808094749961762585409992'
    skewness: '-0.03190181320708379825115669'
    excess_kurtosis: '0.0006244605253806710344536799'
    curvature: '-172.1396364308826010280016'
    third_derivative: '-72.13963643088260102800159'
    laplace_variance: '0.005809237318806115716916508'
    laplace_variance_fisher: '0.01'
    log_likelihood: '-98.43193172108444677680694'
    log_likelihood_laplace: '-98.43184005337031326928649'
    log_likelihood_laplace_fisher: '-98.16027215278222192523327'
    binomial_constant: '0'
    saturated_log_likelihood: '0'
- id: upper-tail-digits/eta=3.375
  kind: group
  digits: 25
  note: '1 - p keeps only some of its digits.'
  tags: [hard]
  given: {family: binomial-cloglog, successes: [0], trials: [1], eta: ['3.375'], tau: '0.01'}
  input: {family: binomial-cloglog, successes: [0], trials: [1], eta: ['3.375'], tau: '0.01', tau2: '0.0001'}
  facts: {symmetric: false, skew: left}
  values:
    mode: '-0.002913925035974220867821387'
    mean: '-0.002914069890382050454620748'
    mean_minus_mode: '-1.448544078295867993617344e-7'
    variance: '0.00009970943976588273087092131'
    skewness: '-0.00002901377169739539273834311'
    excess_kurtosis: '-2.871903344236255407848741e-7'
    curvature: '-10029.13925035974220867821'
    third_derivative: '-29.13925035974220867821387'
    laplace_variance: '0.00009970945412530096246762804'
    laplace_variance_fisher: '0.00009999999999999812093799255'
    log_likelihood: '-29.18316003524942074810631'
    log_likelihood_laplace: '-29.1831599992114824245627'
    log_likelihood_laplace_fisher: '-29.18170515531860489541729'
    binomial_constant: '0'
    saturated_log_likelihood: '0'
- id: upper-tail-digits/eta=4
  kind: group
  digits: 25
  note: '1 - p keeps only some of its digits.'
  tags: [hard]
  given: {family: binomial-cloglog, successes: [0], trials: [1], eta: ['4'], tau: '0.01'}
  input: {family: binomial-cloglog, successes: [0], trials: [1], eta: ['4'], tau: '0.01', tau2: '0.0001'}
  facts: {symmetric: false, skew: left}
  values:
    mode: '-0.005430247210987936510919951'
    mean: '-0.005430515804923128823400575'
    mean_minus_mode: '-2.685939351923124806240842e-7'
    variance: '0.00009945988168563114811809451'
    skewness: '-0.00005386574126565596260316857'
    excess_kurtosis: '-5.284956257335135767011392e-7'
    curvature: '-10054.3024721098793651092'
    third_derivative: '-54.30247210987936510919951'
    laplace_variance: '0.00009945990811137309978104894'
    laplace_variance_fisher: '0.00009999999999999999999999992'
    log_likelihood: '-54.45261787857362196795745'
    log_likelihood_laplace: '-54.45261781203013677962097'
    log_likelihood_laplace_fisher: '-54.44991003374157642452519'
    binomial_constant: '0'
    saturated_log_likelihood: '0'
- id: tiny-mode/eta=3
  kind: group
  digits: 25
  note: The mode is so small that only a relative tolerance sees a wrong sign.
  tags: [hard]
  given: {family: binomial-cloglog, successes: [1], trials: [1], eta: ['3'], tau: '0.25'}
  input: {family: binomial-cloglog, successes: [1], trials: [1], eta: ['3'], tau: '0.25', tau2: '0.0625'}
  facts: {symmetric: false, skew: right}
  values:
    mode: '2.375338961837198833277058e-9'
    mean: '4.885041812942475613990298e-7'
    mean_minus_mode: '4.861288423324103625657528e-7'
    variance: '0.0624996955582978185604159'
    skewness: '0.00001135159229224550701847254'
    excess_kurtosis: '-0.00002442198402696954993442086'
    curvature: '-16.00000072535391463733131'
    third_derivative: '0.00001308040967334855854873761'
    laplace_variance: '0.0624999971665863993996525'
    laplace_variance_fisher: '0.06249999701812773374033701'
    log_likelihood: '-7.393971106598834070566288e-7'
    log_likelihood_laplace: '-2.455948797010026318061004e-8'
    log_likelihood_laplace_fisher: '-2.574715735062788285197945e-8'
    binomial_constant: '0'
    saturated_log_likelihood: '0'
- id: tiny-mode/eta=4.5
  kind: group
  digits: 25
  note: The mode is so small that only a relative tolerance sees a wrong sign.
  tags: [hard]
  given: {family: binomial-cloglog, successes: [1], trials: [1], eta: ['4.5'], tau: '0.25'}
  input: {family: binomial-cloglog, successes: [1], trials: [1], eta: ['4.5'], tau: '0.25', tau2: '0.0625'}
  facts: {symmetric: false, skew: right}
  values:
    mode: '4.531706611625776054756111e-39'
    mean: '3.215402196998746807273462e-17'
    mean_minus_mode: '3.215402196998746807273009e-17'
    variance: '0.06249999999999995574437636'
    skewness: '3.822710491879195723689377e-15'
    excess_kurtosis: '-2.021600934813283418953497e-14'
    curvature: '-16'
    third_derivative: '5.68024592456657179035395e-34'
    laplace_variance: '0.0625'
    laplace_variance_fisher: '0.0625'
    log_likelihood: '-2.292951094372581902488284e-17'
    log_likelihood_laplace: '-2.025052446402413480219688e-37'
    log_likelihood_laplace_fisher: '-2.047710979460542360493469e-37'
    binomial_constant: '0'
    saturated_log_likelihood: '0'
- id: tiny-mode-failure/eta=-40
  kind: group
  digits: 25
  note: The same in the lower tail, which is no mirror image of the upper.
  tags: [hard]
  given: {family: binomial-cloglog, successes: [0], trials: [1], eta: ['-40'], tau: '1'}
  input: {family: binomial-cloglog, successes: [0], trials: [1], eta: ['-40'], tau: '1', tau2: '1'}
  facts: {symmetric: false, skew: left}
  values:
    mode: '-4.248354255291588977280721e-18'
    mean: '-7.004352026168645136310586e-18'
    mean_minus_mode: '-2.755997770877056159029865e-18'
    variance: '0.999999999999999992995648'
    skewness: '-7.004352026168644957000404e-18'
    excess_kurtosis: '-7.004352026168644644328741e-18'
    curvature: '-1.000000000000000004248354'
    third_derivative: '-4.248354255291588977280721e-18'
    laplace_variance: '0.9999999999999999957516457'
    laplace_variance_fisher: '0.9999999999999999957516457'
    log_likelihood: '-7.004352026168645178460853e-18'
    log_likelihood_laplace: '-6.37253138293738347043321e-18'
    log_likelihood_laplace_fisher: '-6.372531382937383465921081e-18'
    binomial_constant: '0'
    saturated_log_likelihood: '0'
- id: tiny-mode-failure/eta=-25
  kind: group
  digits: 25
  note: The same in the lower tail, which is no mirror image of the upper.
  tags: [hard]
  given: {family: binomial-cloglog, successes: [0], trials: [1], eta: ['-25'], tau: '1'}
  input: {family: binomial-cloglog, successes: [0], trials: [1], eta: ['-25'], tau: '1', tau2: '1'}
  facts: {symmetric: false, skew: left}
  values:
    mode: '-1.388794386477114560986939e-11'
    mean: '-2.289734845555465342453128e-11'
    mean_minus_mode: '-9.009404590783507814661886e-12'
    variance: '0.9999999999771026515453462'
    skewness: '-2.289734845363845972532783e-11'
    excess_kurtosis: '-2.289734845029710194416937e-11'
    curvature: '-1.000000000013887943864771'
    third_derivative: '-1.388794386477114560986939e-11'
    laplace_variance: '0.9999999999861120561354217'
    laplace_variance_fisher: '0.9999999999861120561355182'
    log_likelihood: '-2.289734845600509118267783e-11'
    log_likelihood_laplace: '-2.083191579720493716100229e-11'
    log_likelihood_laplace_fisher: '-2.083191579715671841480531e-11'
    binomial_constant: '0'
    saturated_log_likelihood: '0'
- id: underflow
  kind: group
  digits: 25
  note: The likelihood is below the least double unless it is kept on the log scale.
  tags: [hard]
  given: {family: binomial-cloglog, successes: [300], trials: [1000], eta: ['2'], tau: '0.015625'}
  input: {family: binomial-cloglog, successes: [300], trials: [1000], eta: ['2'], tau: '0.015625', tau2: '0.000244140625'}
  facts: {symmetric: false, skew: left}
  values:
    mode: '-0.6518678739877697621912796'
    mean: '-0.6518951364785431033786832'
    mean_minus_mode: '-0.00002726249077334118740359902'
    variance: '0.0001456690465445637321262079'
    skewness: '-0.004517598367483581648353226'
    excess_kurtosis: '5.213646408115537050910954e-6'
    curvature: '-6864.824238864127978445241'
    third_derivative: '-2569.537524903658907509301'
    laplace_variance: '0.0001456701534088311417034445'
    laplace_variance_fisher: '0.0002263344626042674073005244'
    log_likelihood: '-2964.857172273843704473587'
    log_likelihood_laplace: '-2964.857169523775262581735'
    log_likelihood_laplace_fisher: '-2964.636835030921716914717'
    binomial_constant: '607.2714962643747649077529'
    saturated_log_likelihood: '-3.592805790518698117918049'
- id: missed-peak
  kind: group
  digits: 25
  note: The peak is narrow and far from 0, so quadrature that is not centred on it finds nothing.
  tags: [hard]
  given: {family: binomial-cloglog, successes: [9000], trials: [10000], eta: ['-5'], tau: '1'}
  input: {family: binomial-cloglog, successes: [9000], trials: [10000], eta: ['-5'], tau: '1', tau2: '1'}
  facts: {symmetric: false, skew: left}
  values:
    mode: '5.833042192090583728238895'
    mean: '5.833026370520695528144676'
    mean_minus_mode: '-0.00001582156988820009421963814'
    variance: '0.0001697634425293967187154507'
    skewness: '-0.002429031431932158304100238'
    excess_kurtosis: '0.0001290622583736333669062063'
    curvature: '-5890.9125379430222497029'
    third_derivative: '-1097.95995674006362222144'
    laplace_variance: '0.0001697529870897010664989411'
    laplace_variance_fisher: '0.0001696280635102352976717215'
    log_likelihood: '-25.67586690906396686800548'
    log_likelihood_laplace: '-25.67588206173723997982723'
    log_likelihood_laplace_fisher: '-25.67625015413629109330755'
    binomial_constant: '3246.509513740359086498649'
    saturated_log_likelihood: '-4.320220174123308566851724'
- id: few-nodes/successes=0/tau=8
  kind: group
  digits: 25
  note: Even 25 adaptive points miss the long side of this density.
  tags: [hard]
  given: {family: binomial-cloglog, successes: [0], trials: [5], eta: ['0'], tau: '8', agq: [5, 25]}
  input: {family: binomial-cloglog, successes: [0], trials: [5], eta: ['0'], tau: '8', tau2: '64'}
  facts: {symmetric: false}
  values:
    mode: '-4.30787601669641050595787'
    mean: '-7.72032883913728750711946'
    variance: '20.7426341239051709429472'
    laplace_variance: '12.05755368035766737111516'
    laplace_variance_fisher: '12.12363565492050767447019'
    log_likelihood: '-0.9317353844732211253457474'
    log_likelihood_laplace: '-1.046889221443900894382709'
    log_likelihood_laplace_fisher: '-1.04415643034128729447987'
    log_likelihood_agq[5]: '-0.9813242267467658061311565'
    log_likelihood_agq[25]: '-0.9293869566580184998697901'
    log_likelihood_agq_fisher[5]: '-0.9801998700530309568012381'
    log_likelihood_agq_fisher[25]: '-0.9292548203459362389647392'
    binomial_constant: '0'
    saturated_log_likelihood: '0'
- id: few-nodes/successes=0/tau=30
  kind: group
  digits: 25
  note: Even 25 adaptive points miss the long side of this density.
  tags: [hard]
  given: {family: binomial-cloglog, successes: [0], trials: [5], eta: ['0'], tau: '30', agq: [5, 25]}
  input: {family: binomial-cloglog, successes: [0], trials: [5], eta: ['0'], tau: '30', tau2: '900'}
  facts: {symmetric: false}
  values:
    mode: '-6.534705408703183380310763'
    mean: '-25.32111780717550331304781'
    variance: '314.0752893997902102993822'
    laplace_variance: '119.447271151494323174313'
    laplace_variance_fisher: '119.5225179196442577298457'
    log_likelihood: '-0.7529402290175074176925167'
    log_likelihood_laplace: '-1.040744192793287501801781'
    log_likelihood_laplace_fisher: '-1.040429312946218536037505'
    log_likelihood_agq[5]: '-0.7857792234018427536530964'
    log_likelihood_agq[25]: '-0.7816134753219926084303625'
    log_likelihood_agq_fisher[5]: '-0.7856021344910243868698928'
    log_likelihood_agq_fisher[25]: '-0.7815858051436313657273977'
    binomial_constant: '0'
    saturated_log_likelihood: '0'
- id: few-nodes/successes=5/tau=8
  kind: group
  digits: 25
  note: Even 25 adaptive points miss the long side of this density.
  tags: [hard]
  given: {family: binomial-cloglog, successes: [5], trials: [5], eta: ['0'], tau: '8', agq: [5, 25]}
  input: {family: binomial-cloglog, successes: [5], trials: [5], eta: ['0'], tau: '8', tau2: '64'}
  facts: {symmetric: false}
  values:
    mode: '1.953459241899614211807565'
    mean: '6.81275915868824526974507'
    variance: '22.26983849256159410812514'
    laplace_variance: '4.985860800691310228211351'
    laplace_variance_fisher: '4.330810816568592568641944'
    log_likelihood: '-0.7642228490827381084642661'
    log_likelihood_laplace: '-1.310276767078947735849046'
    log_likelihood_laplace_fisher: '-1.3807024103972433713328'
    log_likelihood_agq[5]: '-0.9667363196499833332011714'
    log_likelihood_agq[25]: '-0.7714394849469310019003202'
    log_likelihood_agq_fisher[5]: '-1.014906076543626367909478'
    log_likelihood_agq_fisher[25]: '-0.773231052869514307159755'
    binomial_constant: '0'
    saturated_log_likelihood: '0'
- id: few-nodes/successes=5/tau=30
  kind: group
  digits: 25
  note: Even 25 adaptive points miss the long side of this density.
  tags: [hard]
  given: {family: binomial-cloglog, successes: [5], trials: [5], eta: ['0'], tau: '30', agq: [5, 25]}
  input: {family: binomial-cloglog, successes: [5], trials: [5], eta: ['0'], tau: '30', tau2: '900'}
  facts: {symmetric: false}
  values:
    mode: '2.289827588535340471007592'
    mean: '24.37371279222053044527566'
    variance: '322.7393606831667847904616'
    laplace_variance: '42.21518238142381565452903'
    laplace_variance_fisher: '38.12265974963164051770778'
    log_likelihood: '-0.711669152503516247985956'
    log_likelihood_laplace: '-1.53297805294233709948627'
    log_likelihood_laplace_fisher: '-1.583963592434268040317785'
    log_likelihood_agq[5]: '-1.075563008851666540762132'
    log_likelihood_agq[25]: '-0.7357576339200015136169835'
    log_likelihood_agq_fisher[5]: '-1.117813306636064195126628'
    log_likelihood_agq_fisher[25]: '-0.7487636310427442320712219'
    binomial_constant: '0'
    saturated_log_likelihood: '0'
- id: point-mass
  kind: group
  digits: 25
  note: Catches a division by tau.
  tags: [hard]
  given: {family: binomial-cloglog, successes: [2], trials: [5], eta: ['-1'], tau: '0'}
  input: {family: binomial-cloglog, successes: [2], trials: [5], eta: ['-1'], tau: '0', tau2: '0'}
  facts: {symmetric: true, symmetry_point: '0'}
  values:
    mode: '0'
    mean: '0'
    mean_minus_mode: '0'
    variance: '0'
    laplace_variance: '0'
    log_likelihood: '-1.157667423361716965602202'
    log_likelihood_laplace: '-1.157667423361716965602202'
    binomial_constant: '2.302585092994045684017991'
    saturated_log_likelihood: '-1.062473242052236495965605'
- id: largest-eta/successes=0/eta=-50
  kind: group
  digits: 25
  note: exp(-exp(eta)) is far below any double, so a ratio with it is 0/0.
  tags: [extreme]
  given: {family: binomial-cloglog, successes: [0], trials: [1], eta: ['-50'], tau: '1'}
  input: {family: binomial-cloglog, successes: [0], trials: [1], eta: ['-50'], tau: '1', tau2: '1'}
  facts: {symmetric: false, skew: left}
  values:
    mode: '-1.928749847963917783016971e-22'
    mean: '-3.179970900197749498179795e-22'
    mean_minus_mode: '-1.251221052233831715162824e-22'
    variance: '0.999999999999999999999682'
    skewness: '-3.179970900197749498176099e-22'
    excess_kurtosis: '-3.179970900197749498169655e-22'
    curvature: '-1.000000000000000000000193'
    third_derivative: '-1.928749847963917783016971e-22'
    laplace_variance: '0.9999999999999999999998071'
    laplace_variance_fisher: '0.9999999999999999999998071'
    log_likelihood: '-3.179970900197749498180664e-22'
    log_likelihood_laplace: '-2.893124771945876674525549e-22'
    log_likelihood_laplace_fisher: '-2.893124771945876674525456e-22'
    binomial_constant: '0'
    saturated_log_likelihood: '0'
- id: largest-eta/successes=0/eta=50
  kind: group
  digits: 25
  note: exp(-exp(eta)) is far below any double, so a ratio with it is 0/0.
  tags: [extreme]
  given: {family: binomial-cloglog, successes: [0], trials: [1], eta: ['50'], tau: '1'}
  input: {family: binomial-cloglog, successes: [0], trials: [1], eta: ['50'], tau: '1', tau2: '1'}
  facts: {symmetric: false, skew: left}
  values:
    mode: '-46.16771916549208967035813'
    mean: '-46.17812617385521817833239'
    mean_minus_mode: '-0.01040700836312850797426031'
    variance: '0.02141276190668963398770516'
    skewness: '-0.1431278240741566911252744'
    excess_kurtosis: '0.04050311336445953762161817'
    curvature: '-47.16771916549208967035813'
    third_derivative: '-46.16771916549208967035813'
    laplace_variance: '0.02120094033996878416278669'
    laplace_variance_fisher: '0.9999999999999999810202205'
    log_likelihood: '-1113.822083988412849454541'
    log_likelihood_laplace: '-1113.823720508679370248252'
    log_likelihood_laplace_fisher: '-1111.89686563736489599756'
    binomial_constant: '0'
    saturated_log_likelihood: '0'
- id: largest-eta/successes=1/eta=-50
  kind: group
  digits: 25
  note: exp(-exp(eta)) is far below any double, so a ratio with it is 0/0.
  tags: [extreme]
  given: {family: binomial-cloglog, successes: [1], trials: [1], eta: ['-50'], tau: '1'}
  input: {family: binomial-cloglog, successes: [1], trials: [1], eta: ['-50'], tau: '1', tau2: '1'}
  facts: {symmetric: false, skew: left}
  values:
    mode: '0.9999999999999999999997379'
    mean: '0.9999999999999999999995678'
    mean_minus_mode: '-1.700585724836315310271671e-22'
    variance: '0.9999999999999999999995678'
    skewness: '-4.322028556518047278844753e-22'
    excess_kurtosis: '-4.322028556518047278826078e-22'
    curvature: '-1.000000000000000000000262'
    third_derivative: '-2.621442831681731968584299e-22'
    laplace_variance: '0.9999999999999999999997379'
    laplace_variance_fisher: '0.9999999999999999999994757'
    log_likelihood: '-49.50000000000000000000043'
    log_likelihood_laplace: '-49.50000000000000000000039'
    log_likelihood_laplace_fisher: '-49.50000000000000000000052'
    binomial_constant: '0'
    saturated_log_likelihood: '0'
- id: largest-eta/successes=1/eta=50
  kind: group
  digits: 25
  note: exp(-exp(eta)) is far below any double, so a ratio with it is 0/0.
  tags: [extreme]
  given: {family: binomial-cloglog, successes: [1], trials: [1], eta: ['50'], tau: '1'}
  input: {family: binomial-cloglog, successes: [1], trials: [1], eta: ['50'], tau: '1', tau2: '1'}
  facts: {symmetric: false}
  values:
    mode: '0'
    mean: '0'
    mean_minus_mode: '0'
    variance: '1'
    skewness: '0'
    excess_kurtosis: '0'
    curvature: '-1'
    third_derivative: '0'
    laplace_variance: '1'
    laplace_variance_fisher: '1'
    log_likelihood: '0'
    log_likelihood_laplace: '0'
    log_likelihood_laplace_fisher: '0'
    binomial_constant: '0'
    saturated_log_likelihood: '0'
  negligible: [mode, mean, mean_minus_mode, skewness, excess_kurtosis, third_derivative, log_likelihood, log_likelihood_laplace, log_likelihood_laplace_fisher]
- id: tau-limits/tau=1e-12
  kind: group
  digits: 25
  note: Catches a grid whose step or width ignores tau.
  tags: [extreme]
  given: {family: binomial-cloglog, successes: [2], trials: [2], eta: ['-1'], tau: '1e-12'}
  input: {family: binomial-cloglog, successes: [2], trials: [2], eta: ['-1'], tau: '1e-12', tau2: '1e-24'}
  facts: {symmetric: false, skew: left}
  values:
    mode: '1.654625725979160313537048e-24'
    mean: '1.654625725979160313537048e-24'
    mean_minus_mode: '-1.392320404639596950980002e-49'
    variance: '9.999999999999999999999997e-25'
    skewness: '-2.784640809279193901960005e-37'
    excess_kurtosis: '-1.906533817958767594011856e-49'
    curvature: '-1e24'
    third_derivative: '-0.2784640809279193901960006'
    laplace_variance: '9.999999999999999999999997e-25'
    laplace_variance_fisher: '9.999999999999999999999994e-25'
    log_likelihood: '-2.356614192841435684833621'
    log_likelihood_laplace: '-2.356614192841435684833621'
    log_likelihood_laplace_fisher: '-2.356614192841435684833621'
    binomial_constant: '0'
    saturated_log_likelihood: '0'
- id: tau-limits/tau=1000
  kind: group
  digits: 25
  note: Catches a grid whose step or width ignores tau.
  tags: [extreme]
  given: {family: binomial-cloglog, successes: [2], trials: [2], eta: ['-1'], tau: '1000'}
  input: {family: binomial-cloglog, successes: [2], trials: [2], eta: ['-1'], tau: '1000', tau2: '1000000'}
  facts: {symmetric: false, skew: right}
  values:
    mode: '3.769536724111442897630352'
    mean: '798.5948472596436081459726'
    mean_minus_mode: '794.8253105355321652483422'
    variance: '363137.4466411570443223197'
    skewness: '0.995683706274701427433501'
    excess_kurtosis: '0.8703755390961990725378847'
    curvature: '-0.00005735926467300664276452424'
    third_derivative: '0.0007825124498107630645370166'
    laplace_variance: '17433.97523836461455970538'
    laplace_variance_fisher: '16358.90273275175642181368'
    log_likelihood: '-0.6940379612792314926129348'
    log_likelihood_laplace: '-2.024674529370196530638762'
    log_likelihood_laplace_fisher: '-2.056498851110743436622225'
    binomial_constant: '0'
    saturated_log_likelihood: '0'
- id: most-trials
  kind: group
  digits: 25
  note: Catches 1 - p formed by subtraction, whose rounding the trials multiply.
  tags: [extreme]
  given: {family: binomial-cloglog, successes: [3], trials: [1000000000], eta: ['-20'], tau: '1'}
  input: {family: binomial-cloglog, successes: [3], trials: [1000000000], eta: ['-20'], tau: '1', tau2: '1'}
  facts: {symmetric: false, skew: left}
  values:
    mode: '0.2780739140847371549674996'
    mean: '0.1813708507986762101952097'
    mean_minus_mode: '-0.09670306328606094477228983'
    variance: '0.2797983367370812966108121'
    skewness: '-0.3606301161997985844930799'
    excess_kurtosis: '0.1993670795119615849622595'
    curvature: '-3.72192608591526284318028'
    third_derivative: '-2.721926085915262839475839'
    laplace_variance: '0.2686780921803526158555503'
    laplace_variance_fisher: '0.2686780921530332198142092'
    log_likelihood: '-2.200534041057187474791681'
    log_likelihood_laplace: '-2.205449505558063706326794'
    log_likelihood_laplace_fisher: '-2.205449505608904092718237'
    binomial_constant: '60.37803803861117846517329'
    saturated_log_likelihood: '-1.495922601723725924626742'
- id: marginal/eta=-4/tau=0.25
  kind: marginal
  digits: 25
  note: Catches the median given as the mean, and the logit's Taylor terms.
  tags: [ordinary]
  given: {family: binomial-cloglog, eta: '-4', tau: '0.25', beta1: '1', orders: [4]}
  input: {family: binomial-cloglog, eta: '-4', tau: '0.25', tau2: '0.0625', beta1: '1'}
  facts: {}
  values:
    marginal_probability: '0.01870832413168919305006475'
    marginal_logit: '-3.969358805090603860458781'
    shift: '0.03064119490939613954121861'
    slope_factor: '0.9993917661020090842964408'
    slope: '0.9993917661020090842964408'
    conditional_probability: '0.01814892693833351707992415'
    probability_variance: '0.00002209492277635899117296787'
    taylor_probability: '0.01870060991819400069795881'
    taylor_shift: '0.03067763628472705686582131'
    taylor_logit: '-3.969322363715272943134179'
    taylor_slope_factor: '0.9994276362847270568658213'
    taylor_slope: '0.9994276362847270568658213'
    taylor_probability_error: '-7.714213495192352105935527e-6'
    taylor_shift_error: '0.00003644137533091732460270394'
    taylor_logit_error: '0.00003644137533091732460270394'
    taylor_slope_factor_error: '0.00003587018271797256938047794'
    taylor_slope_error: '0.00003587018271797256938047794'
    taylor_probability[4]: '0.01870828262084274963255692'
- id: marginal/eta=-4/tau=1
  kind: marginal
  digits: 25
  note: Catches the median given as the mean, and the logit's Taylor terms.
  tags: [ordinary]
  given: {family: binomial-cloglog, eta: '-4', tau: '1', beta1: '1', orders: [4]}
  input: {family: binomial-cloglog, eta: '-4', tau: '1', tau2: '1', beta1: '1'}
  facts: {}
  values:
    marginal_probability: '0.0290391898232100586408402'
    marginal_logit: '-3.52441058658467080565715'
    shift: '0.4755894134153291943428504'
    slope_factor: '0.9769285092073969482903108'
    slope: '0.9769285092073969482903108'
    conditional_probability: '0.01814892693833351707992415'
    probability_variance: '0.001209832615370634672837213'
    taylor_probability: '0.02697585461610125496847867'
    taylor_shift: '0.490842180555632909853141'
    taylor_logit: '-3.509157819444367090146859'
    taylor_slope_factor: '0.990842180555632909853141'
    taylor_slope: '0.990842180555632909853141'
    taylor_probability_error: '-0.002063335207108803672361528'
    taylor_shift_error: '0.01525276714030371551029061'
    taylor_logit_error: '0.01525276714030371551029061'
    taylor_slope_factor_error: '0.01391367134823596156283021'
    taylor_slope_error: '0.01391367134823596156283021'
    taylor_probability[4]: '0.02894006649418098222559409'
- id: marginal/eta=-4/tau=3
  kind: marginal
  digits: 25
  note: Catches the median given as the mean, and the logit's Taylor terms.
  tags: [ordinary]
  given: {family: binomial-cloglog, eta: '-4', tau: '3', beta1: '1', orders: [4]}
  input: {family: binomial-cloglog, eta: '-4', tau: '3', tau2: '9', beta1: '1'}
  facts: {}
  values:
    marginal_probability: '0.1462947904032284313303192'
    marginal_logit: '-1.844089094460587224929869'
    shift: '2.155910905539412775070131'
    slope_factor: '0.5096285782698231505628338'
    slope: '0.5096285782698231505628338'
    conditional_probability: '0.01814892693833351707992415'
    probability_variance: '0.07178145099894437000326107'
    taylor_probability: '0.09759127603824315807691483'
    taylor_shift: '4.417579625000696188678269'
    taylor_logit: '0.4175796250006961886782689'
    taylor_slope_factor: '0.9175796250006961886782689'
    taylor_slope: '0.9175796250006961886782689'
    taylor_probability_error: '-0.04870351436498527325340434'
    taylor_shift_error: '2.261668719461283413608138'
    taylor_logit_error: '2.261668719461283413608138'
    taylor_slope_factor_error: '0.4079510467308730381154351'
    taylor_slope_error: '0.4079510467308730381154351'
    taylor_probability[4]: '0.2566924381627010659032639'
- id: marginal/eta=-1/tau=0.25
  kind: marginal
  digits: 25
  note: Catches the median given as the mean, and the logit's Taylor terms.
  tags: [ordinary]
  given: {family: binomial-cloglog, eta: '-1', tau: '0.25', beta1: '1', orders: [4]}
  input: {family: binomial-cloglog, eta: '-1', tau: '0.25', tau2: '0.0625', beta1: '1'}
  facts: {}
  values:
    marginal_probability: '0.3127271554277442515615575'
    marginal_logit: '-0.9807654898899002721085662'
    shift: '0.01923451011009972789143378'
    slope_factor: '0.9882019721752193984822088'
    slope: '0.9882019721752193984822088'
    conditional_probability: '0.307799372444653646134578'
    probability_variance: '0.004101173489038620119506191'
    taylor_probability: '0.3128295978214292287920588'
    taylor_shift: '0.01975376746339242745013988'
    taylor_logit: '-0.9802462325366075725498601'
    taylor_slope_factor: '0.9885037674633924274501399'
    taylor_slope: '0.9885037674633924274501399'
    taylor_probability_error: '0.0001024423936849772305013269'
    taylor_shift_error: '0.0005192573532926995587061039'
    taylor_logit_error: '0.0005192573532926995587061039'
    taylor_slope_factor_error: '0.0003017952881730289679311086'
    taylor_slope_error: '0.0003017952881730289679311086'
    taylor_probability[4]: '0.3127285186940921363914048'
- id: marginal/eta=-1/tau=1
  kind: marginal
  digits: 25
  note: Catches the median given as the mean, and the logit's Taylor terms.
  tags: [ordinary]
  given: {family: binomial-cloglog, eta: '-1', tau: '1', beta1: '1', orders: [4]}
  input: {family: binomial-cloglog, eta: '-1', tau: '1', tau2: '1', beta1: '1'}
  facts: {}
  values:
    marginal_probability: '0.3640781872718588837740053'
    marginal_logit: '-0.7925705578198613940625338'
    shift: '0.2074294421801386059374662'
    slope_factor: '0.8043488720018107633565906'
    slope: '0.8043488720018107633565906'
    conditional_probability: '0.307799372444653646134578'
    probability_variance: '0.05763636736293379763359621'
    taylor_probability: '0.3882829784730629686542707'
    taylor_shift: '0.3160602794142788392022381'
    taylor_logit: '-0.6839397205857211607977619'
    taylor_slope_factor: '0.8160602794142788392022381'
    taylor_slope: '0.8160602794142788392022381'
    taylor_probability_error: '0.02420479120120408488026543'
    taylor_shift_error: '0.1086308372341402332647719'
    taylor_logit_error: '0.1086308372341402332647719'
    taylor_slope_factor_error: '0.01171140741246807584564756'
    taylor_slope_error: '0.01171140741246807584564756'
    taylor_probability[4]: '0.3624067218747673140868569'
- id: marginal/eta=-1/tau=3
  kind: marginal
  digits: 25
  note: Catches the median given as the mean, and the logit's Taylor terms.
  tags: [ordinary]
  given: {family: binomial-cloglog, eta: '-1', tau: '3', beta1: '1', orders: [4]}
  input: {family: binomial-cloglog, eta: '-1', tau: '3', tau2: '9', beta1: '1'}
  facts: {}
  values:
    marginal_probability: '0.4441075263314712048663013'
    marginal_logit: '-0.5324231875987515326743595'
    shift: '0.4675768124012484673256405'
    slope_factor: '0.3719039101671719676695852'
    slope: '0.3719039101671719676695852'
    conditional_probability: '0.307799372444653646134578'
    probability_variance: '0.1619272667328707093565204'
    taylor_probability: '1.032151826700337548811812'
    taylor_shift: '2.844542514728509552820143'
    taylor_logit: '1.844542514728509552820143'
    taylor_slope_factor: '-0.655457485271490447179857'
    taylor_slope: '-0.655457485271490447179857'
    taylor_probability_error: '0.588044300368866343945511'
    taylor_shift_error: '2.376965702327261085494503'
    taylor_logit_error: '2.376965702327261085494503'
    taylor_slope_factor_error: '-1.027361395438662414849442'
    taylor_slope_error: '-1.027361395438662414849442'
    taylor_probability[4]: '-1.063824957761610471148707'
- id: marginal/eta=0/tau=0.25
  kind: marginal
  digits: 25
  note: Catches the median given as the mean, and the logit's Taylor terms.
  tags: [ordinary]
  given: {family: binomial-cloglog, eta: '0', tau: '0.25', beta1: '1', orders: [4]}
  input: {family: binomial-cloglog, eta: '0', tau: '0.25', tau2: '0.0625', beta1: '1'}
  facts: {}
  values:
    marginal_probability: '0.6319570098650506901116952'
    marginal_logit: '-0.000444572190207266230710872'
    shift: '-0.000444572190207266230710872'
    slope_factor: '0.9697624204703457452033545'
    slope: '0.9697624204703457452033545'
    conditional_probability: '0.6321205588285576784044762'
    probability_variance: '0.007959716319305216545237042'
    taylor_probability: '0.6321205588285576784044762'
    taylor_shift: '0'
    taylor_logit: '0'
    taylor_slope_factor: '0.96875'
    taylor_slope: '0.96875'
    taylor_probability_error: '0.0001635489635069882927809859'
    taylor_shift_error: '0.000444572190207266230710872'
    taylor_logit_error: '0.000444572190207266230710872'
    taylor_slope_factor_error: '-0.001012420470345745203354543'
    taylor_slope_error: '-0.001012420470345745203354543'
    taylor_probability[4]: '0.6319409301951731850833847'
- id: marginal/eta=0/tau=1
  kind: marginal
  digits: 25
  note: Catches the median given as the mean, and the logit's Taylor terms.
  tags: [ordinary]
  given: {family: binomial-cloglog, eta: '0', tau: '1', beta1: '1', orders: [4]}
  input: {family: binomial-cloglog, eta: '0', tau: '1', tau2: '1', beta1: '1'}
  facts: {}
  values:
    marginal_probability: '0.6182435352445166631037359'
    marginal_logit: '-0.03773052751132558670427324'
    shift: '-0.03773052751132558670427324'
    slope_factor: '0.7041386796228783959254117'
    slope: '0.7041386796228783959254117'
    conditional_probability: '0.6321205588285576784044762'
    probability_variance: '0.07057076860035771794077581'
    taylor_probability: '0.6321205588285576784044762'
    taylor_shift: '0'
    taylor_logit: '0'
    taylor_slope_factor: '0.5'
    taylor_slope: '0.5'
    taylor_probability_error: '0.01387702358404101530074028'
    taylor_shift_error: '0.03773052751132558670427324'
    taylor_logit_error: '0.03773052751132558670427324'
    taylor_slope_factor_error: '-0.2041386796228783959254117'
    taylor_slope_error: '-0.2041386796228783959254117'
    taylor_probability[4]: '0.5861356286821273882050358'
- id: marginal/eta=0/tau=3
  kind: marginal
  digits: 25
  note: Catches the median given as the mean, and the logit's Taylor terms.
  tags: [ordinary]
  given: {family: binomial-cloglog, eta: '0', tau: '3', beta1: '1', orders: [4]}
  input: {family: binomial-cloglog, eta: '0', tau: '3', tau2: '9', beta1: '1'}
  facts: {}
  values:
    marginal_probability: '0.5665794099195586433839606'
    marginal_logit: '-0.179070826849916130586294'
    shift: '-0.179070826849916130586294'
    slope_factor: '0.335581249251744007741392'
    slope: '0.335581249251744007741392'
    conditional_probability: '0.6321205588285576784044762'
    probability_variance: '0.1632520125502819629949532'
    taylor_probability: '0.6321205588285576784044762'
    taylor_shift: '0'
    taylor_logit: '0'
    taylor_slope_factor: '-3.5'
    taylor_slope: '-3.5'
    taylor_probability_error: '0.06554114890899903502051562'
    taylor_shift_error: '0.179070826849916130586294'
    taylor_logit_error: '0.179070826849916130586294'
    taylor_slope_factor_error: '-3.835581249251744007741392'
    taylor_slope_error: '-3.835581249251744007741392'
    taylor_probability[4]: '-3.092658783032295827750202'
- id: marginal/eta=1.25/tau=0.25
  kind: marginal
  digits: 25
  note: Catches the median given as the mean, and the logit's Taylor terms.
  tags: [ordinary]
  given: {family: binomial-cloglog, eta: '1.25', tau: '0.25', beta1: '1', orders: [4]}
  input: {family: binomial-cloglog, eta: '1.25', tau: '0.25', tau2: '0.0625', beta1: '1'}
  facts: {}
  values:
    marginal_probability: '0.9615674516158446590970379'
    marginal_logit: '1.181374545548462792466912'
    shift: '-0.06862545445153720753308819'
    slope_factor: '0.9129856927034698261975507'
    slope: '0.9129856927034698261975507'
    conditional_probability: '0.9695095865369377865569946'
    probability_variance: '0.0009358876435595663654399087'
    taylor_probability: '0.9612274841003062745724792'
    taylor_shift: '-0.07782321742068254300407956'
    taylor_logit: '1.17217678257931745699592'
    taylor_slope_factor: '0.8909267825793174569959204'
    taylor_slope: '0.8909267825793174569959204'
    taylor_probability_error: '-0.0003399675155383845245586847'
    taylor_shift_error: '-0.009197762969145335470991369'
    taylor_logit_error: '-0.009197762969145335470991369'
    taylor_slope_factor_error: '-0.02205891012415236920163026'
    taylor_slope_error: '-0.02205891012415236920163026'
    taylor_probability[4]: '0.9615985830733846298806691'
- id: marginal/eta=1.25/tau=1
  kind: marginal
  digits: 25
  note: Catches the median given as the mean, and the logit's Taylor terms.
  tags: [ordinary]
  given: {family: binomial-cloglog, eta: '1.25', tau: '1', beta1: '1', orders: [4]}
  input: {family: binomial-cloglog, eta: '1.25', tau: '1', tau2: '1', beta1: '1'}
  facts: {}
  values:
    marginal_probability: '0.8831938443352542176597259'
    marginal_logit: '0.7641830671078961242673391'
    shift: '-0.4858169328921038757326609'
    slope_factor: '0.5811639234238221433341013'
    slope: '0.5811639234238221433341013'
    conditional_probability: '0.9695095865369377865569946'
    probability_variance: '0.02943625180878166450012653'
    taylor_probability: '0.8369959475508335948047489'
    taylor_shift: '-1.245171478730920688065273'
    taylor_logit: '0.004828521269079311934726985'
    taylor_slope_factor: '-0.745171478730920688065273'
    taylor_slope: '-0.745171478730920688065273'
    taylor_probability_error: '-0.04619789678442062285497708'
    taylor_shift_error: '-0.7593545458388168123326122'
    taylor_logit_error: '-0.7593545458388168123326122'
    taylor_slope_factor_error: '-1.326335402154742831399374'
    taylor_slope_error: '-1.326335402154742831399374'
    taylor_probability[4]: '0.9319972846588925537013579'
- id: marginal/eta=1.25/tau=3
  kind: marginal
  digits: 25
  note: Catches the median given as the mean, and the logit's Taylor terms.
  tags: [ordinary]
  given: {family: binomial-cloglog, eta: '1.25', tau: '3', beta1: '1', orders: [4]}
  input: {family: binomial-cloglog, eta: '1.25', tau: '3', tau2: '9', beta1: '1'}
  facts: {}
  values:
    marginal_probability: '0.7106689505969424653412022'
    marginal_logit: '0.2152595515335310325969954'
    shift: '-1.034740448466468967403005'
    slope_factor: '0.2964502502980756437504471'
    slope: '0.2964502502980756437504471'
    conditional_probability: '0.9695095865369377865569946'
    probability_variance: '0.1365477179940450884364357'
    taylor_probability: '-0.2231131643379999392132168'
    taylor_shift: '-11.20654330857828619258746'
    taylor_logit: '-9.956543308578286192587457'
    taylor_slope_factor: '-14.70654330857828619258746'
    taylor_slope: '-14.70654330857828619258746'
    taylor_probability_error: '-0.933782114934942404554419'
    taylor_shift_error: '-10.17180286011181722518445'
    taylor_logit_error: '-10.17180286011181722518445'
    taylor_slope_factor_error: '-15.0029935588763618363379'
    taylor_slope_error: '-15.0029935588763618363379'
    taylor_probability[4]: '7.47199514141477573141212'
- id: marginal-probability
  kind: marginal
  digits: 25
  note: Catches a probability that is turned into eta by another link.
  tags: [ordinary]
  given: {family: binomial-cloglog, probability: '0.5', tau2: '0.5', beta1: '2'}
  input: {family: binomial-cloglog, eta: '-0.3665129205816643270124392', tau: '0.7071067811865475244008444', tau2: '0.5', beta1: '2'}
  facts: {}
  values:
    marginal_probability: '0.5163206511361160874834179'
    marginal_logit: '-0.3197465619881403289170698'
    shift: '0.04676635859352399809536938'
    slope_factor: '0.846606094975572296595859'
    slope: '1.693212189951144593191718'
    conditional_probability: '0.5'
    probability_variance: '0.04508877280798580580429683'
    taylor_probability: '0.5265867708302179855937662'
    taylor_shift: '0.07671320486001367264569197'
    taylor_logit: '-0.2897997157216506543667472'
    taylor_slope_factor: '0.826713204860013672645692'
    taylor_slope: '1.653426409720027345291384'
    taylor_probability_error: '0.01026611969410189811034827'
    taylor_shift_error: '0.02994684626648967455032259'
    taylor_logit_error: '0.02994684626648967455032259'
    taylor_slope_factor_error: '-0.01989289011555862395016708'
    taylor_slope_error: '-0.03978578023111724790033416'
- id: marginal-lower-tail
  kind: marginal
  digits: 25
  note: 'Catches 1 - exp(-exp(u)) formed by subtraction. The shift tends to tau^2/2, as for Poisson.'
  tags: [hard]
  given: {family: binomial-cloglog, eta: '-40', tau: '1', beta1: '1'}
  input: {family: binomial-cloglog, eta: '-40', tau: '1', tau2: '1', beta1: '1'}
  facts: {}
  values:
    marginal_probability: '7.004352026168645153930379e-18'
    marginal_logit: '-39.50000000000000000601773'
    shift: '0.4999999999999999939822746'
    slope_factor: '0.9999999999999999939822746'
    slope: '0.9999999999999999939822746'
    conditional_probability: '4.248354255291588986304978e-18'
    probability_variance: '8.430053424373332251586146e-35'
    taylor_probability: '6.372531382937383465921081e-18'
    taylor_shift: '0.4999999999999999978758229'
    taylor_logit: '-39.50000000000000000212418'
    taylor_slope_factor: '0.9999999999999999978758229'
    taylor_slope: '0.9999999999999999978758229'
    taylor_probability_error: '-6.31820643231261688009298e-19'
    taylor_shift_error: '3.893548275702144391710088e-18'
    taylor_logit_error: '3.893548275702144391710088e-18'
    taylor_slope_factor_error: '3.893548275702144295907778e-18'
    taylor_slope_error: '3.893548275702144295907778e-18'
- id: marginal-upper-tail/tau=0.25
  kind: marginal
  digits: 25
  note: The mean rounds to 1, so its link must come from the mean of 1 - p.
  tags: [hard]
  given: {family: binomial-cloglog, eta: '5', tau: '0.25', beta1: '1'}
  input: {family: binomial-cloglog, eta: '5', tau: '0.25', tau2: '0.0625', beta1: '1'}
  facts: {}
  values:
    marginal_probability: '0.9999999999999999999999069'
    marginal_logit: '3.926492095420139941243723'
    shift: '-1.073507904579860058756277'
    slope_factor: '0.5378409623372275130218319'
    slope: '0.5378409623372275130218319'
    conditional_probability: '1'
    probability_variance: '4.727721380896308275810577e-32'
    taylor_probability: '1'
    taylor_shift: '-4.606661221955518856909862'
    taylor_logit: '0.3933387780444811430901381'
    taylor_slope_factor: '-3.637911221955518856909862'
    taylor_slope: '-3.637911221955518856909862'
    taylor_probability_error: '9.306782546999973151504591e-23'
    taylor_shift_error: '-3.533153317375658798153585'
    taylor_logit_error: '-3.533153317375658798153585'
    taylor_slope_factor_error: '-4.175752184292746369931694'
    taylor_slope_error: '-4.175752184292746369931694'
- id: marginal-upper-tail/tau=1
  kind: marginal
  digits: 25
  note: The mean rounds to 1, so its link must come from the mean of 1 - p.
  tags: [hard]
  given: {family: binomial-cloglog, eta: '5', tau: '1', beta1: '1'}
  input: {family: binomial-cloglog, eta: '5', tau: '1', tau2: '1', beta1: '1'}
  facts: {}
  values:
    marginal_probability: '0.9999873911745127565246108'
    marginal_logit: '2.423129960497286870836953'
    shift: '-2.576870039502713129163047'
    slope_factor: '0.3347844264182702271085493'
    slope: '0.3347844264182702271085493'
    conditional_probability: '1'
    probability_variance: '7.616070945168461332531453e-7'
    taylor_probability: '1'
    taylor_shift: '-73.70657955128830171055779'
    taylor_logit: '-68.70657955128830171055779'
    taylor_slope_factor: '-73.20657955128830171055779'
    taylor_slope: '-73.20657955128830171055779'
    taylor_probability_error: '0.0000126088254872434753891623'
    taylor_shift_error: '-71.12970951178558858139474'
    taylor_logit_error: '-71.12970951178558858139474'
    taylor_slope_factor_error: '-73.54136397770657193766634'
    taylor_slope_error: '-73.54136397770657193766634'
- id: marginal-wide
  kind: marginal
  digits: 25
  note: A plain Gauss-Hermite rule has too few nodes where the curve rises.
  tags: [hard]
  given: {family: binomial-cloglog, eta: '1', tau: '20', beta1: '1'}
  input: {family: binomial-cloglog, eta: '1', tau: '20', tau2: '400', beta1: '1'}
  facts: {}
  values:
    marginal_probability: '0.5313445867207064376598647'
    marginal_logit: '-0.2772203119218291275350139'
    shift: '-1.277220311921829127535014'
    slope_factor: '0.05587181960132074333624459'
    slope: '0.05587181960132074333624459'
    conditional_probability: '0.9340119641546874629232098'
    probability_variance: '0.2352834134725093875328456'
    taylor_probability: '-60.70903203289406961608634'
    taylor_shift: '-343.6563656918090470720575'
    taylor_logit: '-342.6563656918090470720575'
    taylor_slope_factor: '-542.6563656918090470720575'
    taylor_slope: '-542.6563656918090470720575'
    taylor_probability_error: '-61.2403766196147760537462'
    taylor_shift_error: '-342.3791453798872179445225'
    taylor_logit_error: '-342.3791453798872179445225'
    taylor_slope_factor_error: '-542.7122375114103678153937'
    taylor_slope_error: '-542.7122375114103678153937'
- id: working/successes=0/eta=-4
  kind: working
  digits: 25
  note: Catches the logit's weight, m p (1 - p), and its response.
  tags: [ordinary]
  given: {family: binomial-cloglog, successes: 0, trials: 5, eta: '-4'}
  input: {family: binomial-cloglog, successes: 0, trials: 5, eta: '-4'}
  facts: {}
  values:
    eta: '-4'
    probability: '0.01814892693833351707992415'
    weight: '0.09074209794808172279421924'
    response: '-5.009213986831862241017151'
    response_mean: '-4'
    response_variance: '11.02024333371873381498372'
- id: working/successes=0/eta=-0.75
  kind: working
  digits: 25
  note: Catches the logit's weight, m p (1 - p), and its response.
  tags: [ordinary]
  given: {family: binomial-cloglog, successes: 0, trials: 5, eta: '-0.75'}
  input: {family: binomial-cloglog, successes: 0, trials: 5, eta: '-0.75'}
  facts: {}
  values:
    eta: '-0.75'
    probability: '0.3764750837431995833969518'
    weight: '1.847761252054297258121369'
    response: '-2.028213168004926897002025'
    response_mean: '-0.75'
    response_variance: '0.5411954595801939516139726'
- id: working/successes=0/eta=1.25
  kind: working
  digits: 25
  note: Catches the logit's weight, m p (1 - p), and its response.
  tags: [ordinary]
  given: {family: binomial-cloglog, successes: 0, trials: 5, eta: '1.25'}
  input: {family: binomial-cloglog, successes: 0, trials: 5, eta: '1.25'}
  facts: {}
  values:
    eta: '1.25'
    probability: '0.9695095865369377865569946'
    weight: '1.915655518167252693954295'
    response: '-7.860048556123297068479861'
    response_mean: '1.25'
    response_variance: '0.5220145221917146717816994'
- id: working/successes=2/eta=-4
  kind: working
  digits: 25
  note: Catches the logit's weight, m p (1 - p), and its response.
  tags: [ordinary]
  given: {family: binomial-cloglog, successes: 2, trials: 5, eta: '-4'}
  input: {family: binomial-cloglog, successes: 2, trials: 5, eta: '-4'}
  facts: {}
  values:
    eta: '-4'
    probability: '0.01814892693833351707992415'
    weight: '0.09074209794808172279421924'
    response: '17.23373162115857828663381'
    response_mean: '-4'
    response_variance: '11.02024333371873381498372'
- id: working/successes=2/eta=-0.75
  kind: working
  digits: 25
  note: Catches the logit's weight, m p (1 - p), and its response.
  tags: [ordinary]
  given: {family: binomial-cloglog, successes: 2, trials: 5, eta: '-0.75'}
  input: {family: binomial-cloglog, successes: 2, trials: 5, eta: '-0.75'}
  facts: {}
  values:
    eta: '-0.75'
    probability: '0.3764750837431995833969518'
    weight: '1.847761252054297258121369'
    response: '-0.670127894157886270783067'
    response_mean: '-0.75'
    response_variance: '0.5411954595801939516139726'
- id: working/successes=2/eta=1.25
  kind: working
  digits: 25
  note: Catches the logit's weight, m p (1 - p), and its response.
  tags: [ordinary]
  given: {family: binomial-cloglog, successes: 2, trials: 5, eta: '1.25'}
  input: {family: binomial-cloglog, successes: 2, trials: 5, eta: '1.25'}
  facts: {}
  values:
    eta: '1.25'
    probability: '0.9695095865369377865569946'
    weight: '1.915655518167252693954295'
    response: '-4.101427214929902200957963'
    response_mean: '1.25'
    response_variance: '0.5220145221917146717816994'
- id: working-closed-form
  kind: working
  digits: 25
  note: Catches the log-log link. At eta = 0, p is 1 - 1/e and the weight 1 / (e - 1).
  tags: [ordinary]
  given: {family: binomial-cloglog, successes: 1, trials: 1, eta: '0'}
  input: {family: binomial-cloglog, successes: 1, trials: 1, eta: '0'}
  facts: {}
  values:
    eta: '0'
    probability: '0.6321205588285576784044762'
    weight: '0.581976706869326424385002'
    response: '1'
    response_mean: '0'
    response_variance: '1.718281828459045235360287'
- id: working-tail/successes=0/eta=-40
  kind: working
  digits: 25
  note: Neither p nor 1 - p may be formed by subtraction.
  tags: [hard]
  given: {family: binomial-cloglog, successes: 0, trials: 1, eta: '-40'}
  input: {family: binomial-cloglog, successes: 0, trials: 1, eta: '-40'}
  facts: {}
  values:
    eta: '-40'
    probability: '4.248354255291588986304978e-18'
    weight: '4.248354255291588986304978e-18'
    response: '-41.00000000000000000212418'
    response_mean: '-40'
    response_variance: '2.353852668370199859078999e17'
- id: working-tail/successes=0/eta=4
  kind: working
  digits: 25
  note: Neither p nor 1 - p may be formed by subtraction.
  tags: [hard]
  given: {family: binomial-cloglog, successes: 0, trials: 1, eta: '4'}
  input: {family: binomial-cloglog, successes: 0, trials: 1, eta: '4'}
  facts: {}
  values:
    eta: '4'
    probability: '0.9999999999999999999999981'
    weight: '5.790026797026287244718687e-21'
    response: '-9.429688660713180900437533e21'
    response_mean: '4'
    response_variance: '1.727107723428140655048977e20'
- id: working-tail/successes=1/eta=-40
  kind: working
  digits: 25
  note: Neither p nor 1 - p may be formed by subtraction.
  tags: [hard]
  given: {family: binomial-cloglog, successes: 1, trials: 1, eta: '-40'}
  input: {family: binomial-cloglog, successes: 1, trials: 1, eta: '-40'}
  facts: {}
  values:
    eta: '-40'
    probability: '4.248354255291588986304978e-18'
    weight: '4.248354255291588986304978e-18'
    response: '2.353852668370199454078999e17'
    response_mean: '-40'
    response_variance: '2.353852668370199859078999e17'
- id: working-tail/successes=1/eta=4
  kind: working
  digits: 25
  note: Neither p nor 1 - p may be formed by subtraction.
  tags: [hard]
  given: {family: binomial-cloglog, successes: 1, trials: 1, eta: '4'}
  input: {family: binomial-cloglog, successes: 1, trials: 1, eta: '4'}
  facts: {}
  values:
    eta: '4'
    probability: '0.9999999999999999999999981'
    weight: '5.790026797026287244718687e-21'
    response: '4.018315638888734180293718'
    response_mean: '4'
    response_variance: '1.727107723428140655048977e20'
- id: working-far-tail/successes=0
  kind: working
  digits: 25
  note: The weight underflows a double, and a failure's response overflows one.
  tags: [extreme]
  given: {family: binomial-cloglog, successes: 0, trials: 1, eta: '7'}
  input: {family: binomial-cloglog, successes: 0, trials: 1, eta: '7'}
  facts: {}
  values:
    eta: '7'
    probability: '1'
    weight: '0'
    response: '-1.665973175167506258608198e473'
    response_mean: '7'
    response_variance: '1.519170893532843938978272e470'
  negligible: [weight]
- id: working-far-tail/successes=1
  kind: working
  digits: 25
  note: The weight underflows a double, and a failure's response overflows one.
  tags: [extreme]
  given: {family: binomial-cloglog, successes: 1, trials: 1, eta: '7'}
  input: {family: binomial-cloglog, successes: 1, trials: 1, eta: '7'}
  facts: {}
  values:
    eta: '7'
    probability: '1'
    weight: '0'
    response: '7.000911881965554516208003'
    response_mean: '7'
    response_variance: '1.519170893532843938978272e470'
  negligible: [weight]
- id: herds/method=exact
  kind: fit
  digits: 25
  note: Catches the other curvature, an ignored offset, and rows that are taken to be sorted by group.
  tags: [ordinary]
  given: {family: binomial-cloglog, data: data/herds.csv, formula: 'cbind(y, n - y) ~ housed + offset(log(weeks)) + (1 | group)', method: exact}
  input: {family: binomial-cloglog, design: cloglog.herds.design.csv, method: exact}
  facts: {status: interior, dropped_rows: 0}
  values:
    beta[(Intercept)]: '-1.821943845522333148370864'
    beta[housed]: '1.052714188988903648941759'
    tau: '0.4098667386299404592323612'
    tau2: '0.1679907434351439267164047'
    beta_se[(Intercept)]: '0.185466098964682705430236'
    beta_se[housed]: '0.2068635638304181510833716'
    tau_se: '0.1609383999874431035398886'
    log_likelihood: '-63.0837874316941710846505'
    objective: '-63.0837874316941710846505'
- id: herds/method=laplace
  kind: fit
  digits: 25
  note: Catches the other curvature, an ignored offset, and rows that are taken to be sorted by group.
  tags: [ordinary]
  given: {family: binomial-cloglog, data: data/herds.csv, formula: 'cbind(y, n - y) ~ housed + offset(log(weeks)) + (1 | group)', method: laplace}
  input: {family: binomial-cloglog, design: cloglog.herds.design.csv, method: laplace}
  facts: {status: interior, dropped_rows: 0}
  values:
    beta[(Intercept)]: '-1.821738389816467990487531'
    beta[housed]: '1.052722790214924523976395'
    tau: '0.4066460710822598955724614'
    tau2: '0.1653610271266383676775902'
    beta_se[(Intercept)]: '0.1848363778987497479204373'
    beta_se[housed]: '0.2066165941801848681003732'
    tau_se: '0.1586899683310857802692531'
    log_likelihood: '-63.08399049488998387037495'
    objective: '-63.09497180799867250113498'
- id: herds/method=laplace-fisher
  kind: fit
  digits: 25
  note: Catches the other curvature, an ignored offset, and rows that are taken to be sorted by group.
  tags: [ordinary]
  given: {family: binomial-cloglog, data: data/herds.csv, formula: 'cbind(y, n - y) ~ housed + offset(log(weeks)) + (1 | group)', method: laplace-fisher}
  input: {family: binomial-cloglog, design: cloglog.herds.design.csv, method: laplace-fisher}
  facts: {status: interior, dropped_rows: 0}
  values:
    beta[(Intercept)]: '-1.811507073933675233000078'
    beta[housed]: '1.063060830882321910054373'
    tau: '0.4055264550361142111776242'
    tau2: '0.1644517057341575610692708'
    beta_se[(Intercept)]: '0.1848223175367853104952862'
    beta_se[housed]: '0.2089471780772732517554675'
    tau_se: '0.1605325682934631377192747'
    log_likelihood: '-63.09088217274987350520607'
    objective: '-63.15453129789675021184187'
- id: herds/method=agq-9
  kind: fit
  digits: 25
  note: Catches the other curvature, an ignored offset, and rows that are taken to be sorted by group.
  tags: [ordinary]
  given: {family: binomial-cloglog, data: data/herds.csv, formula: 'cbind(y, n - y) ~ housed + offset(log(weeks)) + (1 | group)', method: agq-9}
  input: {family: binomial-cloglog, design: cloglog.herds.design.csv, method: agq-9}
  facts: {status: interior, dropped_rows: 0}
  values:
    beta[(Intercept)]: '-1.821943823099887618268839'
    beta[housed]: '1.052714174334279388917845'
    tau: '0.4098665135545817293837029'
    tau2: '0.1679905589333881284995768'
    beta_se[(Intercept)]: '0.1854660534072057452153152'
    beta_se[housed]: '0.2068635476192428842853093'
    tau_se: '0.1609380344181969617509785'
    log_likelihood: '-63.08378743169515128285725'
    objective: '-63.08378787418276366056667'
- id: herds/method=agq-9-fisher
  kind: fit
  digits: 25
  note: Catches the other curvature, an ignored offset, and rows that are taken to be sorted by group.
  tags: [ordinary]
  given: {family: binomial-cloglog, data: data/herds.csv, formula: 'cbind(y, n - y) ~ housed + offset(log(weeks)) + (1 | group)', method: agq-9-fisher}
  input: {family: binomial-cloglog, design: cloglog.herds.design.csv, method: agq-9-fisher}
  facts: {status: interior, dropped_rows: 0}
  values:
    beta[(Intercept)]: '-1.821943794864091114190287'
    beta[housed]: '1.052714216998089104032323'
    tau: '0.4098656896363334143821306'
    tau2: '0.1679898835410671880438292'
    beta_se[(Intercept)]: '0.1854659045936730150901212'
    beta_se[housed]: '0.2068635021144503531647568'
    tau_se: '0.1609364993156713124672031'
    log_likelihood: '-63.08378743171571353540715'
    objective: '-63.08378926881842059124331'
- id: herds/method=pql-ml
  kind: fit
  digits: 25
  note: Catches the other curvature, an ignored offset, and rows that are taken to be sorted by group.
  tags: [ordinary]
  given: {family: binomial-cloglog, data: data/herds.csv, formula: 'cbind(y, n - y) ~ housed + offset(log(weeks)) + (1 | group)', method: pql-ml}
  input: {family: binomial-cloglog, design: cloglog.herds.design.csv, method: pql-ml}
  facts: {status: interior, dropped_rows: 0}
  values:
    beta[(Intercept)]: '-1.789476499049083502533809'
    beta[housed]: '1.035180607956666162005933'
    tau: '0.3817002200012729222872501'
    tau2: '0.1456950579490201494341742'
    beta_se[(Intercept)]: '0.1773814701942958728523472'
    beta_se[housed]: '0.2038131727727870018440732'
    log_likelihood: '-63.11275585715635258957337'
- id: herds/method=pql-reml
  kind: fit
  digits: 25
  note: Catches the other curvature, an ignored offset, and rows that are taken to be sorted by group.
  tags: [ordinary]
  given: {family: binomial-cloglog, data: data/herds.csv, formula: 'cbind(y, n - y) ~ housed + offset(log(weeks)) + (1 | group)', method: pql-reml}
  input: {family: binomial-cloglog, design: cloglog.herds.design.csv, method: pql-reml}
  facts: {status: interior, dropped_rows: 0}
  values:
    beta[(Intercept)]: '-1.792417942610478228922484'
    beta[housed]: '1.038756955475617194980012'
    tau: '0.4176676296980608907713669'
    tau2: '0.1744462488975965157794986'
    beta_se[(Intercept)]: '0.1841746191023598913529319'
    beta_se[housed]: '0.2058320861930806967298364'
    log_likelihood: '-63.09901254700143647103437'
- id: herds/method=pql-mass
  kind: fit
  digits: 25
  note: Catches the other curvature, an ignored offset, and rows that are taken to be sorted by group.
  tags: [ordinary]
  given: {family: binomial-cloglog, data: data/herds.csv, formula: 'cbind(y, n - y) ~ housed + offset(log(weeks)) + (1 | group)', method: pql-mass}
  input: {family: binomial-cloglog, design: cloglog.herds.design.csv, method: pql-mass}
  facts: {status: interior, dropped_rows: 0}
  values:
    beta[(Intercept)]: '-1.786043943066805076958816'
    beta[housed]: '1.031055203566120114423719'
    tau: '0.3544166377192164259769963'
    tau2: '0.1256111530921943034571252'
    sigma: '1.057710990457945818450414'
    beta_se[(Intercept)]: '0.1787082016252654773002421'
    beta_se[housed]: '0.212561190647085315144772'
    log_likelihood: '-63.16059596434377834976732'
- id: herds/method=glm
  kind: fit
  digits: 25
  note: Catches the other curvature, an ignored offset, and rows that are taken to be sorted by group.
  tags: [ordinary]
  given: {family: binomial-cloglog, data: data/herds.csv, formula: 'cbind(y, n - y) ~ housed + offset(log(weeks)) + (1 | group)', method: glm}
  input: {family: binomial-cloglog, design: cloglog.herds.design.csv, method: glm}
  facts: {status: interior, dropped_rows: 0}
  values:
    beta[(Intercept)]: '-1.790354633310538903262485'
    beta[housed]: '1.039871450323175026387923'
    beta_se[(Intercept)]: '0.1353266737729238805044301'
    beta_se[housed]: '0.1872045968178673464226974'
    log_likelihood: '-65.70595862507076105716163'
    objective: '-65.70595862507076105716163'
- id: herds-model
  kind: model
  digits: 25
  note: Catches the same faults at given parameters, and a group's values under another group's label.
  tags: [ordinary]
  given: {family: binomial-cloglog, data: data/herds.csv, formula: 'cbind(y, n - y) ~ housed + offset(log(weeks)) + (1 | group)', beta: ['-2.25', '0.75'], tau: '0.75', agq: [9]}
  input: {family: binomial-cloglog, design: cloglog.herds.design.csv, beta: ['-2.25', '0.75'], tau: '0.75', tau2: '0.5625'}
  facts: {dropped_rows: 0}
  values:
    log_likelihood: '-68.6581291004403329080441'
    log_likelihood_laplace: '-68.731707566503447643749'
    log_likelihood_laplace_fisher: '-69.08400284907729377192567'
    log_likelihood_agq[9]: '-68.65818210790638265443395'
    log_likelihood_agq_fisher[9]: '-68.6583682306690189007151'
    binomial_constant: '69.6150441931153193103118'
    saturated_log_likelihood: '-30.10863236564728420392322'
    gradient[beta[(Intercept)]]: '10.51314029172831613967105'
    gradient[beta[housed]]: '12.28165913690096573852265'
    gradient[tau]: '-0.1794224946496813628654892'
    hessian[beta[(Intercept)],beta[(Intercept)]]: '-18.70174383389600954201075'
    hessian[beta[(Intercept)],beta[housed]]: '-8.956953972545150052099188'
    hessian[beta[(Intercept)],tau]: '-22.95587725494517441402071'
    hessian[beta[housed],beta[housed]]: '-24.77239168846051979768327'
    hessian[beta[housed],tau]: '-10.7852275073482014825648'
    hessian[tau,tau]: '-27.50441624026429248183085'
    mode[herd 11]: '1.620312834506623168775139'
    mode[herd 9]: '-0.2613571649319464672048122'
    mode[herd 6]: '0.8250403990325780577514869'
    mode[herd 5]: '0.3617838217361934860656419'
    mode[herd 7]: '0.04087873254137499950260283'
    mode[herd 8]: '0.5515051508935181372723206'
    mode[herd 4]: '0.1884393200719422951597256'
    mode[herd 2]: '0.6396583086713314403681496'
    mode[herd 3]: '0.784906026054412299896653'
    mode[herd 1]: '0.3708435660167515464591957'
    mode[herd 13]: '0.4875125196477026612233448'
    mode[herd 14]: '0.7582330750899492735631843'
    mode[herd 10]: '-0.01960767190711243857339116'
    mode[herd 12]: '-0.01803058620554638090460305'
    laplace_variance[herd 11]: '0.1244311930190885985812617'
    laplace_variance[herd 9]: '0.1918256565810201448747794'
    laplace_variance[herd 6]: '0.13818761865412167769228'
    laplace_variance[herd 5]: '0.07762563622692875363108016'
    laplace_variance[herd 7]: '0.09873568349099931141811847'
    laplace_variance[herd 8]: '0.09111681146343135723914171'
    laplace_variance[herd 4]: '0.1089951514855925050071536'
    laplace_variance[herd 2]: '0.08656990274560927753897347'
    laplace_variance[herd 3]: '0.1441731618574204455249971'
    laplace_variance[herd 1]: '0.09309596224147090164785151'
    laplace_variance[herd 13]: '0.1328494970031996449237032'
    laplace_variance[herd 14]: '0.09178795953967609690489688'
    laplace_variance[herd 10]: '0.2634393353182835629878999'
    laplace_variance[herd 12]: '0.2638235181688118158847436'
    laplace_variance_fisher[herd 11]: '0.09590506719831054393522044'
    laplace_variance_fisher[herd 9]: '0.1940149029337918225987174'
    laplace_variance_fisher[herd 6]: '0.129180069803437772330253'
    laplace_variance_fisher[herd 5]: '0.06935263222388355040072492'
    laplace_variance_fisher[herd 7]: '0.09595370066621662965149382'
    laplace_variance_fisher[herd 8]: '0.08855657090505758480127642'
    laplace_variance_fisher[herd 4]: '0.1074385724612042298633785'
    laplace_variance_fisher[herd 2]: '0.08638731947637143521521342'
    laplace_variance_fisher[herd 3]: '0.1200871355157553054259453'
    laplace_variance_fisher[herd 1]: '0.09210498843366951443618543'
    laplace_variance_fisher[herd 13]: '0.130473624138629688502163'
    laplace_variance_fisher[herd 14]: '0.0883397680115849116080723'
    laplace_variance_fisher[herd 10]: '0.2722502268968169730126766'
    laplace_variance_fisher[herd 12]: '0.2678289578291282941799754'
- id: sparse-binary/method=exact
  kind: fit
  digits: 25
  note: 'Catches the other curvature, which moves Laplace''s tau by 6% in these short series of 0/1 outcomes.'
  tags: [ordinary]
  given: {family: binomial-cloglog, data: data/sparse_binary.csv, formula: 'y ~ treatment + time + (1 | group)', method: exact}
  input: {family: binomial-cloglog, design: cloglog.sparse_binary.design.csv, method: exact}
  facts: {status: interior, dropped_rows: 0}
  values:
    beta[(Intercept)]: '-0.8981079245687956548550011'
    beta[treatmenttreated]: '-1.227205576183498786107757'
    beta[time]: '-0.09624444590269365414490038'
    tau: '0.7953902478010353108265947'
    tau2: '0.6326456462969923571098314'
    beta_se[(Intercept)]: '0.35530971424853912663785'
    beta_se[treatmenttreated]: '0.4685039984404435686816756'
    beta_se[time]: '0.1520928508869196698675275'
    tau_se: '0.2999240717594211472626931'
    log_likelihood: '-79.26420030271555621364984'
    objective: '-79.26420030271555621364984'
- id: sparse-binary/method=laplace
  kind: fit
  digits: 25
  note: 'Catches the other curvature, which moves Laplace''s tau by 6% in these short series of 0/1 outcomes.'
  tags: [ordinary]
  given: {family: binomial-cloglog, data: data/sparse_binary.csv, formula: 'y ~ treatment + time + (1 | group)', method: laplace}
  input: {family: binomial-cloglog, design: cloglog.sparse_binary.design.csv, method: laplace}
  facts: {status: interior, dropped_rows: 0}
  values:
    beta[(Intercept)]: '-0.9103363715869890799104371'
    beta[treatmenttreated]: '-1.223188630743240213842705'
    beta[time]: '-0.09645863068018726397696773'
    tau: '0.8123086198271755273407292'
    tau2: '0.6598452938455307822537084'
    beta_se[(Intercept)]: '0.3582979808589944997716725'
    beta_se[treatmenttreated]: '0.4702550992546235410659462'
    beta_se[time]: '0.1522139374805808412136993'
    tau_se: '0.283848502274071584862012'
    log_likelihood: '-79.26610122377904777202897'
    objective: '-79.05224227257085900826707'
- id: sparse-binary/method=laplace-fisher
  kind: fit
  digits: 25
  note: 'Catches the other curvature, which moves Laplace''s tau by 6% in these short series of 0/1 outcomes.'
  tags: [ordinary]
  given: {family: binomial-cloglog, data: data/sparse_binary.csv, formula: 'y ~ treatment + time + (1 | group)', method: laplace-fisher}
  input: {family: binomial-cloglog, design: cloglog.sparse_binary.design.csv, method: laplace-fisher}
  facts: {status: interior, dropped_rows: 0}
  values:
    beta[(Intercept)]: '-0.8584135028764938279650064'
    beta[treatmenttreated]: '-1.232176531367136263537222'
    beta[time]: '-0.1005117135621093891040264'
    tau: '0.7639677539307856285786177'
    tau2: '0.5836467290460494202461602'
    beta_se[(Intercept)]: '0.352892591961628532729317'
    beta_se[treatmenttreated]: '0.4653878481218024437150267'
    beta_se[time]: '0.1549526009507447371466934'
    tau_se: '0.2953257568303206637799455'
    log_likelihood: '-79.27445646966675267513007'
    objective: '-79.40529636184906719226683'
- id: sparse-binary/method=agq-3
  kind: fit
  digits: 25
  note: 'Catches the other curvature, which moves Laplace''s tau by 6% in these short series of 0/1 outcomes.'
  tags: [ordinary]
  given: {family: binomial-cloglog, data: data/sparse_binary.csv, formula: 'y ~ treatment + time + (1 | group)', method: agq-3}
  input: {family: binomial-cloglog, design: cloglog.sparse_binary.design.csv, method: agq-3}
  facts: {status: interior, dropped_rows: 0}
  values:
    beta[(Intercept)]: '-0.8851329126630948221098164'
    beta[treatmenttreated]: '-1.218848513370465881078992'
    beta[time]: '-0.09585439140275319595940428'
    tau: '0.7492786062327827718931326'
    tau2: '0.5614184297581415377039926'
    beta_se[(Intercept)]: '0.3472408842178382250037129'
    beta_se[treatmenttreated]: '0.4581519395962885919838203'
    beta_se[time]: '0.1515765845764285546551086'
    tau_se: '0.28057928564393840349105'
    log_likelihood: '-79.2762370219187971556419'
    objective: '-79.38653008517260647162004'
- id: sparse-binary/method=agq-3-fisher
  kind: fit
  digits: 25
  note: 'Catches the other curvature, which moves Laplace''s tau by 6% in these short series of 0/1 outcomes.'
  tags: [ordinary]
  given: {family: binomial-cloglog, data: data/sparse_binary.csv, formula: 'y ~ treatment + time + (1 | group)', method: agq-3-fisher}
  input: {family: binomial-cloglog, design: cloglog.sparse_binary.design.csv, method: agq-3-fisher}
  facts: {status: interior, dropped_rows: 0}
  values:
    beta[(Intercept)]: '-0.8839564443867731887314339'
    beta[treatmenttreated]: '-1.217475742516749009954645'
    beta[time]: '-0.09589179294655299488570736'
    tau: '0.7447037737522111036049914'
    tau2: '0.5545837106407844234600836'
    beta_se[(Intercept)]: '0.3464300758990898843314628'
    beta_se[treatmenttreated]: '0.4571473115188107943824246'
    beta_se[time]: '0.1515210743379222029243212'
    tau_se: '0.2789763896941033019388573'
    log_likelihood: '-79.27874991829643295334777'
    objective: '-79.39745722994451295405301'
- id: sparse-binary/method=pql-ml
  kind: fit
  digits: 25
  note: 'Catches the other curvature, which moves Laplace''s tau by 6% in these short series of 0/1 outcomes.'
  tags: [ordinary]
  given: {family: binomial-cloglog, data: data/sparse_binary.csv, formula: 'y ~ treatment + time + (1 | group)', method: pql-ml}
  input: {family: binomial-cloglog, design: cloglog.sparse_binary.design.csv, method: pql-ml}
  facts: {status: interior, dropped_rows: 0}
  values:
    beta[(Intercept)]: '-0.7314174365326748966908207'
    beta[treatmenttreated]: '-1.147982000874368374764813'
    beta[time]: '-0.09500067907279078640442013'
    tau: '0.6741506412912683011120928'
    tau2: '0.454479087153428304880234'
    beta_se[(Intercept)]: '0.3212395761712891298289696'
    beta_se[treatmenttreated]: '0.4267633930922736496145951'
    beta_se[time]: '0.1460400354794758824002994'
    log_likelihood: '-79.61309770857771967775153'
- id: sparse-binary-model
  kind: model
  digits: 25
  note: Catches the other curvature in a sum over groups.
  tags: [ordinary]
  given: {family: binomial-cloglog, data: data/sparse_binary.csv, formula: 'y ~ treatment + time + (1 | group)', beta: ['-0.75', '-0.375', '-0.375'], tau: '1'}
  input: {family: binomial-cloglog, design: cloglog.sparse_binary.design.csv, beta: ['-0.75', '-0.375', '-0.375'], tau: '1', tau2: '1'}
  facts: {dropped_rows: 0}
  values:
    log_likelihood: '-83.07271472498478207474003'
    log_likelihood_laplace: '-82.88181377871371810555647'
    log_likelihood_laplace_fisher: '-83.12730891810463165592824'
- id: boundary/method=exact
  kind: fit
  digits: 25
  note: Catches a fitter that cannot reach tau = 0, and standard errors from the other information.
  tags: [hard]
  given: {family: binomial-cloglog, data: data/boundary.csv, formula: 'cbind(y, n - y) ~ x + (1 | group)', method: exact}
  input: {family: binomial-cloglog, design: cloglog.boundary.design.csv, method: exact}
  facts: {status: boundary, dropped_rows: 0}
  values:
    beta[(Intercept)]: '-1.182948030482197501931286'
    beta[x]: '0.8164351099005331749188472'
    tau: '0'
    tau2: '0'
    beta_se[(Intercept)]: '0.2303140431863950607497734'
    beta_se[x]: '0.2862734025417510282437655'
    log_likelihood: '-18.32142293028525622376694'
    objective: '-18.32142293028525622376694'
- id: boundary/method=laplace
  kind: fit
  digits: 25
  note: Catches a fitter that cannot reach tau = 0, and standard errors from the other information.
  tags: [hard]
  given: {family: binomial-cloglog, data: data/boundary.csv, formula: 'cbind(y, n - y) ~ x + (1 | group)', method: laplace}
  input: {family: binomial-cloglog, design: cloglog.boundary.design.csv, method: laplace}
  facts: {status: boundary, dropped_rows: 0}
  values:
    beta[(Intercept)]: '-1.182948030482197501931286'
    beta[x]: '0.8164351099005331749188472'
    tau: '0'
    tau2: '0'
    beta_se[(Intercept)]: '0.2303140431863950607497734'
    beta_se[x]: '0.2862734025417510282437655'
    log_likelihood: '-18.32142293028525622376694'
    objective: '-18.32142293028525622376694'
- id: boundary/method=laplace-fisher
  kind: fit
  digits: 25
  note: Catches a fitter that cannot reach tau = 0, and standard errors from the other information.
  tags: [hard]
  given: {family: binomial-cloglog, data: data/boundary.csv, formula: 'cbind(y, n - y) ~ x + (1 | group)', method: laplace-fisher}
  input: {family: binomial-cloglog, design: cloglog.boundary.design.csv, method: laplace-fisher}
  facts: {status: boundary, dropped_rows: 0}
  values:
    beta[(Intercept)]: '-1.182948030482197501931286'
    beta[x]: '0.8164351099005331749188472'
    tau: '0'
    tau2: '0'
    beta_se[(Intercept)]: '0.2303140431863950607497734'
    beta_se[x]: '0.2862734025417510282437655'
    log_likelihood: '-18.32142293028525622376694'
    objective: '-18.32142293028525622376694'
- id: boundary/method=pql-ml
  kind: fit
  digits: 25
  note: Catches a fitter that cannot reach tau = 0, and standard errors from the other information.
  tags: [hard]
  given: {family: binomial-cloglog, data: data/boundary.csv, formula: 'cbind(y, n - y) ~ x + (1 | group)', method: pql-ml}
  input: {family: binomial-cloglog, design: cloglog.boundary.design.csv, method: pql-ml}
  facts: {status: boundary, dropped_rows: 0}
  values:
    beta[(Intercept)]: '-1.182948030482197501931286'
    beta[x]: '0.8164351099005331749188472'
    tau: '0'
    tau2: '0'
    beta_se[(Intercept)]: '0.2303140431863950607497734'
    beta_se[x]: '0.2862734025417510282437655'
    log_likelihood: '-18.32142293028525622376694'
- id: pairs-glm-closed-form
  kind: fit
  digits: 25
  note: Catches a flipped response. Ignoring the pairs, the two probabilities are 20/48 and 25/48.
  tags: [ordinary]
  given: {family: binomial-cloglog, data: data/matched_pairs.csv, formula: 'y ~ x + (1 | group)', method: glm}
  input: {family: binomial-cloglog, design: cloglog.matched_pairs.design.csv, method: glm}
  facts: {status: interior, dropped_rows: 0}
  values:
    beta[(Intercept)]: '-0.618046200241362389788791'
    beta[x]: '0.3111225842275677386288467'
    beta_se[(Intercept)]: '0.2263233786355615462014738'
    beta_se[x]: '0.3050563146737461214813038'
    log_likelihood: '-65.83066270309653783254805'
    objective: '-65.83066270309653783254805'
- id: bias/method=laplace
  kind: bias
  digits: 25
  note: Catches outcomes that are merged by their total, and the other curvature.
  tags: [ordinary]
  given: {family: binomial-cloglog, clusters: [{x: ['0', '0', '1', '1'], trials: 1, weight: '1'}], beta0: '-1', beta1: '0.5', tau: '1', method: laplace}
  input: {family: binomial-cloglog, clusters: [{x: ['0', '0', '1', '1'], trials: 1, weight: '1'}], beta0: '-1', beta1: '0.5', tau: '1', tau2: '1', method: laplace}
  facts: {status: interior}
  values:
    beta0: '-0.9895797669389222216254244'
    beta1: '0.4915236537812131661522523'
    tau: '0.9429095101234741933045971'
    beta0_bias: '0.0104202330610777783745756'
    beta1_bias: '-0.008476346218786833847747733'
    tau_bias: '-0.05709048987652580669540285'
- id: bias/method=laplace-fisher
  kind: bias
  digits: 25
  note: Catches outcomes that are merged by their total, and the other curvature.
  tags: [ordinary]
  given: {family: binomial-cloglog, clusters: [{x: ['0', '0', '1', '1'], trials: 1, weight: '1'}], beta0: '-1', beta1: '0.5', tau: '1', method: laplace-fisher}
  input: {family: binomial-cloglog, clusters: [{x: ['0', '0', '1', '1'], trials: 1, weight: '1'}], beta0: '-1', beta1: '0.5', tau: '1', tau2: '1', method: laplace-fisher}
  facts: {status: interior}
  values:
    beta0: '-0.9409055720852553544117186'
    beta1: '0.498776205062178053058403'
    tau: '0.9162968920176038217512988'
    beta0_bias: '0.0590944279147446455882814'
    beta1_bias: '-0.001223794937821946941597024'
    tau_bias: '-0.08370310798239617824870121'
- id: bias/method=agq-5
  kind: bias
  digits: 25
  note: Catches outcomes that are merged by their total, and the other curvature.
  tags: [ordinary]
  given: {family: binomial-cloglog, clusters: [{x: ['0', '0', '1', '1'], trials: 1, weight: '1'}], beta0: '-1', beta1: '0.5', tau: '1', method: agq-5}
  input: {family: binomial-cloglog, clusters: [{x: ['0', '0', '1', '1'], trials: 1, weight: '1'}], beta0: '-1', beta1: '0.5', tau: '1', tau2: '1', method: agq-5}
  facts: {status: interior}
  values:
    beta0: '-0.9989368578460296247692607'
    beta1: '0.4995223875265968362471305'
    tau: '0.9956866736899320286816394'
    beta0_bias: '0.001063142153970375230739256'
    beta1_bias: '-0.0004776124734031637528694632'
    tau_bias: '-0.004313326310067971318360619'
- id: bias/method=agq-5-fisher
  kind: bias
  digits: 25
  note: Catches outcomes that are merged by their total, and the other curvature.
  tags: [ordinary]
  given: {family: binomial-cloglog, clusters: [{x: ['0', '0', '1', '1'], trials: 1, weight: '1'}], beta0: '-1', beta1: '0.5', tau: '1', method: agq-5-fisher}
  input: {family: binomial-cloglog, clusters: [{x: ['0', '0', '1', '1'], trials: 1, weight: '1'}], beta0: '-1', beta1: '0.5', tau: '1', tau2: '1', method: agq-5-fisher}
  facts: {status: interior}
  values:
    beta0: '-0.9981620355859310872957343'
    beta1: '0.4988836354962188253137776'
    tau: '0.9924844521002134531319853'
    beta0_bias: '0.001837964414068912704265661'
    beta1_bias: '-0.001116364503781174686222445'
    tau_bias: '-0.007515547899786546868014733'
- id: bias/method=pql-ml
  kind: bias
  digits: 25
  note: Catches outcomes that are merged by their total, and the other curvature.
  tags: [ordinary]
  given: {family: binomial-cloglog, clusters: [{x: ['0', '0', '1', '1'], trials: 1, weight: '1'}], beta0: '-1', beta1: '0.5', tau: '1', method: pql-ml}
  input: {family: binomial-cloglog, clusters: [{x: ['0', '0', '1', '1'], trials: 1, weight: '1'}], beta0: '-1', beta1: '0.5', tau: '1', tau2: '1', method: pql-ml}
  facts: {status: interior}
  values:
    beta0: '-0.790944748684205934934027'
    beta1: '0.4476805725299559874639424'
    tau: '0.7980224713810956590040838'
    beta0_bias: '0.209055251315794065065973'
    beta1_bias: '-0.05231942747004401253605756'
    tau_bias: '-0.2019775286189043409959162'
- id: bias/method=glm
  kind: bias
  digits: 25
  note: Catches outcomes that are merged by their total, and the other curvature.
  tags: [ordinary]
  given: {family: binomial-cloglog, clusters: [{x: ['0', '0', '1', '1'], trials: 1, weight: '1'}], beta0: '-1', beta1: '0.5', tau: '1', method: glm}
  input: {family: binomial-cloglog, clusters: [{x: ['0', '0', '1', '1'], trials: 1, weight: '1'}], beta0: '-1', beta1: '0.5', tau: '1', tau2: '1', method: glm}
  facts: {status: interior}
  values:
    beta0: '-0.7925705578198613940625338'
    beta1: '0.3899919882179290133979877'
    beta0_bias: '0.2074294421801386059374662'
    beta1_bias: '-0.1100080117820709866020123'
- id: bias-exact
  kind: bias
  digits: 25
  note: Catches outcomes whose probabilities are wrong, since maximum likelihood is consistent.
  tags: [ordinary]
  given: {family: binomial-cloglog, clusters: [{x: ['-1', '0', '1'], trials: 1, weight: '1'}], beta0: '-1', beta1: '0.75', tau: '1', method: exact}
  input: {family: binomial-cloglog, clusters: [{x: ['-1', '0', '1'], trials: 1, weight: '1'}], beta0: '-1', beta1: '0.75', tau: '1', tau2: '1', method: exact}
  facts: {status: interior}
  values:
    beta0: '-1'
    beta1: '0.75'
    tau: '1'
    beta0_bias: '0'
    beta1_bias: '0'
    tau_bias: '0'
  negligible: [beta0_bias, beta1_bias, tau_bias]
