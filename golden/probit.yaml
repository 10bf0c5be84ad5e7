format: 1
suite: probit
title: The probit link, with the faults that each case catches
cases:
- id: bernoulli/successes=0/eta=-2/tau=0.5
  kind: group
  digits: 25
  note: Catches the logit taken for the probit, and one curvature taken for the other.
  tags: [ordinary]
  given: {family: binomial-probit, successes: [0], trials: [1], eta: ['-2'], tau: '0.5'}
  input: {family: binomial-probit, successes: [0], trials: [1], eta: ['-2'], tau: '0.5', tau2: '0.25'}
  facts: {symmetric: false, skew: left}
  values:
    mode: '-0.01343473491194028222153977'
    mean: '-0.01869889964768101481859601'
    mean_minus_mode: '-0.00526416473574073259705624'
    variance: '0.24217079129289354889245'
    skewness: '-0.02088985205115078603510936'
    excess_kurtosis: '-0.007307977360600319355745376'
    curvature: '-4.111087721338604399026272'
    third_derivative: '-0.1818684098228484469955881'
    laplace_variance: '0.2432446271602279680969233'
    laplace_variance_fisher: '0.2422378610433098423729716'
    log_likelihood: '-0.03751407075879275019537119'
    log_likelihood_laplace: '-0.03633846852396180155973171'
    log_likelihood_laplace_fisher: '-0.03841221491966987536711532'
    binomial_constant: '0'
    saturated_log_likelihood: '0'
- id: bernoulli/successes=0/eta=-2/tau=3
  kind: group
  digits: 25
  note: Catches the logit taken for the probit, and one curvature taken for the other.
  tags: [ordinary]
  given: {family: binomial-probit, successes: [0], trials: [1], eta: ['-2'], tau: '3'}
  input: {family: binomial-probit, successes: [0], trials: [1], eta: ['-2'], tau: '3', tau2: '9'}
  facts: {symmetric: false, skew: left}
  values:
    mode: '-0.2738194254607766302480044'
    mean: '-1.26225542148311744106351'
    mean_minus_mode: '-0.9884359960223408108155061'
    variance: '5.134651492266866146928151'
    skewness: '-0.5579262202698646651742696'
    excess_kurtosis: '0.1769173738284055668367154'
    curvature: '-0.1812163016776626843894587'
    third_derivative: '-0.1332479775297130214736719'
    laplace_variance: '5.518267345388956689635926'
    laplace_variance_fisher: '5.242264155993896904079796'
    log_likelihood: '-0.3059066402077075306949048'
    log_likelihood_laplace: '-0.2603006443755290770157507'
    log_likelihood_laplace_fisher: '-0.2859558586076518728288133'
    binomial_constant: '0'
    saturated_log_likelihood: '0'
- id: bernoulli/successes=0/eta=-0.5/tau=0.5
  kind: group
  digits: 25
  note: Catches the logit taken for the probit, and one curvature taken for the other.
  tags: [ordinary]
  given: {family: binomial-probit, successes: [0], trials: [1], eta: ['-0.5'], tau: '0.5'}
  input: {family: binomial-probit, successes: [0], trials: [1], eta: ['-0.5'], tau: '0.5', tau2: '0.25'}
  facts: {symmetric: false, skew: left}
  values:
    mode: '-0.113189352671268395940966'
    mean: '-0.1200005407009863163495791'
    mean_minus_mode: '-0.006811188029717920408613098'
    variance: '0.2235998161613722948845396'
    skewness: '-0.02814719397419010197785877'
    excess_kurtosis: '0.004684572235695157291476233'
    curvature: '-4.482615296505352271079452'
    third_derivative: '-0.2801924545738403081082596'
    laplace_variance: '0.2230840555912973812922364'
    laplace_variance_fisher: '0.2195591984768648498060073'
    log_likelihood: '-0.3965456396129785433827711'
    log_likelihood_laplace: '-0.3971201125045148646821877'
    log_likelihood_laplace_fisher: '-0.405083481632174930744445'
    binomial_constant: '0'
    saturated_log_likelihood: '0'
- id: bernoulli/successes=0/eta=-0.5/tau=3
  kind: group
  digits: 25
  note: Catches the logit taken for the probit, and one curvature taken for the other.
  tags: [ordinary]
  given: {family: binomial-probit, successes: [0], trials: [1], eta: ['-0.5'], tau: '3'}
  input: {family: binomial-probit, successes: [0], trials: [1], eta: ['-0.5'], tau: '3', tau2: '9'}
  facts: {symmetric: false, skew: left}
  values:
    mode: '-1.084518335322903454645593'
    mean: '-1.992310834580735120012538'
    mean_minus_mode: '-0.9077924992578316653669457'
    variance: '4.134157662850883897086563'
    skewness: '-0.6472237401308772074081227'
    excess_kurtosis: '0.429895510240249633983595'
    curvature: '-0.3165695395736874337889822'
    third_derivative: '-0.2545669281906571459109947'
    laplace_variance: '3.158863614442069359494946'
    laplace_variance_fisher: '2.829476039392623176745838'
    log_likelihood: '-0.574801690810873329026375'
    log_likelihood_laplace: '-0.6470485406776322959721477'
    log_likelihood_laplace_fisher: '-0.7021089395856187744055348'
    binomial_constant: '0'
    saturated_log_likelihood: '0'
- id: bernoulli/successes=0/eta=1.25/tau=0.5
  kind: group
  digits: 25
  note: Catches the logit taken for the probit, and one curvature taken for the other.
  tags: [ordinary]
  given: {family: binomial-probit, successes: [0], trials: [1], eta: ['1.25'], tau: '0.5'}
  input: {family: binomial-probit, successes: [0], trials: [1], eta: ['1.25'], tau: '0.5', tau2: '0.25'}
  facts: {symmetric: false, skew: left}
  values:
    mode: '-0.3595323973875496890590638'
    mean: '-0.362346365669624017725536'
    mean_minus_mode: '-0.00281396828207432866647218'
    variance: '0.2092917027034211215039006'
    skewness: '-0.01260203091121081018811414'
    excess_kurtosis: '0.004194405996803741180470143'
    curvature: '-4.787608908487030484268972'
    third_derivative: '-0.1258975464902128474778541'
    laplace_variance: '0.2088725330565937507180694'
    laplace_variance_fisher: '0.2234892825954180561884687'
    log_likelihood: '-2.026649956615254700704256'
    log_likelihood_laplace: '-2.0271436423623518741062'
    log_likelihood_laplace_fisher: '-1.993324000319563076740178'
    binomial_constant: '0'
    saturated_log_likelihood: '0'
- id: bernoulli/successes=0/eta=1.25/tau=3
  kind: group
  digits: 25
  note: Catches the logit taken for the probit, and one curvature taken for the other.
  tags: [ordinary]
  given: {family: binomial-probit, successes: [0], trials: [1], eta: ['1.25'], tau: '3'}
  input: {family: binomial-probit, successes: [0], trials: [1], eta: ['1.25'], tau: '3', tau2: '9'}
  facts: {symmetric: false, skew: left}
  values:
    mode: '-2.330069753454753297826752'
    mean: '-3.03214712775214194843527'
    mean_minus_mode: '-0.7020773742973886506085181'
    variance: '3.21724931438559546633559'
    skewness: '-0.6935603325143822758631286'
    excess_kurtosis: '0.6793299757517080930403063'
    curvature: '-0.4577650102874194268935722'
    third_derivative: '-0.2950088111198160023225234'
    laplace_variance: '2.184526946199152523889657'
    laplace_variance_fisher: '1.913284744543363203253165'
    log_likelihood: '-1.060402493952518146104295'
    log_likelihood_laplace: '-1.160423746898995579522954'
    log_likelihood_laplace_fisher: '-1.226712635903803245649957'
    binomial_constant: '0'
    saturated_log_likelihood: '0'
- id: bernoulli/successes=1/eta=-2/tau=0.5
  kind: group
  digits: 25
  note: Catches the logit taken for the probit, and one curvature taken for the other.
  tags: [ordinary]
  given: {family: binomial-probit, successes: [1], trials: [1], eta: ['-2'], tau: '0.5'}
  input: {family: binomial-probit, successes: [1], trials: [1], eta: ['-2'], tau: '0.5', tau2: '0.25'}
  facts: {symmetric: false, skew: right}
  values:
    mode: '0.4873586645818751856862719'
    mean: '0.489159300093640183201918'
    mean_minus_mode: '0.001800635511764997515646022'
    variance: '0.2063868991693561403381548'
    skewness: '0.008151584674371304124645092'
    excess_kurtosis: '0.002702034482689727005197095'
    curvature: '-4.851500042205572965713936'
    third_derivative: '0.08243856840781891768291999'
    laplace_variance: '0.2061218162012801497457268'
    laplace_variance_fisher: '0.2344667126513636079994111'
    log_likelihood: '-3.301737594486493622417026'
    log_likelihood_laplace: '-3.302053577164565910238539'
    log_likelihood_laplace_fisher: '-3.237630430816071071621264'
    binomial_constant: '0'
    saturated_log_likelihood: '0'
- id: bernoulli/successes=1/eta=-2/tau=3
  kind: group
  digits: 25
  note: Catches the logit taken for the probit, and one curvature taken for the other.
  tags: [ordinary]
  given: {family: binomial-probit, successes: [1], trials: [1], eta: ['-2'], tau: '3'}
  input: {family: binomial-probit, successes: [1], trials: [1], eta: ['-2'], tau: '3', tau2: '9'}
  facts: {symmetric: false, skew: right}
  values:
    mode: '2.907623417624792732024373'
    mean: '3.527276541241451087097832'
    mean_minus_mode: '0.6196531236166583550734589'
    variance: '2.907417975842357765079537'
    skewness: '0.6944765888855652585455133'
    excess_kurtosis: '0.75357739511149930917003'
    curvature: '-0.5087100971599324603157335'
    third_derivative: '0.2947049091944568187374959'
    laplace_variance: '1.965756145952046599926471'
    laplace_variance_fisher: '1.723847005425551763610106'
    log_likelihood: '-1.333532557475541665267323'
    log_likelihood_laplace: '-1.431295827462422380367136'
    log_likelihood_laplace_fisher: '-1.496955104488127907899349'
    binomial_constant: '0'
    saturated_log_likelihood: '0'
- id: bernoulli/successes=1/eta=-0.5/tau=0.5
  kind: group
  digits: 25
  note: Catches the logit taken for the probit, and one curvature taken for the other.
  tags: [ordinary]
  given: {family: binomial-probit, successes: [1], trials: [1], eta: ['-0.5'], tau: '0.5'}
  input: {family: binomial-probit, successes: [1], trials: [1], eta: ['-0.5'], tau: '0.5', tau2: '0.25'}
  facts: {symmetric: false, skew: right}
  values:
    mode: '0.2422261481012279294958225'
    mean: '0.2465695522805388958528341'
    mean_minus_mode: '0.004343404179310966357011652'
    variance: '0.2138604111162284857685654'
    skewness: '0.01900314468132705563147545'
    excess_kurtosis: '0.005749273167641251798936432'
    curvature: '-4.689017840276704278484843'
    third_derivative: '0.188669724266014770598861'
    laplace_variance: '0.213264277096669963209049'
    laplace_variance_fisher: '0.2163843597322087461924083'
    log_likelihood: '-1.116693504035911034144675'
    log_likelihood_laplace: '-1.117384486268896922522475'
    log_likelihood_laplace_fisher: '-1.110122418578051346557483'
    binomial_constant: '0'
    saturated_log_likelihood: '0'
- id: bernoulli/successes=1/eta=-0.5/tau=3
  kind: group
  digits: 25
  note: Catches the logit taken for the probit, and one curvature taken for the other.
  tags: [ordinary]
  given: {family: binomial-probit, successes: [1], trials: [1], eta: ['-0.5'], tau: '3'}
  input: {family: binomial-probit, successes: [1], trials: [1], eta: ['-0.5'], tau: '3', tau2: '9'}
  facts: {symmetric: false, skew: right}
  values:
    mode: '1.774173200257230889094981'
    mean: '2.564838955419357066076051'
    mean_minus_mode: '0.7906657551621261769810693'
    variance: '3.575778662702051976305635'
    skewness: '0.6815464697071719817942118'
    excess_kurtosis: '0.5836093494063976929147998'
    curvature: '-0.4011497042463247406496793'
    third_derivative: '0.2867798688247981656475992'
    laplace_variance: '2.492834942702470694721878'
    laplace_variance_fisher: '2.193638512704563456942302'
    log_likelihood: '-0.8274021936055659021015043'
    log_likelihood_laplace: '-0.9235808282926998651345043'
    log_likelihood_laplace_fisher: '-0.9875103320558153630169477'
    binomial_constant: '0'
    saturated_log_likelihood: '0'
- id: bernoulli/successes=1/eta=1.25/tau=0.5
  kind: group
  digits: 25
  note: Catches the logit taken for the probit, and one curvature taken for the other.
  tags: [ordinary]
  given: {family: binomial-probit, successes: [1], trials: [1], eta: ['1.25'], tau: '0.5'}
  input: {family: binomial-probit, successes: [1], trials: [1], eta: ['1.25'], tau: '0.5', tau2: '0.25'}
  facts: {symmetric: false, skew: right}
  values:
    mode: '0.04760332174250930593620889'
    mean: '0.05499577790711825582661855'
    mean_minus_mode: '0.007392456164608949890409661'
    variance: '0.2332265199356113596003425'
    skewness: '0.02919670835683355367619537'
    excess_kurtosis: '-0.001272028907191122962413124'
    curvature: '-4.283338133530963714146188'
    third_derivative: '0.2851499069352361889126094'
    laplace_variance: '0.2334627733850307583757162'
    laplace_variance_fisher: '0.2305893349111640083563643'
    log_likelihood: '-0.1413058079602711139838599'
    log_likelihood_laplace: '-0.1410186425425660481689542'
    log_likelihood_laplace_fisher: '-0.1472107816308769324780097'
    binomial_constant: '0'
    saturated_log_likelihood: '0'
- id: bernoulli/successes=1/eta=1.25/tau=3
  kind: group
  digits: 25
  note: Catches the logit taken for the probit, and one curvature taken for the other.
  tags: [ordinary]
  given: {family: binomial-probit, successes: [1], trials: [1], eta: ['1.25'], tau: '3'}
  input: {family: binomial-probit, successes: [1], trials: [1], eta: ['1.25'], tau: '3', tau2: '9'}
  facts: {symmetric: false, skew: right}
  values:
    mode: '0.6310281947669624950395458'
    mean: '1.606407504398675839217849'
    mean_minus_mode: '0.9753793096317133441783033'
    variance: '4.612246487363107945154877'
    skewness: '0.6078913908203387298453829'
    excess_kurtosis: '0.3035465100756337426916031'
    curvature: '-0.247913987864652390089975'
    third_derivative: '0.2063994849593594917949223'
    laplace_variance: '4.033657030058125797303285'
    laplace_variance_fisher: '3.701657863958710231361502'
    log_likelihood: '-0.4251318244327582082154828'
    log_likelihood_laplace: '-0.4538403688408568505972429'
    log_likelihood_laplace_fisher: '-0.4967866815729682831882112'
    binomial_constant: '0'
    saturated_log_likelihood: '0'
- id: binomial/successes=0/eta=-1.5/tau=0.25
  kind: group
  digits: 25
  note: Catches a dropped binomial coefficient, and quadrature that is scaled by the other curvature.
  tags: [ordinary]
  given: {family: binomial-probit, successes: [0], trials: [12], eta: ['-1.5'], tau: '0.25', agq: [3, 25]}
  input: {family: binomial-probit, successes: [0], trials: [12], eta: ['-1.5'], tau: '0.25', tau2: '0.0625'}
  facts: {symmetric: false}
  values:
    mode: '-0.08959647714256300802661535'
    mean: '-0.09400583872464818618067227'
    variance: '0.05414760750988306795250442'
    laplace_variance: '0.05420051304903184316612879'
    laplace_variance_fisher: '0.05294120195041040696226972'
    log_likelihood: '-0.8268395722460201329092146'
    log_likelihood_laplace: '-0.8265360211643199802219044'
    log_likelihood_laplace_fisher: '-0.8382902580126134272827808'
    log_likelihood_agq[3]: '-0.8269598499944744759038548'
    log_likelihood_agq[25]: '-0.8268395722460201329092149'
    log_likelihood_agq_fisher[3]: '-0.8269556942907089922772087'
    log_likelihood_agq_fisher[25]: '-0.8268395722460201329092147'
    binomial_constant: '0'
    saturated_log_likelihood: '0'
