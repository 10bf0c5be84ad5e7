format: 1
suite: limits
title: The corners of what the oracle accepts
cases:
- id: point-mass/successes=0/eta=-1
  kind: group
  digits: 40
  note: At tau = 0 the model is a plain binomial.
  tags: [hard]
  given: {successes: [0], trials: [5], eta: ['-1'], tau: '0', agq: [5]}
  input: {family: binomial-logit, successes: [0], trials: [5], eta: ['-1'], tau: '0', tau2: '0'}
  facts: {symmetric: true, symmetry_point: '0'}
  values:
    mode: '0'
    mean: '0'
    mean_minus_mode: '0'
    variance: '0'
    laplace_variance: '0'
    log_likelihood: '-1.566308437591114170244977474839278209576'
    log_likelihood_laplace: '-1.566308437591114170244977474839278209576'
    log_likelihood_agq[5]: '-1.566308437591114170244977474839278209576'
    binomial_constant: '0'
    saturated_log_likelihood: '0'
- id: point-mass/successes=0/eta=0
  kind: group
  digits: 40
  note: At tau = 0 the model is a plain binomial.
  tags: [hard]
  given: {successes: [0], trials: [5], eta: ['0'], tau: '0', agq: [5]}
  input: {family: binomial-logit, successes: [0], trials: [5], eta: ['0'], tau: '0', tau2: '0'}
  facts: {symmetric: true, symmetry_point: '0'}
  values:
    mode: '0'
    mean: '0'
    mean_minus_mode: '0'
    variance: '0'
    laplace_variance: '0'
    log_likelihood: '-3.465735902799726547086160607290882840378'
    log_likelihood_laplace: '-3.465735902799726547086160607290882840378'
    log_likelihood_agq[5]: '-3.465735902799726547086160607290882840378'
    binomial_constant: '0'
    saturated_log_likelihood: '0'
- id: point-mass/successes=0/eta=3
  kind: group
  digits: 40
  note: At tau = 0 the model is a plain binomial.
  tags: [hard]
  given: {successes: [0], trials: [5], eta: ['3'], tau: '0', agq: [5]}
  input: {family: binomial-logit, successes: [0], trials: [5], eta: ['3'], tau: '0', tau2: '0'}
  facts: {symmetric: true, symmetry_point: '0'}
  values:
    mode: '0'
    mean: '0'
    mean_minus_mode: '0'
    variance: '0'
    laplace_variance: '0'
    log_likelihood: '-15.24293675786871029379462959927344998971'
    log_likelihood_laplace: '-15.24293675786871029379462959927344998971'
    log_likelihood_agq[5]: '-15.24293675786871029379462959927344998971'
    binomial_constant: '0'
    saturated_log_likelihood: '0'
- id: point-mass/successes=2/eta=-1
  kind: group
  digits: 40
  note: At tau = 0 the model is a plain binomial.
  tags: [hard]
  given: {successes: [2], trials: [5], eta: ['-1'], tau: '0', agq: [5]}
  input: {family: binomial-logit, successes: [2], trials: [5], eta: ['-1'], tau: '0', tau2: '0'}
  facts: {symmetric: true, symmetry_point: '0'}
  values:
    mode: '0'
    mean: '0'
    mean_minus_mode: '0'
    variance: '0'
    laplace_variance: '0'
    log_likelihood: '-1.263723344597068486226986020154914001975'
    log_likelihood_laplace: '-1.263723344597068486226986020154914001975'
    log_likelihood_agq[5]: '-1.263723344597068486226986020154914001975'
    binomial_constant: '2.302585092994045684017991454684364207601'
    saturated_log_likelihood: '-1.062473242052236495965605257762643739933'
- id: point-mass/successes=2/eta=0
  kind: group
  digits: 40
  note: At tau = 0 the model is a plain binomial.
  tags: [hard]
  given: {successes: [2], trials: [5], eta: ['0'], tau: '0', agq: [5]}
  input: {family: binomial-logit, successes: [2], trials: [5], eta: ['0'], tau: '0', tau2: '0'}
  facts: {symmetric: true, symmetry_point: '0'}
  values:
    mode: '0'
    mean: '0'
    mean_minus_mode: '0'
    variance: '0'
    laplace_variance: '0'
    log_likelihood: '-1.163150809805680863068169152606518632776'
    log_likelihood_laplace: '-1.163150809805680863068169152606518632776'
    log_likelihood_agq[5]: '-1.163150809805680863068169152606518632776'
    binomial_constant: '2.302585092994045684017991454684364207601'
    saturated_log_likelihood: '-1.062473242052236495965605257762643739933'
- id: point-mass/successes=2/eta=3
  kind: group
  digits: 40
  note: At tau = 0 the model is a plain binomial.
  tags: [hard]
  given: {successes: [2], trials: [5], eta: ['3'], tau: '0', agq: [5]}
  input: {family: binomial-logit, successes: [2], trials: [5], eta: ['3'], tau: '0', tau2: '0'}
  facts: {symmetric: true, symmetry_point: '0'}
  values:
    mode: '0'
    mean: '0'
    mean_minus_mode: '0'
    variance: '0'
    laplace_variance: '0'
    log_likelihood: '-6.940351664874664609776638144589085782108'
    log_likelihood_laplace: '-6.940351664874664609776638144589085782108'
    log_likelihood_agq[5]: '-6.940351664874664609776638144589085782108'
    binomial_constant: '2.302585092994045684017991454684364207601'
    saturated_log_likelihood: '-1.062473242052236495965605257762643739933'
- id: point-mass-marginal/eta=-1
  kind: marginal
  digits: 40
  tags: [hard]
  given: {eta: '-1', tau: '0', beta1: '1'}
  input: {family: binomial-logit, eta: '-1', tau: '0', tau2: '0', beta1: '1'}
  facts: {}
  values:
    marginal_probability: '0.2689414213699951207488407581781637256349'
    marginal_logit: '-1'
    shift: '0'
    slope_factor: '1'
    slope: '1'
    conditional_probability: '0.2689414213699951207488407581781637256349'
    probability_variance: '0'
    taylor_probability: '0.2689414213699951207488407581781637256349'
    taylor_shift: '0'
    taylor_logit: '-1'
    taylor_slope_factor: '1'
    taylor_slope: '1'
    taylor_probability_error: '0'
    taylor_shift_error: '0'
    taylor_logit_error: '0'
    taylor_slope_factor_error: '0'
    taylor_slope_error: '0'
- id: point-mass-marginal/eta=0
  kind: marginal
  digits: 40
  tags: [hard]
  given: {eta: '0', tau: '0', beta1: '1'}
  input: {family: binomial-logit, eta: '0', tau: '0', tau2: '0', beta1: '1'}
  facts: {}
  values:
    marginal_probability: '0.5'
    marginal_logit: '0'
    shift: '0'
    slope_factor: '1'
    slope: '1'
    conditional_probability: '0.5'
    probability_variance: '0'
    taylor_probability: '0.5'
    taylor_shift: '0'
    taylor_logit: '0'
    taylor_slope_factor: '1'
    taylor_slope: '1'
    taylor_probability_error: '0'
    taylor_shift_error: '0'
    taylor_logit_error: '0'
    taylor_slope_factor_error: '0'
    taylor_slope_error: '0'
- id: point-mass-marginal/eta=3
  kind: marginal
  digits: 40
  tags: [hard]
  given: {eta: '3', tau: '0', beta1: '1'}
  input: {family: binomial-logit, eta: '3', tau: '0', tau2: '0', beta1: '1'}
  facts: {}
  values:
    marginal_probability: '0.9525741268224332191211518482282477986138'
    marginal_logit: '3'
    shift: '0'
    slope_factor: '1'
    slope: '1'
    conditional_probability: '0.9525741268224332191211518482282477986138'
    probability_variance: '0'
    taylor_probability: '0.9525741268224332191211518482282477986138'
    taylor_shift: '0'
    taylor_logit: '3'
    taylor_slope_factor: '1'
    taylor_slope: '1'
    taylor_probability_error: '0'
    taylor_shift_error: '0'
    taylor_logit_error: '0'
    taylor_slope_factor_error: '0'
    taylor_slope_error: '0'
- id: largest-eta/successes=0/tau=1
  kind: group
  digits: 40
  tags: [extreme]
  given: {successes: [0], trials: [1], eta: ['1000'], tau: '1'}
  input: {family: binomial-logit, successes: [0], trials: [1], eta: ['1000'], tau: '1', tau2: '1'}
  facts: {symmetric: false, skew: right}
  values:
    mode: '-1'
    mean: '-1'
    mean_minus_mode: '8.950982679418956510512117485897517626104e-435'
    variance: '1'
    skewness: '2.274886951263265331368124001229643559384e-434'
    excess_kurtosis: '-2.274886951263265331368124001229643559384e-434'
    curvature: '-1'
    third_derivative: '1.379788683321369680316912252639891796774e-434'
    laplace_variance: '1'
    log_likelihood: '-999.5'
    log_likelihood_laplace: '-999.5'
    binomial_constant: '0'
    saturated_log_likelihood: '0'
- id: largest-eta/successes=0/tau=1/reflected
  kind: group
  digits: 40
  tags: [extreme]
  given: {successes: [1], trials: [1], eta: ['-1000'], tau: '1'}
  input: {family: binomial-logit, successes: [1], trials: [1], eta: ['-1000'], tau: '1', tau2: '1'}
  facts: {symmetric: false, skew: left}
  values:
    mode: '1'
    mean: '1'
    mean_minus_mode: '-8.950982679418956510512117485897517626104e-435'
    variance: '1'
    skewness: '-2.274886951263265331368124001229643559384e-434'
    excess_kurtosis: '-2.274886951263265331368124001229643559384e-434'
    curvature: '-1'
    third_derivative: '-1.379788683321369680316912252639891796774e-434'
    laplace_variance: '1'
    log_likelihood: '-999.5'
    log_likelihood_laplace: '-999.5'
    binomial_constant: '0'
    saturated_log_likelihood: '0'
- id: largest-eta/successes=0/tau=8
  kind: group
  digits: 40
  tags: [extreme]
  given: {successes: [0], trials: [1], eta: ['1000'], tau: '8'}
  input: {family: binomial-logit, successes: [0], trials: [1], eta: ['1000'], tau: '8', tau2: '64'}
  facts: {symmetric: false, skew: right}
  values:
    mode: '-64'
    mean: '-64'
    mean_minus_mode: '1.599441401190156125042948730687744554256e-391'
    variance: '64'
    skewness: '1.279553120952141104506911582588489563921e-390'
    excess_kurtosis: '-1.023642496761712883605529266070791651137e-389'
    curvature: '-0.015625'
    third_derivative: '3.164936045429304354281350766332499656173e-407'
    laplace_variance: '64'
    log_likelihood: '-968'
    log_likelihood_laplace: '-968'
    binomial_constant: '0'
    saturated_log_likelihood: '0'