- id: binomial/successes=0/eta=-1.5/tau=1.5
  kind: group
  digits: 25
  note: Catches a dropped binomial coefficient, and quadrature that is scaled by the other curvature.
  tags: [ordinary]
  given: {family: binomial-probit, successes: [0], trials: [12], eta: ['-1.5'], tau: '1.5', agq: [3, 25]}
  input: {family: binomial-probit, successes: [0], trials: [12], eta: ['-1.5'], tau: '1.5', tau2: '2.25'}
  facts: {symmetric: false}
  values:
    mode: '-0.7904581314536082840019695'
    mean: '-1.190462982924867450220854'
    variance: '0.9518046912327848788119894'
    laplace_variance: '0.7940280938079876827240931'
    laplace_variance_fisher: '0.7302484748357599153579775'
    log_likelihood: '-0.7568491202566735588117028'
    log_likelihood_laplace: '-0.7923327741229873410760727'
    log_likelihood_laplace_fisher: '-0.8341997693910115961847562'
    log_likelihood_agq[3]: '-0.7947702418626407717189207'
    log_likelihood_agq[25]: '-0.7568482319257040587368418'
    log_likelihood_agq_fisher[3]: '-0.8036593837108030163859049'
    log_likelihood_agq_fisher[25]: '-0.7568486382479399317821272'
    binomial_constant: '0'
    saturated_log_likelihood: '0'
- id: binomial/successes=0/eta=0.75/tau=0.25
  kind: group
  digits: 25
  note: Catches a dropped binomial coefficient, and quadrature that is scaled by the other curvature.
  tags: [ordinary]
  given: {family: binomial-probit, successes: [0], trials: [12], eta: ['0.75'], tau: '0.25', agq: [3, 25]}
  input: {family: binomial-probit, successes: [0], trials: [12], eta: ['0.75'], tau: '0.25', tau2: '0.0625'}
  facts: {symmetric: false}
  values:
    mode: '-0.6479666492560229305892276'
    mean: '-0.6501428455325892530063336'
    variance: '0.04191133230246475550425845'
    laplace_variance: '0.04184240020053719781097372'
    laplace_variance_fisher: '0.04235388783767560602306636'
    log_likelihood: '-12.89404086088031699011846'
    log_likelihood_laplace: '-12.89443389665497208246956'
    log_likelihood_laplace_fisher: '-12.88835887908193890466664'
    log_likelihood_agq[3]: '-12.89407837914355962682875'
    log_likelihood_agq[25]: '-12.89404086088031699011846'
    log_likelihood_agq_fisher[3]: '-12.89407316598511777763759'
    log_likelihood_agq_fisher[25]: '-12.89404086088031699011846'
    binomial_constant: '0'
    saturated_log_likelihood: '0'
- id: binomial/successes=0/eta=0.75/tau=1.5
  kind: group
  digits: 25
  note: Catches a dropped binomial coefficient, and quadrature that is scaled by the other curvature.
  tags: [ordinary]
  given: {family: binomial-probit, successes: [0], trials: [12], eta: ['0.75'], tau: '1.5', agq: [3, 25]}
  input: {family: binomial-probit, successes: [0], trials: [12], eta: ['0.75'], tau: '1.5', tau2: '2.25'}
  facts: {symmetric: false}
  values:
    mode: '-2.486687478514284935780248'
    mean: '-2.727702169348312208420287'
    variance: '0.5313577878186903653038397'
    laplace_variance: '0.4055792000781190243682762'
    laplace_variance_fisher: '0.3556228954656185311729055'
    log_likelihood: '-2.681204509854440700615748'
    log_likelihood_laplace: '-2.735959577569403979989581'
    log_likelihood_laplace_fisher: '-2.801682218613087257659406'
    log_likelihood_agq[3]: '-2.7159630375614327870071'
    log_likelihood_agq[25]: '-2.681204573651975303836134'
    log_likelihood_agq_fisher[3]: '-2.724405471141880735583266'
    log_likelihood_agq_fisher[25]: '-2.681204826565119481983506'
    binomial_constant: '0'
    saturated_log_likelihood: '0'
- id: binomial/successes=5/eta=-1.5/tau=0.25
  kind: group
  digits: 25
  note: Catches a dropped binomial coefficient, and quadrature that is scaled by the other curvature.
  tags: [ordinary]
  given: {family: binomial-probit, successes: [5], trials: [12], eta: ['-1.5'], tau: '0.25', agq: [3, 25]}
  input: {family: binomial-probit, successes: [5], trials: [12], eta: ['-1.5'], tau: '0.25', tau2: '0.0625'}
  facts: {symmetric: false}
  values:
    mode: '0.3939693965483032221989907'
    mean: '0.3924827408811830406897886'
    variance: '0.04458560852806063079547249'
    laplace_variance: '0.04456856111719498012590408'
    laplace_variance_fisher: '0.04800301375073786353002976'
    log_likelihood: '-5.782377482104651009507722'
    log_likelihood_laplace: '-5.782466281271154360893767'
    log_likelihood_laplace_fisher: '-5.745348734953633909389764'
    log_likelihood_agq[3]: '-5.782392923254647843859989'
    log_likelihood_agq[25]: '-5.782377482104651009507722'
    log_likelihood_agq_fisher[3]: '-5.782333109289345432237443'
    log_likelihood_agq_fisher[25]: '-5.782377482104651009507722'
    binomial_constant: '6.67456139181442585510413'
    saturated_log_likelihood: '-1.475757800083882858911117'
- id: binomial/successes=5/eta=-1.5/tau=1.5
  kind: group
  digits: 25
  note: Catches a dropped binomial coefficient, and quadrature that is scaled by the other curvature.
  tags: [ordinary]
  given: {family: binomial-probit, successes: [5], trials: [12], eta: ['-1.5'], tau: '1.5', agq: [3, 25]}
  input: {family: binomial-probit, successes: [5], trials: [12], eta: ['-1.5'], tau: '1.5', tau2: '2.25'}
  facts: {symmetric: false}
  values:
    mode: '1.217337733626702511799969'
    mean: '1.210754889209317882063583'
    variance: '0.1279395465021893147295186'
    laplace_variance: '0.1264839309910962468759532'
    laplace_variance_fisher: '0.1271484798405417276184238'
    log_likelihood: '-3.261094063550208136611098'
    log_likelihood_laplace: '-3.263921375503659799762044'
    log_likelihood_laplace_fisher: '-3.261301243604919956911956'
    log_likelihood_agq[3]: '-3.261200732322620379496874'
    log_likelihood_agq[25]: '-3.261094063550208136611105'
    log_likelihood_agq_fisher[3]: '-3.261185791454638854479858'
    log_likelihood_agq_fisher[25]: '-3.261094063550208136611096'
    binomial_constant: '6.67456139181442585510413'
    saturated_log_likelihood: '-1.475757800083882858911117'
- id: binomial/successes=5/eta=0.75/tau=0.25
  kind: group
  digits: 25
  note: Catches a dropped binomial coefficient, and quadrature that is scaled by the other curvature.
  tags: [ordinary]
  given: {family: binomial-probit, successes: [5], trials: [12], eta: ['0.75'], tau: '0.25', agq: [3, 25]}
  input: {family: binomial-probit, successes: [5], trials: [12], eta: ['0.75'], tau: '0.25', tau2: '0.0625'}
  facts: {symmetric: false}
  values:
    mode: '-0.31084422822716373172377'
    mean: '-0.310722311695651866101087'
    variance: '0.04223773669374061376141059'
    laplace_variance: '0.04219273180609131503088906'
    laplace_variance_fisher: '0.0432528239448499785101721'
    log_likelihood: '-4.053880529474735280639507'
    log_likelihood_laplace: '-4.054148064805222156010629'
    log_likelihood_laplace_fisher: '-4.04174078948335791962909'
    log_likelihood_agq[3]: '-4.053879910290229115786183'
    log_likelihood_agq[25]: '-4.053880529474735280639507'
    log_likelihood_agq_fisher[3]: '-4.053871404334510312126938'
    log_likelihood_agq_fisher[25]: '-4.053880529474735280639507'
    binomial_constant: '6.67456139181442585510413'
    saturated_log_likelihood: '-1.475757800083882858911117'
- id: binomial/successes=5/eta=0.75/tau=1.5
  kind: group
  digits: 25
  note: Catches a dropped binomial coefficient, and quadrature that is scaled by the other curvature.
  tags: [ordinary]
  given: {family: binomial-probit, successes: [5], trials: [12], eta: ['0.75'], tau: '1.5', agq: [3, 25]}
  input: {family: binomial-probit, successes: [5], trials: [12], eta: ['0.75'], tau: '1.5', tau2: '2.25'}
  facts: {symmetric: false}
  values:
    mode: '-0.9069408372410551696830424'
    mean: '-0.9120935215875350388964127'
    variance: '0.1264264224321846182724524'
    laplace_variance: '0.1250227762529239246734682'
    laplace_variance_fisher: '0.1247541044303098593668295'
    log_likelihood: '-3.111637319397516267886979'
    log_likelihood_laplace: '-3.114410874382493176939327'
    log_likelihood_laplace_fisher: '-3.115486522078543002330306'
    log_likelihood_agq[3]: '-3.111705433753082785676807'
    log_likelihood_agq[25]: '-3.11163731939751626788699'
    log_likelihood_agq_fisher[3]: '-3.111711411433351378063013'
    log_likelihood_agq_fisher[25]: '-3.111637319397516267886991'
    binomial_constant: '6.67456139181442585510413'
    saturated_log_likelihood: '-1.475757800083882858911117'
- id: many-trials/successes=1
  kind: group
  digits: 25
  note: Catches a search that stops early, as the peak is narrow.
  tags: [ordinary]
  given: {family: binomial-probit, successes: [1], trials: [1000], eta: ['-1'], tau: '1'}
  input: {family: binomial-probit, successes: [1], trials: [1000], eta: ['-1'], tau: '1', tau2: '1'}
  facts: {symmetric: false, skew: left}
  values:
    mode: '-1.947614189348260114114762'
    mean: '-2.017545666245466123100951'
    mean_minus_mode: '-0.06993147689720600898618977'
    variance: '0.06772980997987622676631585'
    skewness: '-0.5741705657406776798627696'
    excess_kurtosis: '0.6206758491267044300593178'
    curvature: '-17.22938073332127410285783'
    third_derivative: '-40.04745552860026934314323'
    laplace_variance: '0.05804039132213383686611831'
    laplace_variance_fisher: '0.05624952190343704183749727'
    log_likelihood: '-4.423497502124934311734935'
    log_likelihood_laplace: '-4.450029365591871648229741'
    log_likelihood_laplace_fisher: '-4.465700179953268308967759'
    binomial_constant: '6.907755278982137052053974'
    saturated_log_likelihood: '-0.9994998332499499666428393'
- id: many-trials/successes=300
  kind: group
  digits: 25
  note: Catches a search that stops early, as the peak is narrow.
  tags: [ordinary]
  given: {family: binomial-probit, successes: [300], trials: [1000], eta: ['-1'], tau: '1'}
  input: {family: binomial-probit, successes: [300], trials: [1000], eta: ['-1'], tau: '1', tau2: '1'}
  facts: {symmetric: false, skew: left}
  values:
    mode: '0.4747746648921950035238936'
    mean: '0.4745591948051864154461268'
    mean_minus_mode: '-0.0002154700870085880777667966'
    variance: '0.001734878126223754683795554'
    skewness: '-0.01034985439402012276230274'
    excess_kurtosis: '0.0005925538046752830985922539'
    curvature: '-576.5493003831379981078389'
    third_derivative: '-143.218936456547235063767'
    laplace_variance: '0.001734457052216460235420912'
    laplace_variance_fisher: '0.001734654279602681047141184'
    log_likelihood: '-6.884181288609471068658599'
    log_likelihood_laplace: '-6.884237517196469340003939'
    log_likelihood_laplace_fisher: '-6.884180664773018899228499'
    binomial_constant: '607.2714962643747649077529'
    saturated_log_likelihood: '-3.592805790518698117918049'
- id: rows/tau=0.75
  kind: group
  digits: 25
  note: Catches rows that are merged by their totals, which suffice only for the logit.
  tags: [ordinary]
  given: {family: binomial-probit, successes: [1, 0, 4], trials: [1, 2, 9], eta: ['-1.625', '0.875', '-0.5'], tau: '0.75', agq: [1, 9]}
  input: {family: binomial-probit, successes: [1, 0, 4], trials: [1, 2, 9], eta: ['-1.625', '0.875', '-0.5'], tau: '0.75', tau2: '0.5625'}
  facts: {symmetric: false}
  values:
    mode: '0.1242426801943217043047689'
    mean: '0.1203754496737324399501873'
    variance: '0.1026366638332014351931811'
    laplace_variance: '0.1019798769913960365495639'
    laplace_variance_fisher: '0.119526300245907690981264'
    log_likelihood: '-8.757026276696851522814833'
    log_likelihood_laplace: '-8.758616929146694050716362'
    log_likelihood_laplace_fisher: '-8.679236467410194611216706'
    log_likelihood_agq[1]: '-8.758616929146694050716362'
    log_likelihood_agq[9]: '-8.757026276735076831171891'
    log_likelihood_agq_fisher[1]: '-8.679236467410194611216706'
    log_likelihood_agq_fisher[9]: '-8.757026277402045764699843'
    binomial_constant: '4.836281906951477997313075'
    saturated_log_likelihood: '-1.346372282424432099459685'
- id: rows/tau=0.75/reflected
  kind: group
  digits: 25
  note: Catches rows that are merged by their totals, which suffice only for the logit.
  tags: [ordinary]
  given: {family: binomial-probit, successes: [0, 2, 5], trials: [1, 2, 9], eta: ['1.625', '-0.875', '0.5'], tau: '0.75', agq: [1, 9]}
  input: {family: binomial-probit, successes: [0, 2, 5], trials: [1, 2, 9], eta: ['1.625', '-0.875', '0.5'], tau: '0.75', tau2: '0.5625'}
  facts: {symmetric: false}
  values:
    mode: '-0.1242426801943217043047689'
    mean: '-0.1203754496737324399501873'
    variance: '0.1026366638332014351931811'
    laplace_variance: '0.1019798769913960365495639'
    laplace_variance_fisher: '0.119526300245907690981264'
    log_likelihood: '-8.757026276696851522814833'
    log_likelihood_laplace: '-8.758616929146694050716362'
    log_likelihood_laplace_fisher: '-8.679236467410194611216706'
    log_likelihood_agq[1]: '-8.758616929146694050716362'
    log_likelihood_agq[9]: '-8.757026276735076831171891'
    log_likelihood_agq_fisher[1]: '-8.679236467410194611216706'
    log_likelihood_agq_fisher[9]: '-8.757026277402045764699843'
    binomial_constant: '4.836281906951477997313075'
    saturated_log_likelihood: '-1.346372282424432099459685'
- id: rows/tau=2
  kind: group
  digits: 25
  note: Catches rows that are merged by their totals, which suffice only for the logit.
  tags: [ordinary]
  given: {family: binomial-probit, successes: [1, 0, 4], trials: [1, 2, 9], eta: ['-1.625', '0.875', '-0.5'], tau: '2', agq: [1, 9]}
  input: {family: binomial-probit, successes: [1, 0, 4], trials: [1, 2, 9], eta: ['-1.625', '0.875', '-0.5'], tau: '2', tau2: '4'}
  facts: {symmetric: false}
  values:
    mode: '0.1471492324644636794645287'
    mean: '0.1419146800851339136275761'
    variance: '0.1216629824540794750498154'
    laplace_variance: '0.1205570770618213285501441'
    laplace_variance_fisher: '0.1456881952531805813432952'
    log_likelihood: '-9.639547175597372879552569'
    log_likelihood_laplace: '-9.641805968952111383610197'
    log_likelihood_laplace_fisher: '-9.547133279122515276098849'
    log_likelihood_agq[1]: '-9.641805968952111383610197'
    log_likelihood_agq[9]: '-9.63954717577652116601303'
    log_likelihood_agq_fisher[1]: '-9.547133279122515276098849'
    log_likelihood_agq_fisher[9]: '-9.639547176676628825932086'
    binomial_constant: '4.836281906951477997313075'
    saturated_log_likelihood: '-1.346372282424432099459685'
- id: rows/tau=2/reflected
  kind: group
  digits: 25
  note: Catches rows that are merged by their totals, which suffice only for the logit.
  tags: [ordinary]
  given: {family: binomial-probit, successes: [0, 2, 5], trials: [1, 2, 9], eta: ['1.625', '-0.875', '0.5'], tau: '2', agq: [1, 9]}
  input: {family: binomial-probit, successes: [0, 2, 5], trials: [1, 2, 9], eta: ['1.625', '-0.875', '0.5'], tau: '2', tau2: '4'}
  facts: {symmetric: false}
  values:
    mode: '-0.1471492324644636794645287'
    mean: '-0.1419146800851339136275761'
    variance: '0.1216629824540794750498154'
    laplace_variance: '0.1205570770618213285501441'
    laplace_variance_fisher: '0.1456881952531805813432952'
    log_likelihood: '-9.639547175597372879552569'
    log_likelihood_laplace: '-9.641805968952111383610197'
    log_likelihood_laplace_fisher: '-9.547133279122515276098849'
    log_likelihood_agq[1]: '-9.641805968952111383610197'
    log_likelihood_agq[9]: '-9.63954717577652116601303'
    log_likelihood_agq_fisher[1]: '-9.547133279122515276098849'
    log_likelihood_agq_fisher[9]: '-9.639547176676628825932086'
    binomial_constant: '4.836281906951477997313075'
    saturated_log_likelihood: '-1.346372282424432099459685'