- id: largest-eta/successes=0/tau=8/reflected
  kind: group
  digits: 40
  tags: [extreme]
  given: {successes: [1], trials: [1], eta: ['-1000'], tau: '8'}
  input: {family: binomial-logit, successes: [1], trials: [1], eta: ['-1000'], tau: '8', tau2: '64'}
  facts: {symmetric: false, skew: left}
  values:
    mode: '64'
    mean: '64'
    mean_minus_mode: '-1.599441401190156125042948730687744554256e-391'
    variance: '64'
    skewness: '-1.279553120952141104506911582588489563921e-390'
    excess_kurtosis: '-1.023642496761712883605529266070791651137e-389'
    curvature: '-0.015625'
    third_derivative: '-3.164936045429304354281350766332499656173e-407'
    laplace_variance: '64'
    log_likelihood: '-968'
    log_likelihood_laplace: '-968'
    binomial_constant: '0'
    saturated_log_likelihood: '0'
- id: largest-eta/successes=1/tau=1
  kind: group
  digits: 40
  tags: [extreme]
  given: {successes: [1], trials: [1], eta: ['1000'], tau: '1'}
  input: {family: binomial-logit, successes: [1], trials: [1], eta: ['1000'], tau: '1', tau2: '1'}
  facts: {symmetric: false, skew: right}
  values:
    mode: '5.075958897549456765291809479574336919306e-435'
    mean: '8.368841403589361942303225671470411225809e-435'
    mean_minus_mode: '3.292882506039905177011416191896074306503e-435'
    variance: '1'
    skewness: '8.368841403589361942303225671470411225809e-435'
    excess_kurtosis: '-8.368841403589361942303225671470411225809e-435'
    curvature: '-1'
    third_derivative: '5.075958897549456765291809479574336919306e-435'
    laplace_variance: '1'
    log_likelihood: '-8.368841403589361942303225671470411225809e-435'
    log_likelihood_laplace: '-7.613938346324185147937714219361505378958e-435'
    binomial_constant: '0'
    saturated_log_likelihood: '0'
- id: largest-eta/successes=1/tau=1/reflected
  kind: group
  digits: 40
  tags: [extreme]
  given: {successes: [0], trials: [1], eta: ['-1000'], tau: '1'}
  input: {family: binomial-logit, successes: [0], trials: [1], eta: ['-1000'], tau: '1', tau2: '1'}
  facts: {symmetric: false, skew: left}
  values:
    mode: '-5.075958897549456765291809479574336919306e-435'
    mean: '-8.368841403589361942303225671470411225809e-435'
    mean_minus_mode: '-3.292882506039905177011416191896074306503e-435'
    variance: '1'
    skewness: '-8.368841403589361942303225671470411225809e-435'
    excess_kurtosis: '-8.368841403589361942303225671470411225809e-435'
    curvature: '-1'
    third_derivative: '-5.075958897549456765291809479574336919306e-435'
    laplace_variance: '1'
    log_likelihood: '-8.368841403589361942303225671470411225809e-435'
    log_likelihood_laplace: '-7.613938346324185147937714219361505378958e-435'
    binomial_constant: '0'
    saturated_log_likelihood: '0'
- id: largest-eta/successes=1/tau=8
  kind: group
  digits: 40
  tags: [extreme]
  given: {successes: [1], trials: [1], eta: ['1000'], tau: '8'}
  input: {family: binomial-logit, successes: [1], trials: [1], eta: ['1000'], tau: '8', tau2: '64'}
  facts: {symmetric: false, skew: right}
  values:
    mode: '3.248613694431652329786758066927575628356e-433'
    mean: '2.565201538023177936591058722072347235899e-419'
    mean_minus_mode: '2.565201538023145450454114405549049368318e-419'
    variance: '64'
    skewness: '2.052161230418542349272846977657877788719e-418'
    excess_kurtosis: '-1.641728984334833879418277582126302230975e-417'
    curvature: '-0.015625'
    third_derivative: '5.075958897549456765291809479574336919306e-435'
    laplace_variance: '64'
    log_likelihood: '-4.008127403161215525923529253238042556092e-421'
    log_likelihood_laplace: '-1.675066436191320732546297128259531183371e-433'
    binomial_constant: '0'
    saturated_log_likelihood: '0'
- id: largest-eta/successes=1/tau=8/reflected
  kind: group
  digits: 40
  tags: [extreme]
  given: {successes: [0], trials: [1], eta: ['-1000'], tau: '8'}
  input: {family: binomial-logit, successes: [0], trials: [1], eta: ['-1000'], tau: '8', tau2: '64'}
  facts: {symmetric: false, skew: left}
  values:
    mode: '-3.248613694431652329786758066927575628356e-433'
    mean: '-2.565201538023177936591058722072347235899e-419'
    mean_minus_mode: '-2.565201538023145450454114405549049368318e-419'
    variance: '64'
    skewness: '-2.052161230418542349272846977657877788719e-418'
    excess_kurtosis: '-1.641728984334833879418277582126302230975e-417'
    curvature: '-0.015625'
    third_derivative: '-5.075958897549456765291809479574336919306e-435'
    laplace_variance: '64'
    log_likelihood: '-4.008127403161215525923529253238042556092e-421'
    log_likelihood_laplace: '-1.675066436191320732546297128259531183371e-433'
    binomial_constant: '0'
    saturated_log_likelihood: '0'