- id: density
  kind: group
  digits: 25
  note: Catches the logit's score, y - m p, used under another link.
  tags: [ordinary]
  given: {family: binomial-probit, successes: [2], trials: [3], eta: ['-0.75'], tau: '1.25', at: ['-2', '0.5']}
  input: {family: binomial-probit, successes: [2], trials: [3], eta: ['-0.75'], tau: '1.25', tau2: '1.5625'}
  facts: {symmetric: false, skew: right}
  values:
    mode: '0.8753838665489599115265403'
    mean: '0.8967096723810540604680135'
    mean_minus_mode: '0.02132580583209414894147322'
    variance: '0.4083599677939562590953844'
    skewness: '0.06937576967857886307946948'
    excess_kurtosis: '0.05698946588498912665962303'
    curvature: '-2.519823685735540365173725'
    third_derivative: '0.2609966976604141709130946'
    laplace_variance: '0.3968531630450558605387073'
    log_likelihood: '-1.819014468256477316463175'
    log_likelihood_laplace: '-1.826177824117878949258905'
    binomial_constant: '1.098612288668109691395245'
    saturated_log_likelihood: '-0.8109302162163287639560262'
    density[-2]: '0.00001453047478028668127250267'
    log_density[-2]: '-11.13926240505311336762162'
    score[-2]: '7.3744262763483732308929'
    curvature[-2]: '-2.507054019232240186488548'
    third_derivative[-2]: '0.01277098492391666648968886'
    density[0.5]: '0.5254170595445627537783789'
    log_density[0.5]: '-0.6435629326259960321487837'
    score[0.5]: '0.9612685878159905479000525'
    curvature[0.5]: '-2.593663888699775956485397'
    third_derivative[0.5]: '0.132948603638399619779202'
- id: uniform/successes=0
  kind: group
  digits: 25
  note: Catches a wrong constant. Phi of a standard normal is uniform, so each of the 11 outcomes is as likely.
  tags: [ordinary]
  given: {family: binomial-probit, successes: [0], trials: [10], eta: ['0'], tau: '1'}
  input: {family: binomial-probit, successes: [0], trials: [10], eta: ['0'], tau: '1', tau2: '1'}
  facts: {symmetric: false, skew: left}
  values:
    mode: '-1.466229416412446103528959'
    mean: '-1.586436351908000168945972'
    mean_minus_mode: '-0.1202069354955540654170128'
    variance: '0.333247442702957435119603'
    skewness: '-0.423345589083477556825322'
    excess_kurtosis: '0.3501574104029062122513529'
    curvature: '-3.364811571708500502706353'
    third_derivative: '-2.694598132441418855651289'
    laplace_variance: '0.2971934620078130618050062'
    laplace_variance_fisher: '0.2631229278497340618926312'
    log_likelihood: '-2.397895272798370544061944'
    log_likelihood_laplace: '-2.421219069499232336311522'
    log_likelihood_laplace_fisher: '-2.482100061861023829462549'
    binomial_constant: '0'
    saturated_log_likelihood: '0'
- id: uniform/successes=3
  kind: group
  digits: 25
  note: Catches a wrong constant. Phi of a standard normal is uniform, so each of the 11 outcomes is as likely.
  tags: [ordinary]
  given: {family: binomial-probit, successes: [3], trials: [10], eta: ['0'], tau: '1'}
  input: {family: binomial-probit, successes: [3], trials: [10], eta: ['0'], tau: '1', tau2: '1'}
  facts: {symmetric: false, skew: left}
  values:
    mode: '-0.4474058741768301305989358'
    mean: '-0.4619783071749772088949512'
    mean_minus_mode: '-0.01457243299814707829601539'
    variance: '0.1479546564570971016157594'
    skewness: '-0.07701920495767246308436598'
    excess_kurtosis: '0.03587031972719561522174813'
    curvature: '-6.864139743311430641068006'
    third_derivative: '-1.359199474571079689832587'
    laplace_variance: '0.1456846797116014551983501'
    laplace_variance_fisher: '0.1445646122758833548379233'
    log_likelihood: '-2.397895272798370544061944'
    log_likelihood_laplace: '-2.401563480153796439282167'
    log_likelihood_laplace_fisher: '-2.405422483523013638902762'
    binomial_constant: '4.787491742782045994247701'
    saturated_log_likelihood: '-1.321151277766888636009009'
- id: uniform/successes=5
  kind: group
  digits: 25
  note: Catches a wrong constant. Phi of a standard normal is uniform, so each of the 11 outcomes is as likely.
  tags: [ordinary]
  given: {family: binomial-probit, successes: [5], trials: [10], eta: ['0'], tau: '1'}
  input: {family: binomial-probit, successes: [5], trials: [10], eta: ['0'], tau: '1', tau2: '1'}
  facts: {symmetric: true, symmetry_point: '0', skew: none}
  values:
    mode: '0'
    mean: '0'
    mean_minus_mode: '0'
    variance: '0.1371624335476323068978657'
    skewness: '0'
    excess_kurtosis: '0.02017681493563905499666678'
    curvature: '-7.366197723675813430755351'
    third_derivative: '0'
    laplace_variance: '0.1357552481636331960289265'
    laplace_variance_fisher: '0.1357552481636331960289265'
    log_likelihood: '-2.397895272798370544061944'
    log_likelihood_laplace: '-2.4004935482929323276283'
    log_likelihood_laplace_fisher: '-2.4004935482929323276283'
    binomial_constant: '5.529429087511423306730307'
    saturated_log_likelihood: '-1.402042718088029787442014'
- id: skew-normal
  kind: group
  digits: 25
  note: Catches the mode given as the mean. After one success at eta = 0, b is skew-normal.
  tags: [ordinary]
  given: {family: binomial-probit, successes: [1], trials: [1], eta: ['0'], tau: '0.75'}
  input: {family: binomial-probit, successes: [1], trials: [1], eta: ['0'], tau: '0.75', tau2: '0.5625'}
  facts: {symmetric: false, skew: right}
  values:
    mode: '0.3358589539518799387055626'
    mean: '0.3590480523612894101459515'
    mean_minus_mode: '0.02318909840940947144038881'
    variance: '0.4335844960955647780272042'
    skewness: '0.06958418405943137491545611'
    excess_kurtosis: '0.02503418911145828177249734'
    curvature: '-2.334820923208153131342145'
    third_derivative: '0.2552068655680737341594283'
    laplace_variance: '0.4282983718622639534861353'
    laplace_variance_fisher: '0.4186278923403898914519942'
    log_likelihood: '-0.6931471805599453094172321'
    log_likelihood_laplace: '-0.696192601134264558937322'
    log_likelihood_laplace_fisher: '-0.7076114226262840008156698'
    binomial_constant: '0'
    saturated_log_likelihood: '0'
- id: skew-normal/reflected
  kind: group
  digits: 25
  note: Catches the mode given as the mean. After one success at eta = 0, b is skew-normal.
  tags: [ordinary]
  given: {family: binomial-probit, successes: [0], trials: [1], eta: ['0'], tau: '0.75'}
  input: {family: binomial-probit, successes: [0], trials: [1], eta: ['0'], tau: '0.75', tau2: '0.5625'}
  facts: {symmetric: false, skew: left}
  values:
    mode: '-0.3358589539518799387055626'
    mean: '-0.3590480523612894101459515'
    mean_minus_mode: '-0.02318909840940947144038881'
    variance: '0.4335844960955647780272042'
    skewness: '-0.06958418405943137491545611'
    excess_kurtosis: '0.02503418911145828177249734'
    curvature: '-2.334820923208153131342145'
    third_derivative: '-0.2552068655680737341594283'
    laplace_variance: '0.4282983718622639534861353'
    laplace_variance_fisher: '0.4186278923403898914519942'
    log_likelihood: '-0.6931471805599453094172321'
    log_likelihood_laplace: '-0.696192601134264558937322'
    log_likelihood_laplace_fisher: '-0.7076114226262840008156698'
    binomial_constant: '0'
    saturated_log_likelihood: '0'
- id: other-curvature
  kind: group
  digits: 25
  note: Laplace's formula has two values here, 0.066 apart, and both are right by their own definitions.
  tags: [ordinary]
  given: {family: binomial-probit, successes: [1], trials: [1], eta: ['-1'], tau: '3'}
  input: {family: binomial-probit, successes: [1], trials: [1], eta: ['-1'], tau: '3', tau2: '9'}
  facts: {symmetric: false, skew: right}
  values:
    mode: '2.141984373672248492137196'
    mean: '2.873084551815519283530274'
    mean_minus_mode: '0.7311001781432707913930781'
    variance: '3.331161254752984044405335'
    skewness: '0.6908328846154131384549567'
    excess_kurtosis: '0.6496569301550993606793685'
    curvature: '-0.4395445828087741995542984'
    third_derivative: '0.2934008207654794395397896'
    laplace_variance: '2.275082071560996555869093'
    laplace_variance_fisher: '1.994310238591688216423186'
    log_likelihood: '-0.978392711729622151190249'
    log_likelihood_laplace: '-1.078009293552684416451483'
    log_likelihood_laplace_fisher: '-1.143868234388804865697873'
    binomial_constant: '0'
    saturated_log_likelihood: '0'
- id: scoring-diverges/eta=-6/tau=1
  kind: group
  digits: 25
  note: Fisher's weight is far below the observed curvature, so scoring takes over 100 steps, or diverges.
  tags: [hard]
  given: {family: binomial-probit, successes: [1], trials: [2], eta: ['-6'], tau: '1'}
  input: {family: binomial-probit, successes: [1], trials: [2], eta: ['-6'], tau: '1', tau2: '1'}
  facts: {symmetric: false, skew: left}
  values:
    mode: '3.143395341146476634714102'
    mean: '3.139856451014972214309031'
    mean_minus_mode: '-0.003538890131504420405071155'
    variance: '0.5092115081330383529466843'
    skewness: '-0.01298213808393667784596661'
    excess_kurtosis: '-0.01782146886720029927094643'
    curvature: '-1.944079854085349064510237'
    third_derivative: '-0.01445713301653597894431488'
    laplace_variance: '0.5143821627998301162398045'
    laplace_variance_fisher: '0.9591559187146055172516474'
    log_likelihood: '-10.73095121960767654404944'
    log_likelihood_laplace: '-10.72834268432271240707661'
    log_likelihood_laplace_fisher: '-10.41679910943690944756472'
    binomial_constant: '0.6931471805599453094172321'
    saturated_log_likelihood: '-0.6931471805599453094172321'
- id: scoring-diverges/eta=-6/tau=5
  kind: group
  digits: 25
  note: Fisher's weight is far below the observed curvature, so scoring takes over 100 steps, or diverges.
  tags: [hard]
  given: {family: binomial-probit, successes: [1], trials: [2], eta: ['-6'], tau: '5'}
  input: {family: binomial-probit, successes: [1], trials: [2], eta: ['-6'], tau: '5', tau2: '25'}
  facts: {symmetric: false, skew: left}
  values:
    mode: '5.817067894742303215267407'
    mean: '5.806607183309362210515415'
    mean_minus_mode: '-0.01046071143294100475199243'
    variance: '0.8069336938838918930666551'
    skewness: '-0.01945717060663013237826872'
    excess_kurtosis: '0.08945449858307077865107978'
    curvature: '-1.309413093620053539903234'
    third_derivative: '-0.04167876325886286454769561'
    laplace_variance: '0.7637009320224236780807088'
    laplace_variance_fisher: '0.7705127920077852839642533'
    log_likelihood: '-3.120777600717301492562725'
    log_likelihood_laplace: '-3.135433427403723734387188'
    log_likelihood_laplace_fisher: '-3.1309934301330384184085'
    binomial_constant: '0.6931471805599453094172321'
    saturated_log_likelihood: '-0.6931471805599453094172321'
- id: scoring-diverges/eta=8/tau=1
  kind: group
  digits: 25
  note: Fisher's weight is far below the observed curvature, so scoring takes over 100 steps, or diverges.
  tags: [hard]
  given: {family: binomial-probit, successes: [1], trials: [2], eta: ['8'], tau: '1'}
  input: {family: binomial-probit, successes: [1], trials: [2], eta: ['8'], tau: '1', tau2: '1'}
  facts: {symmetric: false, skew: left}
  values:
    mode: '-4.115453089493473461681373'
    mean: '-4.117024084506340724800115'
    mean_minus_mode: '-0.001570995012867263118742654'
    variance: '0.5117273900471700082321745'
    skewness: '-0.002660825478877124307898704'
    excess_kurtosis: '-0.004217755481404363933737075'
    curvature: '-1.952020206495070911337351'
    third_derivative: '-0.01602363145819799653803131'
    laplace_variance: '0.5122897789032314106535263'
    laplace_variance_fisher: '0.998266351955026358738116'
    log_likelihood: '-17.98858696627888104465977'
    log_likelihood_laplace: '-17.98840464935466510285674'
    log_likelihood_laplace_fisher: '-17.65483980581790657075804'
    binomial_constant: '0.6931471805599453094172321'
    saturated_log_likelihood: '-0.6931471805599453094172321'
- id: scoring-diverges/eta=8/tau=5
  kind: group
  digits: 25
  note: Fisher's weight is far below the observed curvature, so scoring takes over 100 steps, or diverges.
  tags: [hard]
  given: {family: binomial-probit, successes: [1], trials: [2], eta: ['8'], tau: '5'}
  input: {family: binomial-probit, successes: [1], trials: [2], eta: ['8'], tau: '5', tau2: '25'}
  facts: {symmetric: false, skew: right}
  values:
    mode: '-7.755905775923975468034596'
    mean: '-7.74200239701589494685024'
    mean_minus_mode: '0.01390337890808052118435596'
    variance: '0.8082477878839710537205612'
    skewness: '0.02579064113775317952358524'
    excess_kurtosis: '0.08822959282197175058105139'
    curvature: '-1.306446476933810150384794'
    third_derivative: '0.05528877928827172177594642'
    laplace_variance: '0.7654351078713682617096642'
    laplace_variance_fisher: '0.7776492228681101345019107'
    log_likelihood: '-3.6627226848151594013715'
    log_likelihood_laplace: '-3.677219209952120633999889'
    log_likelihood_laplace_fisher: '-3.66930365417314331477763'
    binomial_constant: '0.6931471805599453094172321'
    saturated_log_likelihood: '-0.6931471805599453094172321'
- id: far-mode
  kind: group
  digits: 25
  note: A search with damped or few steps stops far from the mode and reports no trouble.
  tags: [hard]
  given: {family: binomial-probit, successes: [300000], trials: [1000000], eta: ['20'], tau: '10'}
  input: {family: binomial-probit, successes: [300000], trials: [1000000], eta: ['20'], tau: '10', tau2: '100'}
  facts: {symmetric: false, skew: left}
  values:
    mode: '-20.52440015617579227388935'
    mean: '-20.52440037214962462849616'
    mean_minus_mode: '-2.159738323546068082261759e-7'
    variance: '1.737114413556716114110659e-6'
    skewness: '-0.000327730659303067978638749'
    excess_kurtosis: '5.948601727564103591481881e-7'
    curvature: '-575667.4608893260568672774'
    third_derivative: '-143144.4136758005279893247'
    laplace_variance: '1.737113990176097959032995e-6'
    laplace_variance_fisher: '1.737113904787445241725276e-6'
    log_likelihood: '-18.08685305758495370799852'
    log_likelihood_laplace: '-18.08685311404125667434026'
    log_likelihood_laplace_fisher: '-18.0868531386189917276718'
    binomial_constant: '610857.2556846419164865709'
    saturated_log_likelihood: '-7.046370251546539100021902'
- id: clamped-probability/eta=-9
  kind: group
  digits: 25
  note: Clamping p at machine epsilon, as R's family does beyond 8.1, stops the log-likelihood near -36.
  tags: [hard]
  given: {family: binomial-probit, successes: [1], trials: [1], eta: ['-9'], tau: '0.01'}
  input: {family: binomial-probit, successes: [1], trials: [1], eta: ['-9'], tau: '0.01', tau2: '0.0001'}
  facts: {symmetric: false, skew: right}
  values:
    mode: '0.0009107622830948439851804395'
    mean: '0.000910762295049573201454279'
    mean_minus_mode: '1.195472921627383955593542e-11'
    variance: '0.00009999011614705013664060529'
    skewness: '2.391071261163272349455125e-9'
    excess_kurtosis: '7.288996776304614860500166e-12'
    curvature: '-10000.98848303164039645639'
    third_derivative: '0.002391411297096994090057269'
    laplace_variance: '0.00009999011614668572487380179'
    laplace_variance_fisher: '0.00009999999999999999999990561'
    log_likelihood: '-43.62405068539098385815419'
    log_likelihood_laplace: '-43.62405068539189497591614'
    log_likelihood_laplace_fisher: '-43.62400126368289875338118'
    binomial_constant: '0'
    saturated_log_likelihood: '0'