- id: largest-eta-marginal
  kind: marginal
  digits: 40
  tags: [extreme]
  given: {eta: '-1000', tau: '1', beta1: '1'}
  input: {family: binomial-logit, eta: '-1000', tau: '1', tau2: '1', beta1: '1'}
  facts: {}
  values:
    marginal_probability: '8.368841403589361942303225671470411225809e-435'
    marginal_logit: '-999.5'
    shift: '0.5'
    slope_factor: '1'
    slope: '1'
    conditional_probability: '5.075958897549456765291809479574336919306e-435'
    probability_variance: '1.203441746237403368449017112232678155432e-868'
    taylor_probability: '7.613938346324185147937714219361505378958e-435'
    taylor_shift: '0.5'
    taylor_logit: '-999.5'
    taylor_slope_factor: '1'
    taylor_slope: '1'
    taylor_probability_error: '-7.549030572651767943655114521089058468506e-436'
    taylor_shift_error: '9.304069211493834606086204861251687448728e-435'
    taylor_logit_error: '9.304069211493834606086204861251687448728e-435'
    taylor_slope_factor_error: '9.304069211493834606086204861251687448728e-435'
    taylor_slope_error: '9.304069211493834606086204861251687448728e-435'
- id: largest-eta-marginal/reflected
  kind: marginal
  digits: 40
  tags: [extreme]
  given: {eta: '1000', tau: '1', beta1: '1'}
  input: {family: binomial-logit, eta: '1000', tau: '1', tau2: '1', beta1: '1'}
  facts: {}
  values:
    marginal_probability: '1'
    marginal_logit: '999.5'
    shift: '-0.5'
    slope_factor: '1'
    slope: '1'
    conditional_probability: '1'
    probability_variance: '1.203441746237403368449017112232678155432e-868'
    taylor_probability: '1'
    taylor_shift: '-0.5'
    taylor_logit: '999.5'
    taylor_slope_factor: '1'
    taylor_slope: '1'
    taylor_probability_error: '7.549030572651767943655114521089058468506e-436'
    taylor_shift_error: '-9.304069211493834606086204861251687448728e-435'
    taylor_logit_error: '-9.304069211493834606086204861251687448728e-435'
    taylor_slope_factor_error: '9.304069211493834606086204861251687448728e-435'
    taylor_slope_error: '9.304069211493834606086204861251687448728e-435'
- id: smallest-tau/eta=-3
  kind: group
  digits: 40
  tags: [extreme]
  given: {successes: [2], trials: [3], eta: ['-3'], tau: '1e-12'}
  input: {family: binomial-logit, successes: [2], trials: [3], eta: ['-3'], tau: '1e-12', tau2: '1e-24'}
  facts: {symmetric: false, skew: left}
  values:
    mode: '1.857722380467299657363455292907667825228e-24'
    mean: '1.857722380467299657363455231570305833812e-24'
    mean_minus_mode: '-6.133736199141521792464554479862333009784e-50'
    variance: '9.999999999999999999999998644700208072636e-25'
    skewness: '-1.226747239828304358492911119528762614695e-37'
    excess_kurtosis: '-9.879322867276927600802972385331946985101e-50'
    curvature: '-1.000000000000000000000000135529979192736e24'
    third_derivative: '-0.1226747239828304358492911088068740310911'
    laplace_variance: '9.999999999999999999999998644700208072636e-25'
    log_likelihood: '-5.047149766053116484881530864840312441001'
    log_likelihood_laplace: '-5.047149766053116484881530864840312441001'
    binomial_constant: '1.098612288668109691395245236922525704647'
    saturated_log_likelihood: '-0.810930216216328763956026230928698273144'
- id: smallest-tau/eta=0.5
  kind: group
  digits: 40
  tags: [extreme]
  given: {successes: [2], trials: [3], eta: ['0.5'], tau: '1e-12'}
  input: {family: binomial-logit, successes: [2], trials: [3], eta: ['0.5'], tau: '1e-12', tau2: '1e-24'}
  facts: {symmetric: false, skew: right}
  values:
    mode: '1.326220063944363060832982092634830967918e-25'
    mean: '1.326220063944363060832982955986753752729e-25'
    mean_minus_mode: '8.633519227848111083907574127817080777767e-50'
    variance: '9.999999999999999999999992949888633952165e-25'
    skewness: '1.726703845569622216781514648566657175514e-37'
    excess_kurtosis: '2.890702688687538425246815450290592391127e-49'
    curvature: '-1.000000000000000000000000705011136604783e24'
    third_derivative: '0.1726703845569622216781518045923776997817'
    laplace_variance: '9.999999999999999999999992949888633952165e-25'
    log_likelihood: '-0.8236186638722103512237471720322565569681'
    log_likelihood_laplace: '-0.8236186638722103512237471720322565569681'
    binomial_constant: '1.098612288668109691395245236922525704647'
    saturated_log_likelihood: '-0.810930216216328763956026230928698273144'
- id: largest-tau/successes=0
  kind: group
  digits: 40
  tags: [extreme]
  given: {successes: [0], trials: [2], eta: ['-1'], tau: '1000'}
  input: {family: binomial-logit, successes: [0], trials: [2], eta: ['-1'], tau: '1000', tau2: '1000000'}
  facts: {symmetric: false, skew: left}
  values:
    mode: '-11.10156600759344278441488883208970717922'
    mean: '-797.8836470677108630987230774169641697556'
    mean_minus_mode: '-786.7820810601174203143081885848744625764'
    variance: '363381.6849440510108454710888452783746317'
    skewness: '-0.9952623467090594062959823347377382389336'
    excess_kurtosis: '0.8691663449594509083701572493767518748866'
    curvature: '-0.00001210150438520953230730862159624329498114'
    third_derivative: '-0.00001110138114112581631562351285772865949498'
    laplace_variance: '82634.35422311632150820994790889868584585'
    log_likelihood: '-0.69314718029398518143270263824265209122'
    log_likelihood_laplace: '-1.246737611096030004836915438405010734819'
    binomial_constant: '0'
    saturated_log_likelihood: '0'