- id: clamped-probability/eta=-9/reflected
  kind: group
  digits: 25
  note: Clamping p at machine epsilon, as R's family does beyond 8.1, stops the log-likelihood near -36.
  tags: [hard]
  given: {family: binomial-probit, successes: [0], trials: [1], eta: ['9'], tau: '0.01'}
  input: {family: binomial-probit, successes: [0], trials: [1], eta: ['9'], tau: '0.01', tau2: '0.0001'}
  facts: {symmetric: false, skew: left}
  values:
    mode: '-0.0009107622830948439851804395'
    mean: '-0.000910762295049573201454279'
    mean_minus_mode: '-1.195472921627383955593542e-11'
    variance: '0.00009999011614705013664060529'
    skewness: '-2.391071261163272349455125e-9'
    excess_kurtosis: '7.288996776304614860500166e-12'
    curvature: '-10000.98848303164039645639'
    third_derivative: '-0.002391411297096994090057269'
    laplace_variance: '0.00009999011614668572487380179'
    laplace_variance_fisher: '0.00009999999999999999999990561'
    log_likelihood: '-43.62405068539098385815419'
    log_likelihood_laplace: '-43.62405068539189497591614'
    log_likelihood_laplace_fisher: '-43.62400126368289875338118'
    binomial_constant: '0'
    saturated_log_likelihood: '0'
- id: clamped-probability/eta=-20
  kind: group
  digits: 25
  note: Clamping p at machine epsilon, as R's family does beyond 8.1, stops the log-likelihood near -36.
  tags: [hard]
  given: {family: binomial-probit, successes: [1], trials: [1], eta: ['-20'], tau: '0.01'}
  input: {family: binomial-probit, successes: [1], trials: [1], eta: ['-20'], tau: '0.01', tau2: '0.0001'}
  facts: {symmetric: false, skew: right}
  values:
    mode: '0.002004775323197857519413676'
    mean: '0.00200477532441160707961637'
    mean_minus_mode: '1.213749560202693842641863e-12'
    variance: '0.00009999002563248016476734848'
    skewness: '2.427621935870774878492178e-10'
    excess_kurtosis: '3.57105029053402182622002e-13'
    curvature: '-10000.99753625170093424002'
    third_derivative: '0.0002427981705410998258354624'
    laplace_variance: '0.00009999002563246231132094394'
    laplace_variance_fisher: '0.0001'
    log_likelihood: '-203.8971076203284387623372'
    log_likelihood_laplace: '-203.8971076203284834003855'
    log_likelihood_laplace_fisher: '-203.8970577460034293618686'
    binomial_constant: '0'
    saturated_log_likelihood: '0'
- id: clamped-probability/eta=-20/reflected
  kind: group
  digits: 25
  note: Clamping p at machine epsilon, as R's family does beyond 8.1, stops the log-likelihood near -36.
  tags: [hard]
  given: {family: binomial-probit, successes: [0], trials: [1], eta: ['20'], tau: '0.01'}
  input: {family: binomial-probit, successes: [0], trials: [1], eta: ['20'], tau: '0.01', tau2: '0.0001'}
  facts: {symmetric: false, skew: left}
  values:
    mode: '-0.002004775323197857519413676'
    mean: '-0.00200477532441160707961637'
    mean_minus_mode: '-1.213749560202693842641863e-12'
    variance: '0.00009999002563248016476734848'
    skewness: '-2.427621935870774878492178e-10'
    excess_kurtosis: '3.57105029053402182622002e-13'
    curvature: '-10000.99753625170093424002'
    third_derivative: '-0.0002427981705410998258354624'
    laplace_variance: '0.00009999002563246231132094394'
    laplace_variance_fisher: '0.0001'
    log_likelihood: '-203.8971076203284387623372'
    log_likelihood_laplace: '-203.8971076203284834003855'
    log_likelihood_laplace_fisher: '-203.8970577460034293618686'
    binomial_constant: '0'
    saturated_log_likelihood: '0'
- id: tiny-mode/eta=7
  kind: group
  digits: 25
  note: The mode is so small that only a relative tolerance sees a wrong sign.
  tags: [hard]
  given: {family: binomial-probit, successes: [1], trials: [1], eta: ['7'], tau: '1'}
  input: {family: binomial-probit, successes: [1], trials: [1], eta: ['7'], tau: '1', tau2: '1'}
  facts: {symmetric: false, skew: right}
  values:
    mode: '9.134720407792182254112581e-12'
    mean: '1.349857195884538205468651e-6'
    mean_minus_mode: '1.349848061164130413286397e-6'
    variance: '0.9999952754979922896669996'
    skewness: '0.00001586095358637779336616391'
    excess_kurtosis: '-0.00005078900950176524430732134'
    curvature: '-1.000000000063943042854712'
    third_derivative: '4.384665795769452572899072e-10'
    laplace_variance: '0.9999999999360569571493766'
    laplace_variance_fisher: '0.9999999999348005164294813'
    log_likelihood: '-3.715492551951223421298693e-7'
    log_likelihood_laplace: '-3.325133397017883522997669e-11'
    log_likelihood_laplace_fisher: '-3.387955433016700166736048e-11'
    binomial_constant: '0'
    saturated_log_likelihood: '0'
- id: tiny-mode/eta=7/reflected
  kind: group
  digits: 25
  note: The mode is so small that only a relative tolerance sees a wrong sign.
  tags: [hard]
  given: {family: binomial-probit, successes: [0], trials: [1], eta: ['-7'], tau: '1'}
  input: {family: binomial-probit, successes: [0], trials: [1], eta: ['-7'], tau: '1', tau2: '1'}
  facts: {symmetric: false, skew: left}
  values:
    mode: '-9.134720407792182254112581e-12'
    mean: '-1.349857195884538205468651e-6'
    mean_minus_mode: '-1.349848061164130413286397e-6'
    variance: '0.9999952754979922896669996'
    skewness: '-0.00001586095358637779336616391'
    excess_kurtosis: '-0.00005078900950176524430732134'
    curvature: '-1.000000000063943042854712'
    third_derivative: '-4.384665795769452572899072e-10'
    laplace_variance: '0.9999999999360569571493766'
    laplace_variance_fisher: '0.9999999999348005164294813'
    log_likelihood: '-3.715492551951223421298693e-7'
    log_likelihood_laplace: '-3.325133397017883522997669e-11'
    log_likelihood_laplace_fisher: '-3.387955433016700166736048e-11'
    binomial_constant: '0'
    saturated_log_likelihood: '0'
- id: tiny-mode/eta=12
  kind: group
  digits: 25
  note: The mode is so small that only a relative tolerance sees a wrong sign.
  tags: [hard]
  given: {family: binomial-probit, successes: [1], trials: [1], eta: ['12'], tau: '1'}
  input: {family: binomial-probit, successes: [1], trials: [1], eta: ['12'], tau: '1', tau2: '1'}
  facts: {symmetric: false, skew: right}
  values:
    mode: '2.146383735663060345036932e-32'
    mean: '6.543253098123162143449437e-17'
    mean_minus_mode: '6.543253098123159997065702e-17'
    variance: '0.9999999999999996074048141'
    skewness: '2.322854849833724005902488e-15'
    excess_kurtosis: '-1.354453391311495734233198e-14'
    curvature: '-1'
    third_derivative: '3.069328741998176293402813e-30'
    laplace_variance: '1'
    laplace_variance_fisher: '1'
    log_likelihood: '-1.075986835624945661618406e-17'
    log_likelihood_laplace: '-1.305595062518612996999121e-31'
    log_likelihood_laplace_fisher: '-1.3144182209489504136991e-31'
    binomial_constant: '0'
    saturated_log_likelihood: '0'
- id: tiny-mode/eta=12/reflected
  kind: group
  digits: 25
  note: The mode is so small that only a relative tolerance sees a wrong sign.
  tags: [hard]
  given: {family: binomial-probit, successes: [0], trials: [1], eta: ['-12'], tau: '1'}
  input: {family: binomial-probit, successes: [0], trials: [1], eta: ['-12'], tau: '1', tau2: '1'}
  facts: {symmetric: false, skew: left}
  values:
    mode: '-2.146383735663060345036932e-32'
    mean: '-6.543253098123162143449437e-17'
    mean_minus_mode: '-6.543253098123159997065702e-17'
    variance: '0.9999999999999996074048141'
    skewness: '-2.322854849833724005902488e-15'
    excess_kurtosis: '-1.354453391311495734233198e-14'
    curvature: '-1'
    third_derivative: '-3.069328741998176293402813e-30'
    laplace_variance: '1'
    laplace_variance_fisher: '1'
    log_likelihood: '-1.075986835624945661618406e-17'
    log_likelihood_laplace: '-1.305595062518612996999121e-31'
    log_likelihood_laplace_fisher: '-1.3144182209489504136991e-31'
    binomial_constant: '0'
    saturated_log_likelihood: '0'
- id: underflow
  kind: group
  digits: 25
  note: The likelihood is below the least double unless it is kept on the log scale.
  tags: [hard]
  given: {family: binomial-probit, successes: [300], trials: [1000], eta: ['3'], tau: '0.0625'}
  input: {family: binomial-probit, successes: [300], trials: [1000], eta: ['3'], tau: '0.0625', tau2: '0.00390625'}
  facts: {symmetric: false, skew: left}
  values:
    mode: '-2.506513697089314567133422'
    mean: '-2.506533219473761661895494'
    mean_minus_mode: '-0.00001952238444709476207201404'
    variance: '0.001084666729584497771781642'
    skewness: '-0.001186372259268637686561765'
    excess_kurtosis: '0.0001206158364181976421134937'
    curvature: '-921.9971279274150196824129'
    third_derivative: '-33.16902340519263512338401'
    laplace_variance: '0.001084602077067127068552356'
    laplace_variance_fisher: '0.001192780846796845887287462'
    log_likelihood: '-1127.171768043412081604156'
    log_likelihood_laplace: '-1127.171782887177578326896'
    log_likelihood_laplace_fisher: '-1127.124245758919488449903'
    binomial_constant: '607.2714962643747649077529'
    saturated_log_likelihood: '-3.592805790518698117918049'
- id: missed-peak
  kind: group
  digits: 25
  note: The peak is narrow and far from 0, so quadrature that is not centred on it finds nothing.
  tags: [hard]
  given: {family: binomial-probit, successes: [9000], trials: [10000], eta: ['-3'], tau: '1'}
  input: {family: binomial-probit, successes: [9000], trials: [10000], eta: ['-3'], tau: '1', tau2: '1'}
  facts: {symmetric: false, skew: right}
  values:
    mode: '4.280301380883555004002142'
    mean: '4.280407043677836983829535'
    mean_minus_mode: '0.0001056627942819798273923532'
    variance: '0.0002918990769635825469496108'
    skewness: '0.01237054728270424538232514'
    excess_kurtosis: '0.000412369757913405834886142'
    curvature: '-3426.285837873695646438636'
    third_derivative: '2480.690204146295839330696'
    laplace_variance: '0.0002918612302996254990277956'
    laplace_variance_fisher: '0.000291759800414961566394327'
    log_likelihood: '-17.55297532159485052452924'
    log_likelihood_laplace: '-17.5530013630831439160382'
    log_likelihood_laplace_fisher: '-17.55317515717271082341611'
    binomial_constant: '3246.509513740359086498649'
    saturated_log_likelihood: '-4.320220174123308566851724'
- id: few-nodes/tau=10
  kind: group
  digits: 25
  note: Even 25 adaptive points miss the long side of this density.
  tags: [hard]
  given: {family: binomial-probit, successes: [10], trials: [10], eta: ['0'], tau: '10', agq: [5, 25]}
  input: {family: binomial-probit, successes: [10], trials: [10], eta: ['0'], tau: '10', tau2: '100'}
  facts: {symmetric: false}
  values:
    mode: '3.11555103952616051934137'
    mean: '8.966320829142198022564265'
    variance: '33.35112322158221087622623'
    laplace_variance: '9.331522449724821720790355'
    laplace_variance_fisher: '8.647598122610879684365'
    log_likelihood: '-0.8233390641985243072500689'
    log_likelihood_laplace: '-1.243603589552084387624527'
    log_likelihood_laplace_fisher: '-1.281661874921920468184957'
    log_likelihood_agq[5]: '-0.9533568094477104569724592'
    log_likelihood_agq[25]: '-0.830788337397011481829995'
    log_likelihood_agq_fisher[5]: '-0.9775609542830439872247005'
    log_likelihood_agq_fisher[25]: '-0.8287181820054060098977253'
    binomial_constant: '0'
    saturated_log_likelihood: '0'
- id: few-nodes/tau=30
  kind: group
  digits: 25
  note: Even 25 adaptive points miss the long side of this density.
  tags: [hard]
  given: {family: binomial-probit, successes: [10], trials: [10], eta: ['0'], tau: '30', agq: [5, 25]}
  input: {family: binomial-probit, successes: [10], trials: [10], eta: ['0'], tau: '30', tau2: '900'}
  facts: {symmetric: false}
  values:
    mode: '3.708256680778306751446031'
    mean: '24.91969740867536957546228'
    variance: '317.3381262641710798054723'
    laplace_variance: '61.00580052634398073646246'
    laplace_variance_fisher: '57.54018980136433277083707'
    log_likelihood: '-0.7349058029611370799595324'
    log_likelihood_laplace: '-1.354395953833729615168654'
    log_likelihood_laplace_fisher: '-1.383638600599586195824169'
    log_likelihood_agq[5]: '-0.9515307931043137511396252'
    log_likelihood_agq[25]: '-0.7382512260938403758201475'
    log_likelihood_agq_fisher[5]: '-0.9734716252327371556071579'
    log_likelihood_agq_fisher[25]: '-0.7425676920518808895118502'
    binomial_constant: '0'
    saturated_log_likelihood: '0'
- id: point-mass
  kind: group
  digits: 25
  note: Catches a division by tau.
  tags: [hard]
  given: {family: binomial-probit, successes: [2], trials: [5], eta: ['-1'], tau: '0'}
  input: {family: binomial-probit, successes: [2], trials: [5], eta: ['-1'], tau: '0', tau2: '0'}
  facts: {symmetric: true, symmetry_point: '0'}
  values:
    mode: '0'
    mean: '0'
    mean_minus_mode: '0'
    variance: '0'
    laplace_variance: '0'
    log_likelihood: '-1.897719534094830996103024'
    log_likelihood_laplace: '-1.897719534094830996103024'
    binomial_constant: '2.302585092994045684017991'
    saturated_log_likelihood: '-1.062473242052236495965605'
- id: tail-underflows
  kind: group
  digits: 25
  note: Phi(eta) is 0 in doubles, so its logarithm and phi / Phi need formulas of their own.
  tags: [extreme]
  given: {family: binomial-probit, successes: [1], trials: [1], eta: ['-40'], tau: '0.5'}
  input: {family: binomial-probit, successes: [1], trials: [1], eta: ['-40'], tau: '0.5', tau2: '0.25'}
  facts: {symmetric: false, skew: right}
  values:
    mode: '8.006239063866150523181771'
    mean: '8.00624027230306456336451'
    mean_minus_mode: '1.208436914040182738326958e-6'
    variance: '0.2000388805770670983741629'
    skewness: '5.406888522807389443094283e-6'
    excess_kurtosis: '2.252661897475817290862902e-7'
    curvature: '-4.999028736942601811352311'
    third_derivative: '0.00006036354379711989946737187'
    laplace_variance: '0.2000388580705776143075617'
    laplace_variance_fisher: '0.25'
    log_likelihood: '-644.4970259416309493225631'
    log_likelihood_laplace: '-644.4970259697483934213303'
    log_likelihood_laplace_fisher: '-644.3855513298317694641556'
    binomial_constant: '0'
    saturated_log_likelihood: '0'
- id: tail-underflows/reflected
  kind: group
  digits: 25
  note: Phi(eta) is 0 in doubles, so its logarithm and phi / Phi need formulas of their own.
  tags: [extreme]
  given: {family: binomial-probit, successes: [0], trials: [1], eta: ['40'], tau: '0.5'}
  input: {family: binomial-probit, successes: [0], trials: [1], eta: ['40'], tau: '0.5', tau2: '0.25'}
  facts: {symmetric: false, skew: left}
  values:
    mode: '-8.006239063866150523181771'
    mean: '-8.00624027230306456336451'
    mean_minus_mode: '-1.208436914040182738326958e-6'
    variance: '0.2000388805770670983741629'
    skewness: '-5.406888522807389443094283e-6'
    excess_kurtosis: '2.252661897475817290862902e-7'
    curvature: '-4.999028736942601811352311'
    third_derivative: '-0.00006036354379711989946737187'
    laplace_variance: '0.2000388580705776143075617'
    laplace_variance_fisher: '0.25'
    log_likelihood: '-644.4970259416309493225631'
    log_likelihood_laplace: '-644.4970259697483934213303'
    log_likelihood_laplace_fisher: '-644.3855513298317694641556'
    binomial_constant: '0'
    saturated_log_likelihood: '0'
- id: largest-eta/successes=0
  kind: group
  digits: 25
  note: Catches cancellation in the curvature, and 0/0 where the outcome is certain.
  tags: [extreme]
  given: {family: binomial-probit, successes: [0], trials: [1], eta: ['50'], tau: '0.125'}
  input: {family: binomial-probit, successes: [0], trials: [1], eta: ['50'], tau: '0.125', tau2: '0.015625'}
  facts: {symmetric: false, skew: left}
  values:
    mode: '-0.7695430138647504805169467'
    mean: '-0.7695430158387218177420242'
    mean_minus_mode: '-1.973971337225077504205379e-9'
    variance: '0.01538471280363075520130107'
    skewness: '-3.182983234819996692076529e-8'
    excess_kurtosis: '2.398029958973896624559572e-10'
    curvature: '-64.9995884150596315447295'
    third_derivative: '-0.00001667953125347418387047202'
    laplace_variance: '0.01538471280178617090725481'
    laplace_variance_fisher: '0.015625'
    log_likelihood: '-1235.592846052822468869947'
    log_likelihood_laplace: '-1235.592846052852442818428'
    log_likelihood_laplace_fisher: '-1235.585097125632486864574'
    binomial_constant: '0'
    saturated_log_likelihood: '0'