- id: largest-tau/successes=1
  kind: group
  digits: 40
  tags: [extreme]
  given: {successes: [1], trials: [2], eta: ['-1'], tau: '1000'}
  input: {family: binomial-logit, successes: [1], trials: [2], eta: ['-1'], tau: '1000', tau2: '1000000'}
  facts: {symmetric: false, skew: left}
  values:
    mode: '0.9999980000039999913333546666076001767994'
    mean: '0.999996710149183342903259480225317508192'
    mean_minus_mode: '-1.289854816648430095186382282668607487684e-6'
    variance: '3.289850816661425935791449858015029636243'
    skewness: '-2.176527321775266847945936447125161516086e-6'
    excess_kurtosis: '1.199985562391861675341783296862207248265'
    curvature: '-0.5000009999995000019999940000166666200001'
    third_derivative: '-4.999990000014999986666653333447999564001e-7'
    laplace_variance: '1.999996000009999968000113999585334844661'
    log_likelihood: '-7.133548776554957136003496573745918304825'
    log_likelihood_laplace: '-7.254330369259609713095905341505047396275'
    binomial_constant: '0.6931471805599453094172321214581765680755'
    saturated_log_likelihood: '-0.6931471805599453094172321214581765680755'
- id: tau-marginal/tau=1e-12
  kind: marginal
  digits: 40
  tags: [extreme]
  given: {eta: '1', tau: '1e-12', beta1: '1'}
  input: {family: binomial-logit, eta: '1', tau: '1e-12', tau2: '1e-24', beta1: '1'}
  facts: {}
  values:
    marginal_probability: '0.7310585786300048792511591963929624378909'
    marginal_logit: '0.9999999999999999999999997689414213699951'
    shift: '-2.310585786300048792511591509640886014167e-25'
    slope_factor: '0.9999999999999999999999998033880667585181'
    slope: '0.9999999999999999999999998033880667585181'
    conditional_probability: '0.7310585786300048792511592418218362743651'
    probability_variance: '3.865625229295291668192154571171221234804e-26'
    taylor_probability: '0.7310585786300048792511591963929624378909'
    taylor_shift: '-2.310585786300048792511592418218362743651e-25'
    taylor_logit: '0.9999999999999999999999997689414213699951'
    taylor_slope_factor: '0.9999999999999999999999998033880667585181'
    taylor_slope: '0.9999999999999999999999998033880667585181'
    taylor_probability_error: '-1.543835767079915254249430578617650534603e-50'
    taylor_shift_error: '-9.085774767294840944247957409398854924443e-50'
    taylor_logit_error: '-9.085774767294840944247957409398854924443e-50'
    taylor_slope_factor_error: '-3.53255805162356475541045832747449973373e-50'
    taylor_slope_error: '-3.53255805162356475541045832747449973373e-50'
- id: tau-marginal/tau=1000
  kind: marginal
  digits: 40
  tags: [extreme]
  given: {eta: '1', tau: '1000', beta1: '1'}
  input: {family: binomial-logit, eta: '1', tau: '1000', tau2: '1000000', beta1: '1'}
  facts: {}
  values:
    marginal_probability: '0.5003989415576799098178833950655885931189'
    marginal_logit: '0.00159576656935065320930082645286247770165'
    shift: '-0.9984042334306493467906991735471375222983'
    slope_factor: '0.001595766714692345109338558265061653899423'
    slope: '0.001595766714692345109338558265061653899423'
    conditional_probability: '0.7310585786300048792511592418218362743651'
    probability_variance: '0.2496008994209337101192528497096239121808'
    taylor_probability: '-45428.14277789557471636055593973934122525'
    taylor_shift: '-231058.5786300048792511592418218362743651'
    taylor_logit: '-231057.5786300048792511592418218362743651'
    taylor_slope_factor: '-196610.9332414818525374247335859090256223'
    taylor_slope: '-196610.9332414818525374247335859090256223'
    taylor_probability_error: '-45428.64317683713239627037382313440681384'
    taylor_shift_error: '-231057.5802257714486018124511226627272276'
    taylor_logit_error: '-231057.5802257714486018124511226627272276'
    taylor_slope_factor_error: '-196610.9348372485672297698429244672906839'
    taylor_slope_error: '-196610.9348372485672297698429244672906839'
- id: most-trials/successes=0/eta=-20
  kind: group
  digits: 40
  tags: [extreme]
  given: {successes: [0], trials: [1000000000], eta: ['-20'], tau: '1'}
  input: {family: binomial-logit, successes: [0], trials: [1000000000], eta: ['-20'], tau: '1', tau2: '1'}
  facts: {symmetric: false, skew: left}
  values:
    mode: '-0.8665273930087569716101036581613935478482'
    mean: '-0.9851088080468013521279032058974726813208'
    mean_minus_mode: '-0.1185814150380443805177995477360791334725'
    variance: '0.5311873613695974514183533785722269074103'
    skewness: '-0.3049919015968961800148741718490629095893'
    excess_kurtosis: '0.07296920169290088071124481843318344367226'
    curvature: '-1.866527392257887248775550897601560592564'
    third_derivative: '-0.866527390756147804407743743315960519544'
    laplace_variance: '0.535754259030898705460164867163569072076'
    log_likelihood: '-1.560506468779979309175502489258537001251'
    log_likelihood_laplace: '-1.554002102300975976619328490961021494759'
    binomial_constant: '0'
    saturated_log_likelihood: '0'