- id: largest-eta/successes=1
  kind: group
  digits: 25
  note: Catches cancellation in the curvature, and 0/0 where the outcome is certain.
  tags: [extreme]
  given: {family: binomial-probit, successes: [1], trials: [1], eta: ['50'], tau: '0.125'}
  input: {family: binomial-probit, successes: [1], trials: [1], eta: ['50'], tau: '0.125', tau2: '0.015625'}
  facts: {symmetric: false, skew: right}
  values:
    mode: '8.445545631551106948881129e-546'
    mean: '1.883987344433144797765612e-537'
    mean_minus_mode: '1.883987335987599166214505e-537'
    variance: '0.015625'
    skewness: '5.705382550190106759396794e-535'
    excess_kurtosis: '-3.508150795618912532006146e-534'
    curvature: '-64'
    third_derivative: '1.350746786127757840976252e-540'
    laplace_variance: '0.015625'
    laplace_variance_fisher: '0.015625'
    log_likelihood: '-2.448189777123497921320423e-537'
    log_likelihood_laplace: '-2.219446202563940399337153e-544'
    log_likelihood_laplace_fisher: '-2.220290082830747670514581e-544'
    binomial_constant: '0'
    saturated_log_likelihood: '0'
- id: tau-limits/tau=1e-12
  kind: group
  digits: 25
  note: Catches a grid whose step or width ignores tau.
  tags: [extreme]
  given: {family: binomial-probit, successes: [0], trials: [2], eta: ['-1'], tau: '1e-12'}
  input: {family: binomial-probit, successes: [0], trials: [2], eta: ['-1'], tau: '1e-12', tau2: '1e-24'}
  facts: {symmetric: false, skew: left}
  values:
    mode: '-5.751999418783567224573398e-25'
    mean: '-5.751999418783567224573401e-25'
    mean_minus_mode: '-2.957181701822712124606807e-49'
    variance: '9.999999999999999999999993e-25'
    skewness: '-5.914363403645424249213616e-37'
    excess_kurtosis: '1.095380158899311105601575e-51'
    curvature: '-1.000000000000000000000001e24'
    third_derivative: '-0.5914363403645424249213624'
    laplace_variance: '9.999999999999999999999993e-25'
    laplace_variance_fisher: '9.999999999999999999999991e-25'
    log_likelihood: '-0.3455075580468997790529666'
    log_likelihood_laplace: '-0.3455075580468997790529666'
    log_likelihood_laplace_fisher: '-0.3455075580468997790529666'
    binomial_constant: '0'
    saturated_log_likelihood: '0'
- id: tau-limits/tau=1000
  kind: group
  digits: 25
  note: Catches a grid whose step or width ignores tau.
  tags: [extreme]
  given: {family: binomial-probit, successes: [0], trials: [2], eta: ['-1'], tau: '1000'}
  input: {family: binomial-probit, successes: [0], trials: [2], eta: ['-1'], tau: '1000', tau2: '1000000'}
  facts: {symmetric: false, skew: left}
  values:
    mode: '-3.943221915961866541150474'
    mean: '-797.6068642061305468777115'
    mean_minus_mode: '-793.663642290168680336561'
    variance: '363475.6849978278656429875'
    skewness: '-0.9951069322805595248387086'
    excess_kurtosis: '0.8687048971375040173742481'
    curvature: '-0.00002049222876898337947680209'
    third_derivative: '-0.00009241126738800284262233156'
    laplace_variance: '48798.98674143144710913755'
    laplace_variance_fisher: '47091.98224807825259544062'
    log_likelihood: '-0.6927995147192718111683838'
    log_likelihood_laplace: '-1.510031407835910500824859'
    log_likelihood_laplace_fisher: '-1.527834803283400054608035'
    binomial_constant: '0'
    saturated_log_likelihood: '0'
- id: most-trials
  kind: group
  digits: 25
  note: Catches 1 - p formed by subtraction, whose rounding the trials multiply.
  tags: [extreme]
  given: {family: binomial-probit, successes: [3], trials: [1000000000], eta: ['-5'], tau: '1'}
  input: {family: binomial-probit, successes: [3], trials: [1000000000], eta: ['-5'], tau: '1', tau2: '1'}
  facts: {symmetric: false, skew: left}
  values:
    mode: '-0.8093648794766525949804282'
    mean: '-0.8344373864219063473511231'
    mean_minus_mode: '-0.02507250694525375237069484'
    variance: '0.01010940843265123415428381'
    skewness: '-0.5374844309540368173941963'
    excess_kurtosis: '0.5644915215733477881936148'
    curvature: '-112.7159623793972460571677'
    third_derivative: '-613.2631874230734510235017'
    laplace_variance: '0.008871857888539704338215005'
    laplace_variance_fisher: '0.008861474338986922963516891'
    log_likelihood: '-4.167368567764520436683387'
    log_likelihood_laplace: '-4.188865402528491619351596'
    log_likelihood_laplace_fisher: '-4.189450941140538204632606'
    binomial_constant: '60.37803803861117846517329'
    saturated_log_likelihood: '-1.495922601723725924626742'
- id: marginal/eta=-2/tau=0.25
  kind: marginal
  digits: 25
  note: Catches the median Phi(eta) given as the mean, and the logit's Taylor terms.
  tags: [ordinary]
  given: {family: binomial-probit, eta: '-2', tau: '0.25', beta1: '1', orders: [4]}
  input: {family: binomial-probit, eta: '-2', tau: '0.25', tau2: '0.0625', beta1: '1'}
  facts: {}
  values:
    marginal_probability: '0.02617253163658161009098307'
    marginal_logit: '-1.940285000290663788151252'
    shift: '0.0597149997093362118487483'
    slope_factor: '0.9701425001453318940756258'
    slope: '0.9701425001453318940756258'
    conditional_probability: '0.02275013194817920720028264'
    probability_variance: '0.0002419446761922639018340283'
    taylor_probability: '0.0261245673552534604471929'
    taylor_shift: '0.0625'
    taylor_logit: '-1.9375'
    taylor_slope_factor: '0.96875'
    taylor_slope: '0.96875'
    taylor_probability_error: '-0.000047964281328149643790169'
    taylor_shift_error: '0.002785000290663788151251697'
    taylor_logit_error: '0.002785000290663788151251697'
    taylor_slope_factor_error: '-0.001392500145331894075625848'
    taylor_slope_error: '-0.001392500145331894075625848'
    taylor_probability[4]: '0.02617729290848899565417587'
- id: marginal/eta=-2/tau=1
  kind: marginal
  digits: 25
  note: Catches the median Phi(eta) given as the mean, and the logit's Taylor terms.
  tags: [ordinary]
  given: {family: binomial-probit, eta: '-2', tau: '1', beta1: '1', orders: [4]}
  input: {family: binomial-probit, eta: '-2', tau: '1', tau2: '1', beta1: '1'}
  facts: {}
  values:
    marginal_probability: '0.07864960352514256532938968'
    marginal_logit: '-1.414213562373095048801689'
    shift: '0.5857864376269049511983113'
    slope_factor: '0.7071067811865475244008444'
    slope: '0.7071067811865475244008444'
    conditional_probability: '0.02275013194817920720028264'
    probability_variance: '0.01688062255045544198079186'
    taylor_probability: '0.07674109846136725915084684'
    taylor_shift: '1'
    taylor_logit: '-1'
    taylor_slope_factor: '0.5'
    taylor_slope: '0.5'
    taylor_probability_error: '-0.001908505063775306178542845'
    taylor_shift_error: '0.4142135623730950488016887'
    taylor_logit_error: '0.4142135623730950488016887'
    taylor_slope_factor_error: '-0.2071067811865475244008444'
    taylor_slope_error: '-0.2071067811865475244008444'
    taylor_probability[4]: '0.09023884008966427213848789'
- id: marginal/eta=-2/tau=3
  kind: marginal
  digits: 25
  note: Catches the median Phi(eta) given as the mean, and the logit's Taylor terms.
  tags: [ordinary]
  given: {family: binomial-probit, eta: '-2', tau: '3', beta1: '1', orders: [4]}
  input: {family: binomial-probit, eta: '-2', tau: '3', tau2: '9', beta1: '1'}
  facts: {}
  values:
    marginal_probability: '0.2635446284327690425662413'
    marginal_logit: '-0.6324555320336758663997787'
    shift: '1.367544467966324133600221'
    slope_factor: '0.3162277660168379331998894'
    slope: '0.3162277660168379331998894'
    conditional_probability: '0.02275013194817920720028264'
    probability_variance: '0.1355205478709476756168984'
    taylor_probability: '0.5086688305668716747553604'
    taylor_shift: '9'
    taylor_logit: '7'
    taylor_slope_factor: '-3.5'
    taylor_slope: '-3.5'
    taylor_probability_error: '0.2451242021341026321891192'
    taylor_shift_error: '7.632455532033675866399779'
    taylor_logit_error: '7.632455532033675866399779'
    taylor_slope_factor_error: '-3.816227766016837933199889'
    taylor_slope_error: '-3.816227766016837933199889'
    taylor_probability[4]: '1.601985902458929726754285'
- id: marginal/eta=0/tau=0.25
  kind: marginal
  digits: 25
  note: Catches the median Phi(eta) given as the mean, and the logit's Taylor terms.
  tags: [ordinary]
  given: {family: binomial-probit, eta: '0', tau: '0.25', beta1: '1', orders: [4]}
  input: {family: binomial-probit, eta: '0', tau: '0.25', tau2: '0.0625', beta1: '1'}
  facts: {}
  values:
    marginal_probability: '0.5'
    marginal_logit: '0'
    shift: '0'
    slope_factor: '0.9701425001453318940756258'
    slope: '0.9701425001453318940756258'
    conditional_probability: '0.5'
    probability_variance: '0.009367463009538604482353994'
    taylor_probability: '0.5'
    taylor_shift: '0'
    taylor_logit: '0'
    taylor_slope_factor: '0.96875'
    taylor_slope: '0.96875'
    taylor_probability_error: '0'
    taylor_shift_error: '0'
    taylor_logit_error: '0'
    taylor_slope_factor_error: '-0.001392500145331894075625848'
    taylor_slope_error: '-0.001392500145331894075625848'
    taylor_probability[4]: '0.5'
- id: marginal/eta=0/tau=1
  kind: marginal
  digits: 25
  note: Catches the median Phi(eta) given as the mean, and the logit's Taylor terms.
  tags: [ordinary]
  given: {family: binomial-probit, eta: '0', tau: '1', beta1: '1', orders: [4]}
  input: {family: binomial-probit, eta: '0', tau: '1', tau2: '1', beta1: '1'}
  facts: {}
  values:
    marginal_probability: '0.5'
    marginal_logit: '0'
    shift: '0'
    slope_factor: '0.7071067811865475244008444'
    slope: '0.7071067811865475244008444'
    conditional_probability: '0.5'
    probability_variance: '0.08333333333333333333333333'
    taylor_probability: '0.5'
    taylor_shift: '0'
    taylor_logit: '0'
    taylor_slope_factor: '0.5'
    taylor_slope: '0.5'
    taylor_probability_error: '0'
    taylor_shift_error: '0'
    taylor_logit_error: '0'
    taylor_slope_factor_error: '-0.2071067811865475244008444'
    taylor_slope_error: '-0.2071067811865475244008444'
    taylor_probability[4]: '0.5'
- id: marginal/eta=0/tau=3
  kind: marginal
  digits: 25
  note: Catches the median Phi(eta) given as the mean, and the logit's Taylor terms.
  tags: [ordinary]
  given: {family: binomial-probit, eta: '0', tau: '3', beta1: '1', orders: [4]}
  input: {family: binomial-probit, eta: '0', tau: '3', tau2: '9', beta1: '1'}
  facts: {}
  values:
    marginal_probability: '0.5'
    marginal_logit: '0'
    shift: '0'
    slope_factor: '0.3162277660168379331998894'
    slope: '0.3162277660168379331998894'
    conditional_probability: '0.5'
    probability_variance: '0.1782168534356468646245291'
    taylor_probability: '0.5'
    taylor_shift: '0'
    taylor_logit: '0'
    taylor_slope_factor: '-3.5'
    taylor_slope: '-3.5'
    taylor_probability_error: '0'
    taylor_shift_error: '0'
    taylor_logit_error: '0'
    taylor_slope_factor_error: '-3.816227766016837933199889'
    taylor_slope_error: '-3.816227766016837933199889'
    taylor_probability[4]: '0.5'
- id: marginal/eta=0.75/tau=0.25
  kind: marginal
  digits: 25
  note: Catches the median Phi(eta) given as the mean, and the logit's Taylor terms.
  tags: [ordinary]
  given: {family: binomial-probit, eta: '0.75', tau: '0.25', beta1: '1', orders: [4]}
  input: {family: binomial-probit, eta: '0.75', tau: '0.25', tau2: '0.0625', beta1: '1'}
  facts: {}
  values:
    marginal_probability: '0.7665728645886372842171351'
    marginal_logit: '0.7276068751089989205567194'
    shift: '-0.02239312489100107944328061'
    slope_factor: '0.9701425001453318940756258'
    slope: '0.9701425001453318940756258'
    conditional_probability: '0.7733726476231318006729378'
    probability_variance: '0.005600505351408258876427787'
    taylor_probability: '0.7663147390570035724323518'
    taylor_shift: '-0.0234375'
    taylor_logit: '0.7265625'
    taylor_slope_factor: '0.96875'
    taylor_slope: '0.96875'
    taylor_probability_error: '-0.0002581255316337117847833026'
    taylor_shift_error: '-0.001044375108998920556719386'
    taylor_logit_error: '-0.001044375108998920556719386'
    taylor_slope_factor_error: '-0.001392500145331894075625848'
    taylor_slope_error: '-0.001392500145331894075625848'
    taylor_probability[4]: '0.7665835461215338467501085'
- id: marginal/eta=0.75/tau=1
  kind: marginal
  digits: 25
  note: Catches the median Phi(eta) given as the mean, and the logit's Taylor terms.
  tags: [ordinary]
  given: {family: binomial-probit, eta: '0.75', tau: '1', beta1: '1', orders: [4]}
  input: {family: binomial-probit, eta: '0.75', tau: '1', tau2: '1', beta1: '1'}
  facts: {}
  values:
    marginal_probability: '0.7020584547174111491619125'
    marginal_logit: '0.5303300858899106433006333'
    shift: '-0.2196699141100893566993667'
    slope_factor: '0.7071067811865475244008444'
    slope: '0.7071067811865475244008444'
    conditional_probability: '0.7733726476231318006729378'
    probability_variance: '0.06643215142091412880365309'
    taylor_probability: '0.6604461105650801488235611'
    taylor_shift: '-0.375'
    taylor_logit: '0.375'
    taylor_slope_factor: '0.5'
    taylor_slope: '0.5'
    taylor_probability_error: '-0.04161234415233100033835141'
    taylor_shift_error: '-0.1553300858899106433006333'
    taylor_logit_error: '-0.1553300858899106433006333'
    taylor_slope_factor_error: '-0.2071067811865475244008444'
    taylor_slope_error: '-0.2071067811865475244008444'
    taylor_probability[4]: '0.7292607190848303741692751'
- id: marginal/eta=0.75/tau=3
  kind: marginal
  digits: 25
  note: Catches the median Phi(eta) given as the mean, and the logit's Taylor terms.
  tags: [ordinary]
  given: {family: binomial-probit, eta: '0.75', tau: '3', beta1: '1', orders: [4]}
  input: {family: binomial-probit, eta: '0.75', tau: '3', tau2: '9', beta1: '1'}
  facts: {}
  values:
    marginal_probability: '0.5937378653423157143854876'
    marginal_logit: '0.237170824512628449899917'
    shift: '-0.512829175487371550100083'
    slope_factor: '0.3162277660168379331998894'
    slope: '0.3162277660168379331998894'
    conditional_probability: '0.7733726476231318006729378'
    probability_variance: '0.1714547921367001677400785'
    taylor_probability: '-0.2429661858993330659714525'
    taylor_shift: '-3.375'
    taylor_logit: '-2.625'
    taylor_slope_factor: '-3.5'
    taylor_slope: '-3.5'
    taylor_probability_error: '-0.8367040512416487803569401'
    taylor_shift_error: '-2.862170824512628449899917'
    taylor_logit_error: '-2.862170824512628449899917'
    taylor_slope_factor_error: '-3.816227766016837933199889'
    taylor_slope_error: '-3.816227766016837933199889'
    taylor_probability[4]: '5.331017104200435187031376'