- id: most-trials/successes=0/eta=0
  kind: group
  digits: 40
  tags: [extreme]
  given: {successes: [0], trials: [1000000000], eta: ['0'], tau: '1'}
  input: {family: binomial-logit, successes: [0], trials: [1000000000], eta: ['0'], tau: '1', tau2: '1'}
  facts: {symmetric: false, skew: left}
  values:
    mode: '-17.84172595052666938674211081718489445412'
    mean: '-17.86699671079648314559050464563907638658'
    mean_minus_mode: '-0.02527076026981375884839382845418193246244'
    variance: '0.05427584611976651805851623484322180616279'
    skewness: '-0.2196610746239687141168663552375998321703'
    excess_kurtosis: '0.09344995808552278181899662989291796644466'
    curvature: '-18.8417256321994844930453265878929047617'
    third_derivative: '-17.8417249955451260646645490812511051101'
    laplace_variance: '0.05307369502775554591269328565569420204731'
    log_likelihood: '-178.4697381386974826295163416350997367102'
    log_likelihood_laplace: '-178.4733554860484192051186477256852676365'
    binomial_constant: '0'
    saturated_log_likelihood: '0'
- id: most-trials/successes=3/eta=-20
  kind: group
  digits: 40
  tags: [extreme]
  given: {successes: [3], trials: [1000000000], eta: ['-20'], tau: '1'}
  input: {family: binomial-logit, successes: [3], trials: [1000000000], eta: ['-20'], tau: '1', tau2: '1'}
  facts: {symmetric: false, skew: left}
  values:
    mode: '0.2780739149783584720294572346131725013038'
    mean: '0.1813708520817689535858213970876394607906'
    mean_minus_mode: '-0.0967030628965895184436358375255330405132'
    variance: '0.2797983373606431670161225583862977036748'
    skewness: '-0.3606301144236031694357392724890475561353'
    excess_kurtosis: '0.1993670782794522079310157991173049030406'
    curvature: '-3.721926077612759915649302261381804213534'
    third_derivative: '-2.721926062794996731339677496200520535317'
    laplace_variance: '0.268678092779693011224602004230057134205'
    log_likelihood: '-2.200534040263582315930876423768534054735'
    log_likelihood_laplace: '-2.205449504821161703090457877465830045254'
    binomial_constant: '60.37803803861117846517329191509713132826'
    saturated_log_likelihood: '-1.495922601723725924626741643863125150881'
- id: most-trials/successes=3/eta=0
  kind: group
  digits: 40
  tags: [extreme]
  given: {successes: [3], trials: [1000000000], eta: ['0'], tau: '1'}
  input: {family: binomial-logit, successes: [3], trials: [1000000000], eta: ['0'], tau: '1', tau2: '1'}
  facts: {symmetric: false, skew: left}
  values:
    mode: '-17.69344865611780045407773027840635220896'
    mean: '-17.71555048414228520946798239229556562488'
    mean_minus_mode: '-0.02210182802448475539025211388921341592095'
    variance: '0.04702460482866047311741188591065006516574'
    skewness: '-0.2061812537867605309964648113281456673495'
    excess_kurtosis: '0.08273404872360263646210705963285031489062'
    curvature: '-21.69344822789898317069412864617048056355'
    third_derivative: '-20.69344737146136632657514345607540417199'
    laplace_variance: '0.04609686710450873736290512585446911575989'
    log_likelihood: '-171.4600927632704216532158514042299242168'
    log_likelihood_laplace: '-171.4633246182959726438231831029181945598'
    binomial_constant: '60.37803803861117846517329191509713132826'
    saturated_log_likelihood: '-1.495922601723725924626741643863125150881'
- id: most-trials/successes=300000000/eta=-20
  kind: group
  digits: 40
  tags: [extreme]
  given: {successes: [300000000], trials: [1000000000], eta: ['-20'], tau: '1'}
  input: {family: binomial-logit, successes: [300000000], trials: [1000000000], eta: ['-20'], tau: '1', tau2: '1'}
  facts: {symmetric: false, skew: left}
  values:
    mode: '19.15270204840945163501578545055280067528'
    mean: '19.15270204745707056500179127439509807247'
    mean_minus_mode: '-9.52381070013994176157702602811858870449e-10'
    variance: '4.761904919525655820513771628578130639784e-9'
    skewness: '-0.00002760262537000851695531779786019202713168'
    excess_kurtosis: '3.523809833958337059866618917792871857747e-9'
    curvature: '-209999993.3389188138102235908460811785637'
    third_derivative: '-84000004.97970209239524846750897802878079'
    laplace_variance: '4.761904912949691552732644673916872276091e-9'
    log_likelihood: '-203.49455535699574970497154971901855665'
    log_likelihood_laplace: '-203.4945553573092417791988385400258891772'
    binomial_constant: '610864291.5546458851666347656117183755219'
    saturated_log_likelihood: '-10.50024757785903619758566230993903578895'