- id: marginal-closed-form
  kind: marginal
  digits: 25
  note: 'Catches a wrong attenuation. Averaging divides eta by sqrt(1 + tau^2), which is 5/4 here.'
  tags: [ordinary]
  given: {family: binomial-probit, eta: '-1', tau: '0.75', beta1: '2'}
  input: {family: binomial-probit, eta: '-1', tau: '0.75', tau2: '0.5625', beta1: '2'}
  facts: {}
  values:
    marginal_probability: '0.2118553985833966855755318'
    marginal_logit: '-0.8'
    shift: '0.2'
    slope_factor: '0.8'
    slope: '1.6'
    conditional_probability: '0.1586552539314570514147675'
    probability_variance: '0.03400176003181143767587732'
    taylor_probability: '0.2267095202024661185454072'
    taylor_shift: '0.28125'
    taylor_logit: '-0.71875'
    taylor_slope_factor: '0.71875'
    taylor_slope: '1.4375'
    taylor_probability_error: '0.01485412161906943296987542'
    taylor_shift_error: '0.08125'
    taylor_logit_error: '0.08125'
    taylor_slope_factor_error: '-0.08125'
    taylor_slope_error: '-0.1625'
- id: marginal-closed-form/reflected
  kind: marginal
  digits: 25
  note: 'Catches a wrong attenuation. Averaging divides eta by sqrt(1 + tau^2), which is 5/4 here.'
  tags: [ordinary]
  given: {family: binomial-probit, eta: '1', tau: '0.75', beta1: '2'}
  input: {family: binomial-probit, eta: '1', tau: '0.75', tau2: '0.5625', beta1: '2'}
  facts: {}
  values:
    marginal_probability: '0.7881446014166033144244682'
    marginal_logit: '0.8'
    shift: '-0.2'
    slope_factor: '0.8'
    slope: '1.6'
    conditional_probability: '0.8413447460685429485852325'
    probability_variance: '0.03400176003181143767587732'
    taylor_probability: '0.7732904797975338814545928'
    taylor_shift: '-0.28125'
    taylor_logit: '0.71875'
    taylor_slope_factor: '0.71875'
    taylor_slope: '1.4375'
    taylor_probability_error: '-0.01485412161906943296987542'
    taylor_shift_error: '-0.08125'
    taylor_logit_error: '-0.08125'
    taylor_slope_factor_error: '-0.08125'
    taylor_slope_error: '-0.1625'
- id: marginal-uniform
  kind: marginal
  digits: 25
  note: Catches the variance of the outcome given for that of the probability, which is uniform here.
  tags: [ordinary]
  given: {family: binomial-probit, probability: '0.5', tau: '1', beta1: '1'}
  input: {family: binomial-probit, eta: '0', tau: '1', tau2: '1', beta1: '1'}
  facts: {}
  values:
    marginal_probability: '0.5'
    marginal_logit: '0'
    shift: '0'
    slope_factor: '0.7071067811865475244008444'
    slope: '0.7071067811865475244008444'
    conditional_probability: '0.5'
    probability_variance: '0.08333333333333333333333333'
    taylor_probability: '0.5'
    taylor_shift: '0'
    taylor_logit: '0'
    taylor_slope_factor: '0.5'
    taylor_slope: '0.5'
    taylor_probability_error: '0'
    taylor_shift_error: '0'
    taylor_logit_error: '0'
    taylor_slope_factor_error: '-0.2071067811865475244008444'
    taylor_slope_error: '-0.2071067811865475244008444'
- id: marginal-tail/tau=0.5
  kind: marginal
  digits: 25
  note: The mean comes from far out in the prior, where a plain rule has no node.
  tags: [hard]
  given: {family: binomial-probit, eta: '-12', tau: '0.5', beta1: '1'}
  input: {family: binomial-probit, eta: '-12', tau: '0.5', tau2: '0.25', beta1: '1'}
  facts: {}
  values:
    marginal_probability: '3.557380022698406833745501e-27'
    marginal_logit: '-10.73312629199899054276403'
    shift: '1.266873708001009457235966'
    slope_factor: '0.8944271909999158785636695'
    slope: '0.8944271909999158785636695'
    conditional_probability: '1.776482112077678997696171e-33'
    probability_variance: '4.031263141023441545732673e-45'
    taylor_probability: '3.397223814702358417325015e-32'
    taylor_shift: '1.5'
    taylor_logit: '-10.5'
    taylor_slope_factor: '0.875'
    taylor_slope: '0.875'
    taylor_probability_error: '-3.557346050460259810161328e-27'
    taylor_shift_error: '0.2331262919989905427640336'
    taylor_logit_error: '0.2331262919989905427640336'
    taylor_slope_factor_error: '-0.01942719099991587856366947'
    taylor_slope_error: '-0.01942719099991587856366947'
- id: marginal-tail/tau=0.5/reflected
  kind: marginal
  digits: 25
  note: The mean comes from far out in the prior, where a plain rule has no node.
  tags: [hard]
  given: {family: binomial-probit, eta: '12', tau: '0.5', beta1: '1'}
  input: {family: binomial-probit, eta: '12', tau: '0.5', tau2: '0.25', beta1: '1'}
  facts: {}
  values:
    marginal_probability: '1'
    marginal_logit: '10.73312629199899054276403'
    shift: '-1.266873708001009457235966'
    slope_factor: '0.8944271909999158785636695'
    slope: '0.8944271909999158785636695'
    conditional_probability: '1'
    probability_variance: '4.031263141023441545732673e-45'
    taylor_probability: '1'
    taylor_shift: '-1.5'
    taylor_logit: '10.5'
    taylor_slope_factor: '0.875'
    taylor_slope: '0.875'
    taylor_probability_error: '3.557346050460259810161328e-27'
    taylor_shift_error: '-0.2331262919989905427640336'
    taylor_logit_error: '-0.2331262919989905427640336'
    taylor_slope_factor_error: '-0.01942719099991587856366947'
    taylor_slope_error: '-0.01942719099991587856366947'
- id: marginal-tail/tau=2
  kind: marginal
  digits: 25
  note: The mean comes from far out in the prior, where a plain rule has no node.
  tags: [hard]
  given: {family: binomial-probit, eta: '-12', tau: '2', beta1: '1'}
  input: {family: binomial-probit, eta: '-12', tau: '2', tau2: '4', beta1: '1'}
  facts: {}
  values:
    marginal_probability: '4.01255563346379085067679e-8'
    marginal_logit: '-5.366563145999495271382017'
    shift: '6.633436854000504728617983'
    slope_factor: '0.4472135954999579392818347'
    slope: '0.4472135954999579392818347'
    conditional_probability: '1.776482112077678997696171e-33'
    probability_variance: '2.613077746082870304001421e-9'
    taylor_probability: '5.169085786712121618065598e-31'
    taylor_shift: '24'
    taylor_logit: '12'
    taylor_slope_factor: '-1'
    taylor_slope: '-1'
    taylor_probability_error: '-4.012555633463790850676738e-8'
    taylor_shift_error: '17.36656314599949527138202'
    taylor_logit_error: '17.36656314599949527138202'
    taylor_slope_factor_error: '-1.447213595499957939281835'
    taylor_slope_error: '-1.447213595499957939281835'
- id: marginal-tail/tau=2/reflected
  kind: marginal
  digits: 25
  note: The mean comes from far out in the prior, where a plain rule has no node.
  tags: [hard]
  given: {family: binomial-probit, eta: '12', tau: '2', beta1: '1'}
  input: {family: binomial-probit, eta: '12', tau: '2', tau2: '4', beta1: '1'}
  facts: {}
  values:
    marginal_probability: '0.9999999598744436653620915'
    marginal_logit: '5.366563145999495271382017'
    shift: '-6.633436854000504728617983'
    slope_factor: '0.4472135954999579392818347'
    slope: '0.4472135954999579392818347'
    conditional_probability: '1'
    probability_variance: '2.613077746082870304001421e-9'
    taylor_probability: '1'
    taylor_shift: '-24'
    taylor_logit: '-12'
    taylor_slope_factor: '-1'
    taylor_slope: '-1'
    taylor_probability_error: '4.012555633463790850676738e-8'
    taylor_shift_error: '-17.36656314599949527138202'
    taylor_logit_error: '-17.36656314599949527138202'
    taylor_slope_factor_error: '-1.447213595499957939281835'
    taylor_slope_error: '-1.447213595499957939281835'
- id: marginal-wide
  kind: marginal
  digits: 25
  note: A plain Gauss-Hermite rule has too few nodes where the curve rises.
  tags: [hard]
  given: {family: binomial-probit, eta: '1', tau: '20', beta1: '1'}
  input: {family: binomial-probit, eta: '1', tau: '20', tau2: '400', beta1: '1'}
  facts: {}
  values:
    marginal_probability: '0.519913949650574708034154'
    marginal_logit: '0.04993761694389223373490577'
    shift: '-0.9500623830561077662650942'
    slope_factor: '0.04993761694389223373490577'
    slope: '0.04993761694389223373490577'
    conditional_probability: '0.8413447460685429485852325'
    probability_variance: '0.2383751995142219134934148'
    taylor_probability: '-47.55280015776012701098081'
    taylor_shift: '-200'
    taylor_logit: '-199'
    taylor_slope_factor: '-199'
    taylor_slope: '-199'
    taylor_probability_error: '-48.07271410741070171901496'
    taylor_shift_error: '-199.0499376169438922337349'
    taylor_logit_error: '-199.0499376169438922337349'
    taylor_slope_factor_error: '-199.0499376169438922337349'
    taylor_slope_error: '-199.0499376169438922337349'
- id: working/successes=0/eta=-2
  kind: working
  digits: 25
  note: Catches the logit's weight, m p (1 - p), and its response.
  tags: [ordinary]
  given: {family: binomial-probit, successes: 0, trials: 5, eta: '-2'}
  input: {family: binomial-probit, successes: 0, trials: 5, eta: '-2'}
  facts: {}
  values:
    eta: '-2'
    probability: '0.02275013194817920720028264'
    weight: '0.655575429325211501284117'
    response: '-2.421369229288054473224934'
    response_mean: '-2'
    response_variance: '1.525377485592019797748746'
- id: working/successes=0/eta=0.75
  kind: working
  digits: 25
  note: Catches the logit's weight, m p (1 - p), and its response.
  tags: [ordinary]
  given: {family: binomial-probit, successes: 0, trials: 5, eta: '0.75'}
  input: {family: binomial-probit, successes: 0, trials: 5, eta: '0.75'}
  facts: {}
  values:
    eta: '0.75'
    probability: '0.7733726476231318006729378'
    weight: '2.587011485216068530896148'
    response: '-1.818171754966574531933352'
    response_mean: '0.75'
    response_variance: '0.3865464091345073735747739'
- id: working/successes=2/eta=-2
  kind: working
  digits: 25
  note: Catches the logit's weight, m p (1 - p), and its response.
  tags: [ordinary]
  given: {family: binomial-probit, successes: 2, trials: 5, eta: '-2'}
  input: {family: binomial-probit, successes: 2, trials: 5, eta: '-2'}
  facts: {}
  values:
    eta: '-2'
    probability: '0.02275013194817920720028264'
    weight: '0.655575429325211501284117'
    response: '4.987277546877628381008597'
    response_mean: '-2'
    response_variance: '1.525377485592019797748746'
- id: working/successes=2/eta=0.75
  kind: working
  digits: 25
  note: Catches the logit's weight, m p (1 - p), and its response.
  tags: [ordinary]
  given: {family: binomial-probit, successes: 2, trials: 5, eta: '0.75'}
  input: {family: binomial-probit, successes: 2, trials: 5, eta: '0.75'}
  facts: {}
  values:
    eta: '0.75'
    probability: '0.7733726476231318006729378'
    weight: '2.587011485216068530896148'
    response: '-0.4898745813545814985778217'
    response_mean: '0.75'
    response_variance: '0.3865464091345073735747739'
- id: working-closed-form
  kind: working
  digits: 25
  note: Catches the weight of the logit, 1/4, where the probit's is 2/pi and its response sqrt(pi/2).
  tags: [ordinary]
  given: {family: binomial-probit, successes: 1, trials: 1, eta: '0'}
  input: {family: binomial-probit, successes: 1, trials: 1, eta: '0'}
  facts: {}
  values:
    eta: '0'
    probability: '0.5'
    weight: '0.6366197723675813430755351'
    response: '1.253314137315500251207883'
    response_mean: '0'
    response_variance: '1.570796326794896619231322'
- id: working-tail/successes=0
  kind: working
  digits: 25
  note: A tiny weight makes a huge response, and 1 - p must not be formed by subtraction.
  tags: [hard]
  given: {family: binomial-probit, successes: 0, trials: 1, eta: '9'}
  input: {family: binomial-probit, successes: 0, trials: 1, eta: '9'}
  facts: {}
  values:
    eta: '9'
    probability: '0.9999999999999999998871412'
    weight: '9.363355509174417442546482e-18'
    response: '-9.727840725558419255173316e17'
    response_mean: '9'
    response_variance: '1.067993198613657739484296e17'
- id: working-tail/successes=0/reflected
  kind: working
  digits: 25
  note: A tiny weight makes a huge response, and 1 - p must not be formed by subtraction.
  tags: [hard]
  given: {family: binomial-probit, successes: 1, trials: 1, eta: '-9'}
  input: {family: binomial-probit, successes: 1, trials: 1, eta: '-9'}
  facts: {}
  values:
    eta: '-9'
    probability: '1.128588405953840647735502e-19'
    weight: '9.363355509174417442546482e-18'
    response: '9.727840725558419255173316e17'
    response_mean: '-9'
    response_variance: '1.067993198613657739484296e17'
- id: working-tail/successes=1
  kind: working
  digits: 25
  note: A tiny weight makes a huge response, and 1 - p must not be formed by subtraction.
  tags: [hard]
  given: {family: binomial-probit, successes: 1, trials: 1, eta: '9'}
  input: {family: binomial-probit, successes: 1, trials: 1, eta: '9'}
  facts: {}
  values:
    eta: '9'
    probability: '0.9999999999999999998871412'
    weight: '9.363355509174417442546482e-18'
    response: '9.109787282578308291230638'
    response_mean: '9'
    response_variance: '1.067993198613657739484296e17'
- id: working-tail/successes=1/reflected
  kind: working
  digits: 25
  note: A tiny weight makes a huge response, and 1 - p must not be formed by subtraction.
  tags: [hard]
  given: {family: binomial-probit, successes: 0, trials: 1, eta: '-9'}
  input: {family: binomial-probit, successes: 0, trials: 1, eta: '-9'}
  facts: {}
  values:
    eta: '-9'
    probability: '1.128588405953840647735502e-19'
    weight: '9.363355509174417442546482e-18'
    response: '-9.109787282578308291230638'
    response_mean: '-9'
    response_variance: '1.067993198613657739484296e17'
- id: assay/method=exact
  kind: fit
  digits: 25
  note: Catches the other curvature, an ignored offset, and rows that are taken to be sorted by group.
  tags: [ordinary]
  given: {family: binomial-probit, data: data/assay.csv, formula: 'cbind(y, n - y) ~ dose + offset(shift) + (1 | group)', method: exact}
  input: {family: binomial-probit, design: probit.assay.design.csv, method: exact}
  facts: {status: interior, dropped_rows: 0}
  values:
    beta[(Intercept)]: '-0.4157946666922571210029913'
    beta[dose]: '0.9600290347886913583347223'
    tau: '0.4037971111823796129728007'
    tau2: '0.1630521069992350426806924'
    beta_se[(Intercept)]: '0.1438561544494353868326602'
    beta_se[dose]: '0.1644094150440121301856928'
    tau_se: '0.1424138666983881490728149'
    log_likelihood: '-56.30059830749764865094799'
    objective: '-56.30059830749764865094799'
- id: assay/method=laplace
  kind: fit
  digits: 25
  note: Catches the other curvature, an ignored offset, and rows that are taken to be sorted by group.
  tags: [ordinary]
  given: {family: binomial-probit, data: data/assay.csv, formula: 'cbind(y, n - y) ~ dose + offset(shift) + (1 | group)', method: laplace}
  input: {family: binomial-probit, design: probit.assay.design.csv, method: laplace}
  facts: {status: interior, dropped_rows: 0}
  values:
    beta[(Intercept)]: '-0.415916691748779984441077'
    beta[dose]: '0.9600688102301803458422244'
    tau: '0.4030840997283795542670813'
    tau2: '0.1624767914538382342540729'
    beta_se[(Intercept)]: '0.1437101113993961147270228'
    beta_se[dose]: '0.164420467652470888729353'
    tau_se: '0.1421681970775327061650948'
    log_likelihood: '-56.30061232373329711805398'
    objective: '-56.3081170481092192576758'
- id: assay/method=laplace-fisher
  kind: fit
  digits: 25
  note: Catches the other curvature, an ignored offset, and rows that are taken to be sorted by group.
  tags: [ordinary]
  given: {family: binomial-probit, data: data/assay.csv, formula: 'cbind(y, n - y) ~ dose + offset(shift) + (1 | group)', method: laplace-fisher}
  input: {family: binomial-probit, design: probit.assay.design.csv, method: laplace-fisher}
  facts: {status: interior, dropped_rows: 0}
  values:
    beta[(Intercept)]: '-0.41918050881262191324181'
    beta[dose]: '0.9654161639902003984687642'
    tau: '0.4007394976363212316575487'
    tau2: '0.1605921449658111100146378'
    beta_se[(Intercept)]: '0.1436677926845553871804599'
    beta_se[dose]: '0.1655852501484330288829225'
    tau_se: '0.1418143433688685879597762'
    log_likelihood: '-56.30180395823480573267844'
    objective: '-56.33584071679250711267384'