- id: most-trials/successes=300000000/eta=0
  kind: group
  digits: 40
  tags: [extreme]
  given: {successes: [300000000], trials: [1000000000], eta: ['0'], tau: '1'}
  input: {family: binomial-logit, successes: [300000000], trials: [1000000000], eta: ['0'], tau: '1', tau2: '1'}
  facts: {symmetric: false, skew: left}
  values:
    mode: '-0.8472978563524519200495140350523174455973'
    mean: '-0.8472978573048328585442296799052573037726'
    mean_minus_mode: '-9.523809384947156448529398581753184626193e-10'
    variance: '4.761904738119747411055061452053889768612e-9'
    skewness: '-0.00002760262208398199778850667186840990263109'
    excess_kurtosis: '3.523809471146524525584148292944441241315e-9'
    curvature: '-210000001.3389191418230671106403453654946'
    third_derivative: '-83999999.77970255648686611314834745854237'
    laplace_variance: '4.761904731543783825705686607905317859376e-9'
    log_likelihood: '-20.44051345547336659353232012549965752878'
    log_likelihood_laplace: '-20.44051345578685865264245029175414274563'
    binomial_constant: '610864291.5546458851666347656117183755219'
    saturated_log_likelihood: '-10.50024757785903619758566230993903578895'
- id: most-points
  kind: group
  digits: 40
  tags: [hard]
  given: {successes: [0], trials: [3], eta: ['-1'], tau: '8', agq: [200]}
  input: {family: binomial-logit, successes: [0], trials: [3], eta: ['-1'], tau: '8', tau2: '64'}
  facts: {symmetric: false, skew: left}
  values:
    mode: '-3.107394149602682696599602959379336239281'
    mean: '-6.593703459810231360831014332026274505738'
    mean_minus_mode: '-3.486309310207548664231411372646938266457'
    variance: '23.61588220840416348356840392738723231757'
    skewness: '-0.9086070624480474669559311252437877538231'
    excess_kurtosis: '0.7862515122637168506069524898728156866701'
    curvature: '-0.06339223456402425929162811237830852218966'
    third_derivative: '-0.04622107180124355059420086257108448342606'
    laplace_variance: '15.7748028110608711000766940467031166919'
    log_likelihood: '-0.7428918249811636540111941089329164821384'
    log_likelihood_laplace: '-0.8246215182539348640688558802680543330885'
    log_likelihood_agq[200]: '-0.742891831889728023868142095508400391297'
    binomial_constant: '0'
    saturated_log_likelihood: '0'
- id: far-density
  kind: group
  digits: 40
  note: The density underflows a double, and its logarithm does not.
  tags: [extreme]
  given: {successes: [1], trials: [1], eta: ['0'], tau: '1', at: ['-100', '50']}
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
    density[-100]: '1.000189647147209594207759672584762792783e-2215'
    log_density[-100]: '-5100.225791352644727432363097614947441072'
    score[-100]: '101'
    curvature[-100]: '-1'
    third_derivative[-100]: '-3.720075976020835962959695803863118337359e-44'
    density[50]: '1.081029840838541689456576056607733474838e-543'
    log_density[50]: '-1250.225791352644727432363290489932237464'
    score[50]: '-49.99999999999999999999980712501520360822'
    curvature[50]: '-1.000000000000000000000192874984796391778'
    third_derivative[50]: '1.928749847963917783015854786136604240368e-22'
- id: exact-inputs
  kind: group
  digits: 40
  note: Thirds and tenths are exact, and tau is the square root of tau2.
  tags: [ordinary]
  given: {successes: [1], trials: [3], eta: ['-0.1'], tau2: '1/3', at: ['1/3']}
  input: {family: binomial-logit, successes: [1], trials: [3], eta: ['-0.1'], tau: '0.5773502691896257645091487805019574556476', tau2: '0.3333333333333333333333333333333333333333'}
  facts: {symmetric: false, skew: left}
  values:
    mode: '-0.1134947824363343235209171925780095268134'
    mean: '-0.1160677371613994044970290426745411808675'
    mean_minus_mode: '-0.00257295472506508097611185009653165405412'
    variance: '0.2704276032874487183900571533100785779356'
    skewness: '-0.00911897004091338551872717247594606807846'
    excess_kurtosis: '0.02161220092274949853631866574501673521097'
    curvature: '-3.741518252182188404053677118327147646853'
    third_derivative: '-0.07885584531941941039390292552990743321267'
    laplace_variance: '0.2672711804671175743287951032219942638362'
    log_likelihood: '-1.017883458597187005504775540278231619365'
    log_likelihood_laplace: '-1.020903200396078100708876693680680639374'
    binomial_constant: '1.098612288668109691395245236922525704647'
    saturated_log_likelihood: '-0.810930216216328763956026230928698273144'
    density[1:3]: '0.5292565277311962359076219181709447330149'
    log_density[1:3]: '-0.6362820351155984431017747170751434409353'
    score[1:3]: '-1.674210317621859885705667633722764982676'
    curvature[1:3]: '-3.739883588411363564992184676071722810632'
    third_derivative[1:3]: '0.08593023662689673118968558348318816020548'