- id: assay/method=agq-9
  kind: fit
  digits: 25
  note: Catches the other curvature, an ignored offset, and rows that are taken to be sorted by group.
  tags: [ordinary]
  given: {family: binomial-probit, data: data/assay.csv, formula: 'cbind(y, n - y) ~ dose + offset(shift) + (1 | group)', method: agq-9}
  input: {family: binomial-probit, design: probit.assay.design.csv, method: agq-9}
  facts: {status: interior, dropped_rows: 0}
  values:
    beta[(Intercept)]: '-0.415794666249303566390042'
    beta[dose]: '0.9600290327439648997327819'
    tau: '0.4037971053060111669308648'
    tau2: '0.1630521022535138717023527'
    beta_se[(Intercept)]: '0.1438561532073264152480012'
    beta_se[dose]: '0.1644094138017493184955931'
    tau_se: '0.1424138562880957218493641'
    log_likelihood: '-56.30059830749764950821082'
    objective: '-56.30059831884644370480151'
- id: assay/method=agq-9-fisher
  kind: fit
  digits: 25
  note: Catches the other curvature, an ignored offset, and rows that are taken to be sorted by group.
  tags: [ordinary]
  given: {family: binomial-probit, data: data/assay.csv, formula: 'cbind(y, n - y) ~ dose + offset(shift) + (1 | group)', method: agq-9-fisher}
  input: {family: binomial-probit, design: probit.assay.design.csv, method: agq-9-fisher}
  facts: {status: interior, dropped_rows: 0}
  values:
    beta[(Intercept)]: '-0.4157946666195684798368477'
    beta[dose]: '0.9600290331367252290931667'
    tau: '0.4037971049039410430909632'
    tau2: '0.1630521019288043675908497'
    beta_se[(Intercept)]: '0.1438561531126118637800529'
    beta_se[dose]: '0.1644094141022671507046603'
    tau_se: '0.1424138535573831348085696'
    log_likelihood: '-56.30059830749764962356668'
    objective: '-56.30059831820128541932255'
- id: assay/method=pql-ml
  kind: fit
  digits: 25
  note: Catches the other curvature, an ignored offset, and rows that are taken to be sorted by group.
  tags: [ordinary]
  given: {family: binomial-probit, data: data/assay.csv, formula: 'cbind(y, n - y) ~ dose + offset(shift) + (1 | group)', method: pql-ml}
  input: {family: binomial-probit, design: probit.assay.design.csv, method: pql-ml}
  facts: {status: interior, dropped_rows: 0}
  values:
    beta[(Intercept)]: '-0.4078658323162496136872531'
    beta[dose]: '0.9397977616319230748334788'
    tau: '0.3917309594429288131404703'
    tau2: '0.1534531445860775386766824'
    beta_se[(Intercept)]: '0.1408501387758385599895842'
    beta_se[dose]: '0.1567329128110112459082216'
    log_likelihood: '-56.31082192383117845226384'
- id: assay/method=pql-reml
  kind: fit
  digits: 25
  note: Catches the other curvature, an ignored offset, and rows that are taken to be sorted by group.
  tags: [ordinary]
  given: {family: binomial-probit, data: data/assay.csv, formula: 'cbind(y, n - y) ~ dose + offset(shift) + (1 | group)', method: pql-reml}
  input: {family: binomial-probit, design: probit.assay.design.csv, method: pql-reml}
  facts: {status: interior, dropped_rows: 0}
  values:
    beta[(Intercept)]: '-0.407227462864848215889154'
    beta[dose]: '0.9478893251730958712033251'
    tau: '0.4239966711009479993731893'
    tau2: '0.1797731771046854723668752'
    beta_se[(Intercept)]: '0.1476815776069189031886241'
    beta_se[dose]: '0.1580416705858224138553424'
    log_likelihood: '-56.31781884608000422454033'
- id: assay/method=pql-mass
  kind: fit
  digits: 25
  note: Catches the other curvature, an ignored offset, and rows that are taken to be sorted by group.
  tags: [ordinary]
  given: {family: binomial-probit, data: data/assay.csv, formula: 'cbind(y, n - y) ~ dose + offset(shift) + (1 | group)', method: pql-mass}
  input: {family: binomial-probit, design: probit.assay.design.csv, method: pql-mass}
  facts: {status: interior, dropped_rows: 0}
  values:
    beta[(Intercept)]: '-0.4067385693446126887509426'
    beta[dose]: '0.9788721077159693527895605'
    tau: '0.4591128969199846432149755'
    tau2: '0.21078465211826044449028'
    sigma: '0.809449742757612981614458'
    beta_se[(Intercept)]: '0.1455781603899319488611196'
    beta_se[dose]: '0.132165398597916099034652'
    log_likelihood: '-56.37210819756647315681407'
- id: assay/method=glm
  kind: fit
  digits: 25
  note: Catches the other curvature, an ignored offset, and rows that are taken to be sorted by group.
  tags: [ordinary]
  given: {family: binomial-probit, data: data/assay.csv, formula: 'cbind(y, n - y) ~ dose + offset(shift) + (1 | group)', method: glm}
  input: {family: binomial-probit, design: probit.assay.design.csv, method: glm}
  facts: {status: interior, dropped_rows: 0}
  values:
    beta[(Intercept)]: '-0.4275553120992599942839111'
    beta[dose]: '0.8639048826965503011422289'
    beta_se[(Intercept)]: '0.08928060052770542590523054'
    beta_se[dose]: '0.1453579301896916988277798'
    log_likelihood: '-59.9646894086911740937379'
    objective: '-59.9646894086911740937379'
- id: assay-model
  kind: model
  digits: 25
  note: Catches the same faults at given parameters, and a group's values under another group's label.
  tags: [ordinary]
  given: {family: binomial-probit, data: data/assay.csv, formula: 'cbind(y, n - y) ~ dose + offset(shift) + (1 | group)', beta: ['-0.25', '0.75'], tau: '0.625', agq: [9]}
  input: {family: binomial-probit, design: probit.assay.design.csv, beta: ['-0.25', '0.75'], tau: '0.625', tau2: '0.390625'}
  facts: {dropped_rows: 0}
  values:
    log_likelihood: '-58.78023781484920432529574'
    log_likelihood_laplace: '-58.80176591292722143958756'
    log_likelihood_laplace_fisher: '-58.92444118267512135766062'
    log_likelihood_agq[9]: '-58.78023752140898884116808'
    log_likelihood_agq_fisher[9]: '-58.78023868778014522963194'
    binomial_constant: '82.56882502943426347502038'
    saturated_log_likelihood: '-31.53119016189859654395359'
    gradient[beta[(Intercept)]]: '-4.123492879829804310263139'
    gradient[beta[dose]]: '9.966942856196947864255931'
    gradient[tau]: '-7.322221839162364476541524'
    hessian[beta[(Intercept)],beta[(Intercept)]]: '-27.05488622795084252233502'
    hessian[beta[(Intercept)],beta[dose]]: '-1.203057192708283476016619'
    hessian[beta[(Intercept)],tau]: '9.393310827139419759370104'
    hessian[beta[dose],beta[dose]]: '-42.01533773351135415993603'
    hessian[beta[dose],tau]: '5.05717335454388376061044'
    hessian[tau,tau]: '-13.9668680685677771493192'
    mode[batch 4]: '0.118309999203750300402106'
    mode[batch 1]: '-0.1443637547552935159437047'
    mode[batch 7]: '-0.02910973061093974943969247'
    mode[batch 2]: '-0.5497155753765721345277243'
    mode[batch 13]: '-0.1225446312343102042305314'
    mode[batch 3]: '0.5859796940168645061600306'
    mode[batch 11]: '0.6749909470296050961723593'
    mode[batch 12]: '-0.4298878182018841403583757'
    mode[batch 14]: '-0.241591658061915635560216'
    mode[batch 10]: '-0.08413951493440321933049792'
    mode[batch 5]: '-0.4778061808401402290842997'
    mode[batch 6]: '0.2495631356116967594577069'
    mode[batch 8]: '-0.5225868723417634903245841'
    mode[batch 9]: '-0.521252959320401614326667'
    laplace_variance[batch 4]: '0.08742382672226063926579527'
    laplace_variance[batch 1]: '0.08378723884066352281540338'
    laplace_variance[batch 7]: '0.09567982288906404764414284'
    laplace_variance[batch 2]: '0.06170053730972695336225461'
    laplace_variance[batch 13]: '0.06663465356512382062045078'
    laplace_variance[batch 3]: '0.1324236941583572246415434'
    laplace_variance[batch 11]: '0.07103898413859144807099485'
    laplace_variance[batch 12]: '0.1120033455498564733938541'
    laplace_variance[batch 14]: '0.08300531699478479832274985'
    laplace_variance[batch 10]: '0.07350853631944864807084005'
    laplace_variance[batch 5]: '0.07137932648121466557753435'
    laplace_variance[batch 6]: '0.1159562280939044897037492'
    laplace_variance[batch 8]: '0.06151233043635527227538132'
    laplace_variance[batch 9]: '0.2133246360901060708327538'
    laplace_variance_fisher[batch 4]: '0.08631084618482092508467653'
    laplace_variance_fisher[batch 1]: '0.08403023308815895668502292'
    laplace_variance_fisher[batch 7]: '0.09429673964809059574204117'
    laplace_variance_fisher[batch 2]: '0.05856997703733696371875005'
    laplace_variance_fisher[batch 13]: '0.06699003875183582254213287'
    laplace_variance_fisher[batch 3]: '0.1314303093956760558340942'
    laplace_variance_fisher[batch 11]: '0.06862702463730308053334764'
    laplace_variance_fisher[batch 12]: '0.1093706550312091587876309'
    laplace_variance_fisher[batch 14]: '0.08198993745382277707765344'
    laplace_variance_fisher[batch 10]: '0.07465181449461233874496653'
    laplace_variance_fisher[batch 5]: '0.06966483611354220363547538'
    laplace_variance_fisher[batch 6]: '0.1147800938214340081082722'
    laplace_variance_fisher[batch 8]: '0.06138549193704272184140971'
    laplace_variance_fisher[batch 9]: '0.1979467282525439809997905'
- id: assay-model/reflected
  kind: model
  digits: 25
  note: Catches the same faults at given parameters, and a group's values under another group's label.
  tags: [ordinary]
  given: {family: binomial-probit, data: data/assay.csv, formula: 'cbind(y, n - y) ~ dose + offset(shift) + (1 | group)', beta: ['0.25', '-0.75'], tau: '0.625', agq: [9], reflected: true}
  input: {family: binomial-probit, design: probit.assay-2.design.csv, beta: ['0.25', '-0.75'], tau: '0.625', tau2: '0.390625'}
  facts: {dropped_rows: 0}
  values:
    log_likelihood: '-58.78023781484920432529574'
    log_likelihood_laplace: '-58.80176591292722143958756'
    log_likelihood_laplace_fisher: '-58.92444118267512135766062'
    log_likelihood_agq[9]: '-58.78023752140898884116808'
    log_likelihood_agq_fisher[9]: '-58.78023868778014522963194'
    binomial_constant: '82.56882502943426347502038'
    saturated_log_likelihood: '-31.53119016189859654395359'
    gradient[beta[(Intercept)]]: '4.123492879829804310263139'
    gradient[beta[dose]]: '-9.966942856196947864255931'
    gradient[tau]: '-7.322221839162364476541524'
    hessian[beta[(Intercept)],beta[(Intercept)]]: '-27.05488622795084252233502'
    hessian[beta[(Intercept)],beta[dose]]: '-1.203057192708283476016619'
    hessian[beta[(Intercept)],tau]: '-9.393310827139419759370104'
    hessian[beta[dose],beta[dose]]: '-42.01533773351135415993603'
    hessian[beta[dose],tau]: '-5.05717335454388376061044'
    hessian[tau,tau]: '-13.9668680685677771493192'
    mode[batch 4]: '-0.118309999203750300402106'
    mode[batch 1]: '0.1443637547552935159437047'
    mode[batch 7]: '0.02910973061093974943969247'
    mode[batch 2]: '0.5497155753765721345277243'
    mode[batch 13]: '0.1225446312343102042305314'
    mode[batch 3]: '-0.5859796940168645061600306'
    mode[batch 11]: '-0.6749909470296050961723593'
    mode[batch 12]: '0.4298878182018841403583757'
    mode[batch 14]: '0.241591658061915635560216'
    mode[batch 10]: '0.08413951493440321933049792'
    mode[batch 5]: '0.4778061808401402290842997'
    mode[batch 6]: '-0.2495631356116967594577069'
    mode[batch 8]: '0.5225868723417634903245841'
    mode[batch 9]: '0.521252959320401614326667'
    laplace_variance[batch 4]: '0.08742382672226063926579527'
    laplace_variance[batch 1]: '0.08378723884066352281540338'
    laplace_variance[batch 7]: '0.09567982288906404764414284'
    laplace_variance[batch 2]: '0.06170053730972695336225461'
    laplace_variance[batch 13]: '0.06663465356512382062045078'
    laplace_variance[batch 3]: '0.1324236941583572246415434'
    laplace_variance[batch 11]: '0.07103898413859144807099485'
    laplace_variance[batch 12]: '0.1120033455498564733938541'
    laplace_variance[batch 14]: '0.08300531699478479832274985'
    laplace_variance[batch 10]: '0.07350853631944864807084005'
    laplace_variance[batch 5]: '0.07137932648121466557753435'
    laplace_variance[batch 6]: '0.1159562280939044897037492'
    laplace_variance[batch 8]: '0.06151233043635527227538132'
    laplace_variance[batch 9]: '0.2133246360901060708327538'
    laplace_variance_fisher[batch 4]: '0.08631084618482092508467653'
    laplace_variance_fisher[batch 1]: '0.08403023308815895668502292'
    laplace_variance_fisher[batch 7]: '0.09429673964809059574204117'
    laplace_variance_fisher[batch 2]: '0.05856997703733696371875005'
    laplace_variance_fisher[batch 13]: '0.06699003875183582254213287'
    laplace_variance_fisher[batch 3]: '0.1314303093956760558340942'
    laplace_variance_fisher[batch 11]: '0.06862702463730308053334764'
    laplace_variance_fisher[batch 12]: '0.1093706550312091587876309'
    laplace_variance_fisher[batch 14]: '0.08198993745382277707765344'
    laplace_variance_fisher[batch 10]: '0.07465181449461233874496653'
    laplace_variance_fisher[batch 5]: '0.06966483611354220363547538'
    laplace_variance_fisher[batch 6]: '0.1147800938214340081082722'
    laplace_variance_fisher[batch 8]: '0.06138549193704272184140971'
    laplace_variance_fisher[batch 9]: '0.1979467282525439809997905'
- id: sparse-binary/method=exact
  kind: fit
  digits: 25
  note: 'Catches the other curvature, which moves Laplace''s tau by 8% in these short series of 0/1 outcomes.'
  tags: [ordinary]
  given: {family: binomial-probit, data: data/sparse_binary.csv, formula: 'y ~ treatment + time + (1 | group)', method: exact}
  input: {family: binomial-probit, design: probit.sparse_binary.design.csv, method: exact}
  facts: {status: interior, dropped_rows: 0}
  values:
    beta[(Intercept)]: '-0.3211672937912707970524427'
    beta[treatmenttreated]: '-0.8312546595012274200645682'
    beta[time]: '-0.1032275061966297082909815'
    tau: '0.5381170000836153187273379'
    tau2: '0.2895699057789896489421893'
    beta_se[(Intercept)]: '0.253669668648225638944747'
    beta_se[treatmenttreated]: '0.3108864664659111780544749'
    beta_se[time]: '0.1086628253778071663260211'
    tau_se: '0.2269376647698368304988981'
    log_likelihood: '-79.42372902564495473679116'
    objective: '-79.42372902564495473679116'
- id: sparse-binary/method=laplace
  kind: fit
  digits: 25
  note: 'Catches the other curvature, which moves Laplace''s tau by 8% in these short series of 0/1 outcomes.'
  tags: [ordinary]
  given: {family: binomial-probit, data: data/sparse_binary.csv, formula: 'y ~ treatment + time + (1 | group)', method: laplace}
  input: {family: binomial-probit, design: probit.sparse_binary.design.csv, method: laplace}
  facts: {status: interior, dropped_rows: 0}
  values:
    beta[(Intercept)]: '-0.3197479230406497379253838'
    beta[treatmenttreated]: '-0.8310679443138144657097746'
    beta[time]: '-0.1032870516977674200537916'
    tau: '0.5262962875350669884260589'
    tau2: '0.2769877822731939078961102'
    beta_se[(Intercept)]: '0.2521586120835268252718148'
    beta_se[treatmenttreated]: '0.3092506352353433983831981'
    beta_se[time]: '0.108583048033820315687719'
    tau_se: '0.2221375633647807433598616'
    log_likelihood: '-79.42523327593181177654112'
    objective: '-79.46324623996532058619098'
- id: sparse-binary/method=laplace-fisher
  kind: fit
  digits: 25
  note: 'Catches the other curvature, which moves Laplace''s tau by 8% in these short series of 0/1 outcomes.'
  tags: [ordinary]
  given: {family: binomial-probit, data: data/sparse_binary.csv, formula: 'y ~ treatment + time + (1 | group)', method: laplace-fisher}
  input: {family: binomial-probit, design: probit.sparse_binary.design.csv, method: laplace-fisher}
  facts: {status: interior, dropped_rows: 0}
  values:
    beta[(Intercept)]: '-0.3205700479204493193718899'
    beta[treatmenttreated]: '-0.8350208571935728991918863'
    beta[time]: '-0.1046370809483429747295977'
    tau: '0.4866449011734753305369092'
    tau2: '0.2368232598381415711402466'
    beta_se[(Intercept)]: '0.2507279049744299151469334'
    beta_se[treatmenttreated]: '0.3056816957888976356515538'
    beta_se[time]: '0.1096797601660937205362388'
    tau_se: '0.2198368852058370357172307'
    log_likelihood: '-79.45885448991706040176521'
    objective: '-79.65699821160942865642818'
- id: sparse-binary/method=agq-3
  kind: fit
  digits: 25
  note: 'Catches the other curvature, which moves Laplace''s tau by 8% in these short series of 0/1 outcomes.'
  tags: [ordinary]
  given: {family: binomial-probit, data: data/sparse_binary.csv, formula: 'y ~ treatment + time + (1 | group)', method: agq-3}
  input: {family: binomial-probit, design: probit.sparse_binary.design.csv, method: agq-3}
  facts: {status: interior, dropped_rows: 0}
  values:
    beta[(Intercept)]: '-0.3202344745620950934531064'
    beta[treatmenttreated]: '-0.8290502807848105669795056'
    beta[time]: '-0.10305539416818724128647'
    tau: '0.5308391903917948306950994'
    tau2: '0.2817902460558162012982506'
    beta_se[(Intercept)]: '0.2526020074740105858651963'
    beta_se[treatmenttreated]: '0.308813373948387217477799'
    beta_se[time]: '0.1085424108224821694316737'
    tau_se: '0.2222049020201320122075502'
    log_likelihood: '-79.42424412524291821923354'
    objective: '-79.44166328228161970716672'
- id: sparse-binary/method=agq-3-fisher
  kind: fit
  digits: 25
  note: 'Catches the other curvature, which moves Laplace''s tau by 8% in these short series of 0/1 outcomes.'
  tags: [ordinary]
  given: {family: binomial-probit, data: data/sparse_binary.csv, formula: 'y ~ treatment + time + (1 | group)', method: agq-3-fisher}
  input: {family: binomial-probit, design: probit.sparse_binary.design.csv, method: agq-3-fisher}
  facts: {status: interior, dropped_rows: 0}
  values:
    beta[(Intercept)]: '-0.3202095667424713209065638'
    beta[treatmenttreated]: '-0.8290253752270777191025831'
    beta[time]: '-0.103058942613632270964815'
    tau: '0.530376912201609494191658'
    tau2: '0.2812996689965137859591534'
    beta_se[(Intercept)]: '0.2525590866569768170342929'
    beta_se[treatmenttreated]: '0.3087270841113599257305847'
    beta_se[time]: '0.1085457160779385829081908'
    tau_se: '0.2217606422198094678719891'
    log_likelihood: '-79.42431161371191023108088'
    objective: '-79.44243660343512453889359'
- id: sparse-binary/method=pql-ml
  kind: fit
  digits: 25
  note: 'Catches the other curvature, which moves Laplace''s tau by 8% in these short series of 0/1 outcomes.'
  tags: [ordinary]
  given: {family: binomial-probit, data: data/sparse_binary.csv, formula: 'y ~ treatment + time + (1 | group)', method: pql-ml}
  input: {family: binomial-probit, design: probit.sparse_binary.design.csv, method: pql-ml}
  facts: {status: interior, dropped_rows: 0}
  values:
    beta[(Intercept)]: '-0.3006003429578274616343185'
    beta[treatmenttreated]: '-0.7646567314126540362903931'
    beta[time]: '-0.09564926848761928059315186'
    tau: '0.4215376358087407111167351'
    tau2: '0.177693978403222519038795'
    beta_se[(Intercept)]: '0.2307497585827539818201984'
    beta_se[treatmenttreated]: '0.2714455658715673083721796'
    beta_se[time]: '0.1031393963179595631081123'
    log_likelihood: '-79.5854495376823011630202'
- id: sparse-binary-model
  kind: model
  digits: 25
  note: Catches the other curvature in a sum over groups.
  tags: [ordinary]
  given: {family: binomial-probit, data: data/sparse_binary.csv, formula: 'y ~ treatment + time + (1 | group)', beta: ['-0.25', '-0.25', '-0.25'], tau: '1'}
  input: {family: binomial-probit, design: probit.sparse_binary.design.csv, beta: ['-0.25', '-0.25', '-0.25'], tau: '1', tau2: '1'}
  facts: {dropped_rows: 0}
  values:
    log_likelihood: '-84.25975630387617753963897'
    log_likelihood_laplace: '-84.59524958076771154695263'
    log_likelihood_laplace_fisher: '-85.33719413458748034375589'
- id: boundary/method=exact
  kind: fit
  digits: 25
  note: Catches a fitter that cannot reach tau = 0, and standard errors from the other information.
  tags: [hard]
  given: {family: binomial-probit, data: data/boundary.csv, formula: 'cbind(y, n - y) ~ x + (1 | group)', method: exact}
  input: {family: binomial-probit, design: probit.boundary.design.csv, method: exact}
  facts: {status: boundary, dropped_rows: 0}
  values:
    beta[(Intercept)]: '-0.6314018942397608265231481'
    beta[x]: '0.6314018942397608265231481'
    tau: '0'
    tau2: '0'
    beta_se[(Intercept)]: '0.1589189392284940698970739'
    beta_se[x]: '0.2169604685085255596351937'
    log_likelihood: '-18.32142293028525622376694'
    objective: '-18.32142293028525622376694'
- id: boundary/method=laplace
  kind: fit
  digits: 25
  note: Catches a fitter that cannot reach tau = 0, and standard errors from the other information.
  tags: [hard]
  given: {family: binomial-probit, data: data/boundary.csv, formula: 'cbind(y, n - y) ~ x + (1 | group)', method: laplace}
  input: {family: binomial-probit, design: probit.boundary.design.csv, method: laplace}
  facts: {status: boundary, dropped_rows: 0}
  values:
    beta[(Intercept)]: '-0.6314018942397608265231481'
    beta[x]: '0.6314018942397608265231481'
    tau: '0'
    tau2: '0'
    beta_se[(Intercept)]: '0.1589189392284940698970739'
    beta_se[x]: '0.2169604685085255596351937'
    log_likelihood: '-18.32142293028525622376694'
    objective: '-18.32142293028525622376694'
- id: boundary/method=laplace-fisher
  kind: fit
  digits: 25
  note: Catches a fitter that cannot reach tau = 0, and standard errors from the other information.
  tags: [hard]
  given: {family: binomial-probit, data: data/boundary.csv, formula: 'cbind(y, n - y) ~ x + (1 | group)', method: laplace-fisher}
  input: {family: binomial-probit, design: probit.boundary.design.csv, method: laplace-fisher}
  facts: {status: boundary, dropped_rows: 0}
  values:
    beta[(Intercept)]: '-0.6314018942397608265231481'
    beta[x]: '0.6314018942397608265231481'
    tau: '0'
    tau2: '0'
    beta_se[(Intercept)]: '0.1589189392284940698970739'
    beta_se[x]: '0.2169604685085255596351937'
    log_likelihood: '-18.32142293028525622376694'
    objective: '-18.32142293028525622376694'
- id: boundary/method=pql-ml
  kind: fit
  digits: 25
  note: Catches a fitter that cannot reach tau = 0, and standard errors from the other information.
  tags: [hard]
  given: {family: binomial-probit, data: data/boundary.csv, formula: 'cbind(y, n - y) ~ x + (1 | group)', method: pql-ml}
  input: {family: binomial-probit, design: probit.boundary.design.csv, method: pql-ml}
  facts: {status: boundary, dropped_rows: 0}
  values:
    beta[(Intercept)]: '-0.6314018942397608265231481'
    beta[x]: '0.6314018942397608265231481'
    tau: '0'
    tau2: '0'
    beta_se[(Intercept)]: '0.1589189392284940698970739'
    beta_se[x]: '0.2169604685085255596351937'
    log_likelihood: '-18.32142293028525622376694'
- id: pairs-glm-closed-form
  kind: fit
  digits: 25
  note: Catches another link. Ignoring the pairs, the two probabilities are 20/48 and 25/48.
  tags: [ordinary]
  given: {family: binomial-probit, data: data/matched_pairs.csv, formula: 'y ~ x + (1 | group)', method: glm}
  input: {family: binomial-probit, design: probit.matched_pairs.design.csv, method: glm}
  facts: {status: interior, dropped_rows: 0}
  values:
    beta[(Intercept)]: '-0.2104283942479247233245406'
    beta[x]: '0.2626735746238651151175503'
    beta_se[(Intercept)]: '0.1823632801200747583372274'
    beta_se[x]: '0.2569314434690988491768483'
    log_likelihood: '-65.83066270309653783254805'
    objective: '-65.83066270309653783254805'
- id: pairs-glm-closed-form/reflected
  kind: fit
  digits: 25
  note: Catches another link. Ignoring the pairs, the two probabilities are 20/48 and 25/48.
  tags: [ordinary]
  given: {family: binomial-probit, data: data/matched_pairs.csv, formula: 'y ~ x + (1 | group)', method: glm, reflected: true}
  input: {family: binomial-probit, design: probit.matched_pairs-2.design.csv, method: glm}
  facts: {status: interior, dropped_rows: 0}
  values:
    beta[(Intercept)]: '0.2104283942479247233245406'
    beta[x]: '-0.2626735746238651151175503'
    beta_se[(Intercept)]: '0.1823632801200747583372274'
    beta_se[x]: '0.2569314434690988491768483'
    log_likelihood: '-65.83066270309653783254805'
    objective: '-65.83066270309653783254805'
- id: bias/method=laplace
  kind: bias
  digits: 25
  note: Catches outcomes that are merged by their total, and the other curvature.
  tags: [ordinary]
  given: {family: binomial-probit, clusters: [{x: ['0', '0', '1', '1'], trials: 1, weight: '1'}], beta0: '-0.5', beta1: '0.5', tau: '1', method: laplace}
  input: {family: binomial-probit, clusters: [{x: ['0', '0', '1', '1'], trials: 1, weight: '1'}], beta0: '-0.5', beta1: '0.5', tau: '1', tau2: '1', method: laplace}
  facts: {status: interior}
  values:
    beta0: '-0.4956256081104847848845876'
    beta1: '0.4970211892880282772449845'
    tau: '0.9575718236452878476709815'
    beta0_bias: '0.004374391889515215115412374'
    beta1_bias: '-0.002978810711971722755015539'
    tau_bias: '-0.04242817635471215232901851'
- id: bias/method=laplace-fisher
  kind: bias
  digits: 25
  note: Catches outcomes that are merged by their total, and the other curvature.
  tags: [ordinary]
  given: {family: binomial-probit, clusters: [{x: ['0', '0', '1', '1'], trials: 1, weight: '1'}], beta0: '-0.5', beta1: '0.5', tau: '1', method: laplace-fisher}
  input: {family: binomial-probit, clusters: [{x: ['0', '0', '1', '1'], trials: 1, weight: '1'}], beta0: '-0.5', beta1: '0.5', tau: '1', tau2: '1', method: laplace-fisher}
  facts: {status: interior}
  values:
    beta0: '-0.5041753775005513777069733'
    beta1: '0.5068469036239502848950047'
    tau: '0.9251354930336757498113577'
    beta0_bias: '-0.004175377500551377706973252'
    beta1_bias: '0.006846903623950284895004676'
    tau_bias: '-0.07486450696632425018864229'
- id: bias/method=agq-5
  kind: bias
  digits: 25
  note: Catches outcomes that are merged by their total, and the other curvature.
  tags: [ordinary]
  given: {family: binomial-probit, clusters: [{x: ['0', '0', '1', '1'], trials: 1, weight: '1'}], beta0: '-0.5', beta1: '0.5', tau: '1', method: agq-5}
  input: {family: binomial-probit, clusters: [{x: ['0', '0', '1', '1'], trials: 1, weight: '1'}], beta0: '-0.5', beta1: '0.5', tau: '1', tau2: '1', method: agq-5}
  facts: {status: interior}
  values:
    beta0: '-0.4995722648936912738623906'
    beta1: '0.4996836949821780832138965'
    tau: '0.9974602497899416357194076'
    beta0_bias: '0.0004277351063087261376093906'
    beta1_bias: '-0.0003163050178219167861035038'
    tau_bias: '-0.002539750210058364280592373'
- id: bias/method=agq-5-fisher
  kind: bias
  digits: 25
  note: Catches outcomes that are merged by their total, and the other curvature.
  tags: [ordinary]
  given: {family: binomial-probit, clusters: [{x: ['0', '0', '1', '1'], trials: 1, weight: '1'}], beta0: '-0.5', beta1: '0.5', tau: '1', method: agq-5-fisher}
  input: {family: binomial-probit, clusters: [{x: ['0', '0', '1', '1'], trials: 1, weight: '1'}], beta0: '-0.5', beta1: '0.5', tau: '1', tau2: '1', method: agq-5-fisher}
  facts: {status: interior}
  values:
    beta0: '-0.4995765810113300803594327'
    beta1: '0.4996712295815215855311636'
    tau: '0.9968245614828681671855156'
    beta0_bias: '0.0004234189886699196405673204'
    beta1_bias: '-0.0003287704184784144688363872'
    tau_bias: '-0.003175438517131832814484373'
- id: bias/method=pql-ml
  kind: bias
  digits: 25
  note: Catches outcomes that are merged by their total, and the other curvature.
  tags: [ordinary]
  given: {family: binomial-probit, clusters: [{x: ['0', '0', '1', '1'], trials: 1, weight: '1'}], beta0: '-0.5', beta1: '0.5', tau: '1', method: pql-ml}
  input: {family: binomial-probit, clusters: [{x: ['0', '0', '1', '1'], trials: 1, weight: '1'}], beta0: '-0.5', beta1: '0.5', tau: '1', tau2: '1', method: pql-ml}
  facts: {status: interior}
  values:
    beta0: '-0.4247911758733821531108948'
    beta1: '0.4294353353132042535646565'
    tau: '0.7645272054716807092042775'
    beta0_bias: '0.07520882412661784688910525'
    beta1_bias: '-0.07056466468679574643534346'
    tau_bias: '-0.2354727945283192907957225'
- id: bias-glm-closed-form
  kind: bias
  digits: 25
  note: 'Catches a wrong attenuation. Ignoring the clusters divides the coefficients by sqrt(1 + tau^2).'
  tags: [ordinary]
  given: {family: binomial-probit, clusters: [{x: ['0', '1'], trials: 1, weight: '1'}], beta0: '-1', beta1: '0.5', tau: '0.75', method: glm}
  input: {family: binomial-probit, clusters: [{x: ['0', '1'], trials: 1, weight: '1'}], beta0: '-1', beta1: '0.5', tau: '0.75', tau2: '0.5625', method: glm}
  facts: {status: interior}
  values:
    beta0: '-0.8'
    beta1: '0.4'
    beta0_bias: '0.2'
    beta1_bias: '-0.1'
- id: bias-glm-closed-form/reflected
  kind: bias
  digits: 25
  note: 'Catches a wrong attenuation. Ignoring the clusters divides the coefficients by sqrt(1 + tau^2).'
  tags: [ordinary]
  given: {family: binomial-probit, clusters: [{x: ['0', '1'], trials: 1, weight: '1'}], beta0: '1', beta1: '-0.5', tau: '0.75', method: glm}
  input: {family: binomial-probit, clusters: [{x: ['0', '1'], trials: 1, weight: '1'}], beta0: '1', beta1: '-0.5', tau: '0.75', tau2: '0.5625', method: glm}
  facts: {status: interior}
  values:
    beta0: '0.8'
    beta1: '-0.4'
    beta0_bias: '-0.2'
    beta1_bias: '0.1'
- id: bias-exact
  kind: bias
  digits: 25
  note: Catches outcomes whose probabilities are wrong, since maximum likelihood is consistent.
  tags: [ordinary]
  given: {family: binomial-probit, clusters: [{x: ['-1', '0', '1'], trials: 1, weight: '1'}], beta0: '-0.5', beta1: '0.75', tau: '1', method: exact}
  input: {family: binomial-probit, clusters: [{x: ['-1', '0', '1'], trials: 1, weight: '1'}], beta0: '-0.5', beta1: '0.75', tau: '1', tau2: '1', method: exact}
  facts: {status: interior}
  values:
    beta0: '-0.5'
    beta1: '0.75'
    tau: '1'
    beta0_bias: '0'
    beta1_bias: '0'
    tau_bias: '0'
  negligible: [beta0_bias, beta1_bias, tau_bias]