- id: exact-inputs/reflected
  kind: group
  digits: 40
  note: Thirds and tenths are exact, and tau is the square root of tau2.
  tags: [ordinary]
  given: {successes: [2], trials: [3], eta: ['0.1'], tau2: '1/3', at: ['-1/3']}
  input: {family: binomial-logit, successes: [2], trials: [3], eta: ['0.1'], tau: '0.5773502691896257645091487805019574556476', tau2: '0.3333333333333333333333333333333333333333'}
  facts: {symmetric: false, skew: right}
  values:
    mode: '0.1134947824363343235209171925780095268134'
    mean: '0.1160677371613994044970290426745411808675'
    mean_minus_mode: '0.00257295472506508097611185009653165405412'
    variance: '0.2704276032874487183900571533100785779356'
    skewness: '0.00911897004091338551872717247594606807846'
    excess_kurtosis: '0.02161220092274949853631866574501673521097'
    curvature: '-3.741518252182188404053677118327147646853'
    third_derivative: '0.07885584531941941039390292552990743321267'
    laplace_variance: '0.2672711804671175743287951032219942638362'
    log_likelihood: '-1.017883458597187005504775540278231619365'
    log_likelihood_laplace: '-1.020903200396078100708876693680680639374'
    binomial_constant: '1.098612288668109691395245236922525704647'
    saturated_log_likelihood: '-0.810930216216328763956026230928698273144'
    density[-1:3]: '0.5292565277311962359076219181709447330149'
    log_density[-1:3]: '-0.6362820351155984431017747170751434409353'
    score[-1:3]: '1.674210317621859885705667633722764982676'
    curvature[-1:3]: '-3.739883588411363564992184676071722810632'
    third_derivative[-1:3]: '-0.08593023662689673118968558348318816020548'
- id: tie
  kind: group
  digits: 1
  note: The curvature is exactly -1.5, which rounds to the even digit.
  tags: [hard]
  given: {successes: [1], trials: [2], eta: ['0'], tau: '1'}
  input: {family: binomial-logit, successes: [1], trials: [2], eta: ['0'], tau: '1', tau2: '1'}
  facts: {symmetric: true, symmetry_point: '0'}
  values:
    curvature: '-2'
- id: most-digits
  kind: group
  digits: 1000
  tags: [ordinary]
  given: {successes: [1], trials: [1], eta: ['0'], tau: '1'}
  input: {family: binomial-logit, successes: [1], trials: [1], eta: ['0'], tau: '1', tau2: '1'}
  facts: {symmetric: false}
  values:
    mode: '0.4010581375415470356506253750064566290956069865045977763695964920778696399545796999533258171290862767444309714794037655670469522592770322731654246441484570583978786602561747742386964331848110290604226336109221427296844325858689517445762555523099091592313632270980748250280437918475459850767694455384223990803174610117710794558111580165482732655169328097873208598469939665804438568992596130466645627655702730008490702910451272168539722259280578610104630820122875009915427051654991718193350595976266838916342134771640950792241864784775007703355409019197876545593828192426775733870937368463088660982457923189118584178635088489121554257033231215025341940167057178463800749804376450993084589511287313274328702455224194448326602984224149203670182808457768796401666179445520508835961493912992088847185232749286617242839145596025607308614699366492590529693537292037596933855632932021084847935573735839294758319426923808297598409915737779215755696932998321286556680725726606181131152204245275285986063182882133'
    mean: '0.4132419282838140745247016574361976811525634246516889109322826735297428445185661690839416325136583716179069016671358503788520571125086345924409083367702809070517002204617743603534893339364371972399225657038212323914654860569402746181979842564586595448269264813962753278937344479429366749961370196616036311748567576777482319549342457056471579913624238358109670187779580707916910889620817493876934001058643584167017929332185570515438538992993804222845073854887804396038844778979639453564512939865996137115714437727647429864206371283390034213858742032611950008797069438466900801053424850310035582346501609655744557805929267458504284663157420195582381252408839338097230706311841874136233081204314074047782034034504521455257906153807508532909427306860541650496418934184693388468515221039528598246378214979023460380056648236441570184999599538879225174186252597800639108470697856715231822974143466095002270119731224069814883205391110933516894704061877241703145839488108527431652806709679068648679537604298392'
    variance: '0.8292311087082750652192027780142273601644197092784896684417869250469754118560766781415319869487075217278217890169996714850228861716116911920123921407414234797884466960594849274194545052516229925938409766321026228130551232849669711173812208179767219425568822632411505049854418385653458710433380546529424699015654992040720824676789893913351231805078220986589276023333648726831047457190596378406397427698149449218751462976755124823064818991691354185185641709558650937709674033172216939506250499849635697715457525150401791069034148124237375898457749861061062114485872640284078677130168811365298657293114796162485793305407786995295435819339555650281203929488803755503467508020082842123945530106610896522547597653000679180596971430258860037355021427406974196017487956148766855315748162055646186228902887012955085416619035815703225687844153887554043435795737453444975564773756334087814828067231650097176671789919428767816915256200771084206022766471178749540902838407698377991433520401746349632284297472524996'
    log_likelihood: '-0.6931471805599453094172321214581765680755001343602552541206800094933936219696947156058633269964186875420014810205706857336855202357581305570326707516350759619307275708283714351903070386238916734711233501153644979552391204751726815749320651555247341395258829504530070953263666426541042391578149520437404303855008019441706416715186447128399681717845469570262716310645461502572074024816377733896385506952606683411372738737229289564935470257626520988596932019650585547647033067936544325476327449512504060694381471046899465062201677204245245296126879465461931651746813926725041038025462596568691441928716082938031727143677826548775664850856740776484514644399404614226031930967354025744460703080960850474866385231381816767514386674766478908814371419854942315199735488037516586127535291661000710535582498794147295092931138971559982056543928717000721808576102523688921324497138932037843935308877482597017155910708823683627589842589185353024363421436706118923678919237231467232172053401649256872747782344535348'
