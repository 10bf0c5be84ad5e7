format: 1
suite: symmetry
title: Symmetric and nearly symmetric groups
cases:
- id: balanced/tau=0.25
  kind: group
  digits: 40
  note: Half successes at eta 0 is symmetric about 0.
  tags: [ordinary]
  given: {successes: [5], trials: [10], eta: ['0'], tau: '0.25'}
  input: {family: binomial-logit, successes: [5], trials: [10], eta: ['0'], tau: '0.25', tau2: '0.0625'}
  facts: {symmetric: true, symmetry_point: '0', skew: none}
  values:
    mode: '0'
    mean: '0'
    mean_minus_mode: '0'
    variance: '0.0541506406087417106379500475132161602024'
    skewness: '0'
    excess_kurtosis: '0.003495087092692430572878900765840774900472'
    curvature: '-18.5'
    third_derivative: '0'
    laplace_variance: '0.05405405405405405405405405405405405405405'
    log_likelihood: '-1.474184137918315755333836129117037289693'
    log_likelihood_laplace: '-1.474633723010278736082981286247463567433'
    binomial_constant: '5.529429087511423306730307460204584275083'
    saturated_log_likelihood: '-1.402042718088029787442013754377181405672'
- id: balanced/tau=0.5
  kind: group
  digits: 40
  note: Half successes at eta 0 is symmetric about 0.
  tags: [ordinary]
  given: {successes: [5], trials: [10], eta: ['0'], tau: '0.5'}
  input: {family: binomial-logit, successes: [5], trials: [10], eta: ['0'], tau: '0.5', tau2: '0.25'}
  facts: {symmetric: true, symmetry_point: '0', skew: none}
  values:
    mode: '0'
    mean: '0'
    mean_minus_mode: '0'
    variance: '0.1560396582924853484932730489946441544762'
    skewness: '0'
    excess_kurtosis: '0.02733220676451009640433027094421527657465'
    curvature: '-6.5'
    third_derivative: '0'
    laplace_variance: '0.1538461538461538461538461538461538461538'
    log_likelihood: '-1.641210814063849573569616312621526118145'
    log_likelihood_laplace: '-1.644796625978880191342909292972575855961'
    binomial_constant: '5.529429087511423306730307460204584275083'
    saturated_log_likelihood: '-1.402042718088029787442013754377181405672'
- id: balanced/tau=1
  kind: group
  digits: 40
  note: Half successes at eta 0 is symmetric about 0.
  tags: [ordinary]
  given: {successes: [5], trials: [10], eta: ['0'], tau: '1'}
  input: {family: binomial-logit, successes: [5], trials: [10], eta: ['0'], tau: '1', tau2: '1'}
  facts: {symmetric: true, symmetry_point: '0', skew: none}
  values:
    mode: '0'
    mean: '0'
    mean_minus_mode: '0'
    variance: '0.3001503537048953741060991779973174963072'
    skewness: '0'
    excess_kurtosis: '0.09792128620119202369507483087651623109544'
    curvature: '-3.5'
    third_derivative: '0'
    laplace_variance: '0.2857142857142857142857142857142857142857'
    log_likelihood: '-2.016018124530417207729662404472479853901'
    log_likelihood_laplace: '-2.028424202335713785286074065369682986453'
    binomial_constant: '5.529429087511423306730307460204584275083'
    saturated_log_likelihood: '-1.402042718088029787442013754377181405672'
- id: balanced/tau=2
  kind: group
  digits: 40
  note: Half successes at eta 0 is symmetric about 0.
  tags: [ordinary]
  given: {successes: [5], trials: [10], eta: ['0'], tau: '2'}
  input: {family: binomial-logit, successes: [5], trials: [10], eta: ['0'], tau: '2', tau2: '4'}
  facts: {symmetric: true, symmetry_point: '0', skew: none}
  values:
    mode: '0'
    mean: '0'
    mean_minus_mode: '0'
    variance: '0.3947419892533606581198380018592659388001'
    skewness: '0'
    excess_kurtosis: '0.171150806115582474251604937664974580737'
    curvature: '-2.75'
    third_derivative: '0'
    laplace_variance: '0.3636363636363636363636363636363636363636'
    log_likelihood: '-2.58058815503393025489990047411901640926'
    log_likelihood_laplace: '-2.600990354487215059472985543359746055583'
    binomial_constant: '5.529429087511423306730307460204584275083'
    saturated_log_likelihood: '-1.402042718088029787442013754377181405672'
- id: balanced/tau=3
  kind: group
  digits: 40
  note: Half successes at eta 0 is symmetric about 0.
  tags: [ordinary]
  given: {successes: [5], trials: [10], eta: ['0'], tau: '3'}
  input: {family: binomial-logit, successes: [5], trials: [10], eta: ['0'], tau: '3', tau2: '9'}
  facts: {symmetric: true, symmetry_point: '0', skew: none}
  values:
    mode: '0'
    mean: '0'
    mean_minus_mode: '0'
    variance: '0.4198635815305660631358543326615802848974'
    skewness: '0'
    excess_kurtosis: '0.1950805601950295320232173436302325906165'
    curvature: '-2.611111111111111111111111111111111111111'
    third_derivative: '0'
    laplace_variance: '0.3829787234042553191489361702127659574468'
    log_likelihood: '-2.957787876238294176776759547392532771809'
    log_likelihood_laplace: '-2.980542928663086426143873028534179976082'
    binomial_constant: '5.529429087511423306730307460204584275083'
    saturated_log_likelihood: '-1.402042718088029787442013754377181405672'
- id: off-centre
  kind: group
  digits: 40
  note: 'The centre is c = tau^2 (y - m/2), and the group is symmetric when eta = -c.'
  tags: [ordinary]
  given: {successes: [1], trials: [1], eta: ['-2'], tau: '2', at: ['1', '2', '3']}
  input: {family: binomial-logit, successes: [1], trials: [1], eta: ['-2'], tau: '2', tau2: '4'}
  facts: {symmetric: true, symmetry_point: '2', skew: none}
  values:
    mode: '2'
    mean: '2'
    mean_minus_mode: '0'
    variance: '2.367336459722340945949262829071793151321'
    skewness: '0'
    excess_kurtosis: '0.240219136305604060395022067689185858141'
    curvature: '-0.5'
    third_derivative: '0'
    laplace_variance: '2'
    log_likelihood: '-1.492545252585365835688343561636642565163'
    log_likelihood_laplace: '-1.539720770839917964125848182187264852113'
    binomial_constant: '0'
    saturated_log_likelihood: '0'
    density[1]: '0.2105984269470310161747663556743216437689'
    log_density[1]: '-1.55780214869747504955821379119500728469'
    score[1]: '0.4810585786300048792511592418218362743651'
    curvature[1]: '-0.4466119332414818525374247335859090256223'
    third_derivative[1]: '-0.09085774767294840944247961419796232612305'
    density[2]: '0.2690958503781570500727357099067910312405'
    log_density[2]: '-1.31268764173919752492645041768532821085'
    score[2]: '0'
    curvature[2]: '-0.5'
    third_derivative[2]: '0'
    density[3]: '0.2105984269470310161747663556743216437689'
    log_density[3]: '-1.55780214869747504955821379119500728469'
    score[3]: '-0.4810585786300048792511592418218362743651'
    curvature[3]: '-0.4466119332414818525374247335859090256223'
    third_derivative[3]: '0.09085774767294840944247961419796232612305'
- id: off-centre/reflected
  kind: group
  digits: 40
  note: 'The centre is c = tau^2 (y - m/2), and the group is symmetric when eta = -c.'
  tags: [ordinary]
  given: {successes: [0], trials: [1], eta: ['2'], tau: '2', at: ['-1', '-2', '-3']}
  input: {family: binomial-logit, successes: [0], trials: [1], eta: ['2'], tau: '2', tau2: '4'}
  facts: {symmetric: true, symmetry_point: '-2', skew: none}
  values:
    mode: '-2'
    mean: '-2'
    mean_minus_mode: '0'
    variance: '2.367336459722340945949262829071793151321'
    skewness: '0'
    excess_kurtosis: '0.240219136305604060395022067689185858141'
    curvature: '-0.5'
    third_derivative: '0'
    laplace_variance: '2'
    log_likelihood: '-1.492545252585365835688343561636642565163'
    log_likelihood_laplace: '-1.539720770839917964125848182187264852113'
    binomial_constant: '0'
    saturated_log_likelihood: '0'
    density[-1]: '0.2105984269470310161747663556743216437689'
    log_density[-1]: '-1.55780214869747504955821379119500728469'
    score[-1]: '-0.4810585786300048792511592418218362743651'
    curvature[-1]: '-0.4466119332414818525374247335859090256223'
    third_derivative[-1]: '0.09085774767294840944247961419796232612305'
    density[-2]: '0.2690958503781570500727357099067910312405'
    log_density[-2]: '-1.31268764173919752492645041768532821085'
    score[-2]: '0'
    curvature[-2]: '-0.5'
    third_derivative[-2]: '0'
    density[-3]: '0.2105984269470310161747663556743216437689'
    log_density[-3]: '-1.55780214869747504955821379119500728469'
    score[-3]: '0.4810585786300048792511592418218362743651'
    curvature[-3]: '-0.4466119332414818525374247335859090256223'
    third_derivative[-3]: '-0.09085774767294840944247961419796232612305'
- id: off-centre-binomial
  kind: group
  digits: 40
  tags: [ordinary]
  given: {successes: [7], trials: [8], eta: ['-0.75'], tau: '0.5'}
  input: {family: binomial-logit, successes: [7], trials: [8], eta: ['-0.75'], tau: '0.5', tau2: '0.25'}
  facts: {symmetric: true, symmetry_point: '0.75', skew: none}
  values:
    mode: '0.75'
    mean: '0.75'
    mean_minus_mode: '0'
    variance: '0.1688794775774162025393860924275369829047'
    skewness: '0'
    excess_kurtosis: '0.02525619905434543085379388042176598809744'
    curvature: '-6'
    third_derivative: '0'
    laplace_variance: '0.1666666666666666666666666666666666666667'
    log_likelihood: '-4.790118987164267503172748686828190715324'
    log_likelihood_laplace: '-4.793468456853808738075167165023057408663'
    binomial_constant: '2.079441541679835928251696364374529704227'
    saturated_log_likelihood: '-0.9347197483716583620244053465194498221259'
- id: off-centre-binomial/reflected
  kind: group
  digits: 40
  tags: [ordinary]
  given: {successes: [1], trials: [8], eta: ['0.75'], tau: '0.5'}
  input: {family: binomial-logit, successes: [1], trials: [8], eta: ['0.75'], tau: '0.5', tau2: '0.25'}
  facts: {symmetric: true, symmetry_point: '-0.75', skew: none}
  values:
    mode: '-0.75'
    mean: '-0.75'
    mean_minus_mode: '0'
    variance: '0.1688794775774162025393860924275369829047'
    skewness: '0'
    excess_kurtosis: '0.02525619905434543085379388042176598809744'
    curvature: '-6'
    third_derivative: '0'
    laplace_variance: '0.1666666666666666666666666666666666666667'
    log_likelihood: '-4.790118987164267503172748686828190715324'
    log_likelihood_laplace: '-4.793468456853808738075167165023057408663'
    binomial_constant: '2.079441541679835928251696364374529704227'
    saturated_log_likelihood: '-0.9347197483716583620244053465194498221259'
- id: mirrored-rows/tau=0.5
  kind: group
  digits: 40
  note: The rows mirror each other about the centre.
  tags: [ordinary]
  given: {successes: [1, 0, 2], trials: [1, 1, 4], eta: ['-1.5', '1.5', '0'], tau: '0.5'}
  input: {family: binomial-logit, successes: [1, 0, 2], trials: [1, 1, 4], eta: ['-1.5', '1.5', '0'], tau: '0.5', tau2: '0.25'}
  facts: {symmetric: true, symmetry_point: '0', skew: none}
  values:
    mode: '0'
    mean: '0'
    mean_minus_mode: '0'
    variance: '0.1902383360168217424680273950236256385176'
    skewness: '0'
    excess_kurtosis: '0.01508688863508903885987541011432361759663'
    curvature: '-5.29829290414066571300306682086802272677'
    third_derivative: '0'
    laplace_variance: '0.1887400372332172498725948346282582325371'
    log_likelihood: '-4.522190960458764264965304309896954839667'
    log_likelihood_laplace: '-4.524200965975505684511087573565276472962'
    binomial_constant: '1.791759469228055000812477358380702272723'
    saturated_log_likelihood: '-0.980829253011726236856451127452003999579'
- id: mirrored-rows/tau=1
  kind: group
  digits: 40
  note: The rows mirror each other about the centre.
  tags: [ordinary]
  given: {successes: [1, 0, 2], trials: [1, 1, 4], eta: ['-1.5', '1.5', '0'], tau: '1'}
  input: {family: binomial-logit, successes: [1, 0, 2], trials: [1, 1, 4], eta: ['-1.5', '1.5', '0'], tau: '1', tau2: '1'}
  facts: {symmetric: true, symmetry_point: '0', skew: none}
  values:
    mode: '0'
    mean: '0'
    mean_minus_mode: '0'
    variance: '0.4534706022855916519509940141626286015257'
    skewness: '0'
    excess_kurtosis: '0.07930609285797447392455086486682940153054'
    curvature: '-2.29829290414066571300306682086802272677'
    third_derivative: '0'
    laplace_variance: '0.4351055508192073186953650698117690288163'
    log_likelihood: '-4.789213942399276678390592460644006829677'
    log_likelihood_laplace: '-4.799739124860095982231143764329851853463'
    binomial_constant: '1.791759469228055000812477358380702272723'
    saturated_log_likelihood: '-0.980829253011726236856451127452003999579'
- id: mirrored-rows/tau=3
  kind: group
  digits: 40
  note: The rows mirror each other about the centre.
  tags: [ordinary]
  given: {successes: [1, 0, 2], trials: [1, 1, 4], eta: ['-1.5', '1.5', '0'], tau: '3'}
  input: {family: binomial-logit, successes: [1, 0, 2], trials: [1, 1, 4], eta: ['-1.5', '1.5', '0'], tau: '3', tau2: '9'}
  facts: {symmetric: true, symmetry_point: '0', skew: none}
  values:
    mode: '0'
    mean: '0'
    mean_minus_mode: '0'
    variance: '0.7966356014519292970788388453271792189817'
    skewness: '0'
    excess_kurtosis: '0.2460885955985668503744689771937782109057'
    curvature: '-1.409404015251776824114177931979133837881'
    third_derivative: '0'
    laplace_variance: '0.7095197609617703323619344033836482466458'
    log_likelihood: '-5.62510866292244976845845032684772017643'
    log_likelihood_laplace: '-5.653851563053002785128830005301947026884'
    binomial_constant: '1.791759469228055000812477358380702272723'
    saturated_log_likelihood: '-0.980829253011726236856451127452003999579'
- id: mirrored-off-centre
  kind: group
  digits: 40
  tags: [ordinary]
  given: {successes: [1, 1], trials: [1, 1], eta: ['-3', '1'], tau: '1'}
  input: {family: binomial-logit, successes: [1, 1], trials: [1, 1], eta: ['-3', '1'], tau: '1', tau2: '1'}
  facts: {symmetric: true, symmetry_point: '1', skew: none}
  values:
    mode: '1'
    mean: '1'
    mean_minus_mode: '0'
    variance: '0.8133381012135386901952200191030583299144'
    skewness: '0'
    excess_kurtosis: '-0.0163460236895129255538799143172050507234'
    curvature: '-1.209987170807013034697248369520850722459'
    third_derivative: '0'
    laplace_variance: '0.8264550435960738387223442619602389570574'
    log_likelihood: '-2.853919767438558492549860295816151024396'
    log_likelihood_laplace: '-2.849160900542749565362566169116472057851'
    binomial_constant: '0'
    saturated_log_likelihood: '0'
- id: mirrored-off-centre/reflected
  kind: group
  digits: 40
  tags: [ordinary]
  given: {successes: [0, 0], trials: [1, 1], eta: ['3', '-1'], tau: '1'}
  input: {family: binomial-logit, successes: [0, 0], trials: [1, 1], eta: ['3', '-1'], tau: '1', tau2: '1'}
  facts: {symmetric: true, symmetry_point: '-1', skew: none}
  values:
    mode: '-1'
    mean: '-1'
    mean_minus_mode: '0'
    variance: '0.8133381012135386901952200191030583299144'
    skewness: '0'
    excess_kurtosis: '-0.0163460236895129255538799143172050507234'
    curvature: '-1.209987170807013034697248369520850722459'
    third_derivative: '0'
    laplace_variance: '0.8264550435960738387223442619602389570574'
    log_likelihood: '-2.853919767438558492549860295816151024396'
    log_likelihood_laplace: '-2.849160900542749565362566169116472057851'
    binomial_constant: '0'
    saturated_log_likelihood: '0'
- id: mirrored-probabilities
  kind: group
  digits: 40
  tags: [ordinary]
  given: {successes: [2, 1], trials: [3, 3], probability: ['0.25', '0.75'], tau2: '2'}
  input: {family: binomial-logit, successes: [2, 1], trials: [3, 3], eta: ['-1.098612288668109691395245236922525704647', '1.098612288668109691395245236922525704647'], tau: '1.41421356237309504880168872420969807857', tau2: '2'}
  facts: {symmetric: true, symmetry_point: '0', skew: none}
  values:
    mode: '0'
    mean: '0'
    mean_minus_mode: '0'
    variance: '0.6380283465386548904684334622865857283412'
    skewness: '0'
    excess_kurtosis: '0.08653033852113673183571699067125536321067'
    curvature: '-1.625'
    third_derivative: '0'
    laplace_variance: '0.6153846153846153846153846153846153846154'
    log_likelihood: '-4.504271594606287440964132997109343766401'
    log_likelihood_laplace: '-4.512644510217728006035316109132498732643'
    binomial_constant: '2.197224577336219382790490473845051409295'
    saturated_log_likelihood: '-1.621860432432657527912052461857396546288'
- id: mode-only/tau=0.5
  kind: group
  digits: 40
  note: As many successes as expected puts the mode at 0, but not the mean.
  tags: [ordinary]
  given: {successes: [1], trials: [4], probability: ['0.25'], tau: '0.5'}
  input: {family: binomial-logit, successes: [1], trials: [4], eta: ['-1.098612288668109691395245236922525704647'], tau: '0.5', tau2: '0.25'}
  facts: {symmetric: false, skew: left}
  values:
    mode: '0'
    mean: '-0.007856045226551750624219150297862708981927'
    mean_minus_mode: '-0.007856045226551750624219150297862708981927'
    variance: '0.2112428347551887470030751157525055139416'
    skewness: '-0.03240504057021956445004126425101429596928'
    excess_kurtosis: '0.007765343453705012270012012842266500747721'
    curvature: '-4.75'
    third_derivative: '-0.375'
    laplace_variance: '0.2105263157894736842105263157894736842105'
    log_likelihood: '-0.94816901986538348270499172850571392561'
    log_likelihood_laplace: '-0.9489713458186723934877064910090559269782'
    binomial_constant: '1.386294361119890618834464242916353136151'
    saturated_log_likelihood: '-0.8630462173553427823176570179814822945105'
- id: mode-only/tau=0.5/reflected
  kind: group
  digits: 40
  note: As many successes as expected puts the mode at 0, but not the mean.
  tags: [ordinary]
  given: {successes: [3], trials: [4], probability: ['0.75'], tau: '0.5'}
  input: {family: binomial-logit, successes: [3], trials: [4], eta: ['1.098612288668109691395245236922525704647'], tau: '0.5', tau2: '0.25'}
  facts: {symmetric: false, skew: right}
  values:
    mode: '0'
    mean: '0.007856045226551750624219150297862708981927'
    mean_minus_mode: '0.007856045226551750624219150297862708981927'
    variance: '0.2112428347551887470030751157525055139416'
    skewness: '0.03240504057021956445004126425101429596928'
    excess_kurtosis: '0.007765343453705012270012012842266500747721'
    curvature: '-4.75'
    third_derivative: '0.375'
    laplace_variance: '0.2105263157894736842105263157894736842105'
    log_likelihood: '-0.94816901986538348270499172850571392561'
    log_likelihood_laplace: '-0.9489713458186723934877064910090559269782'
    binomial_constant: '1.386294361119890618834464242916353136151'
    saturated_log_likelihood: '-0.8630462173553427823176570179814822945105'
- id: mode-only/tau=2
  kind: group
  digits: 40
  note: As many successes as expected puts the mode at 0, but not the mean.
  tags: [ordinary]
  given: {successes: [1], trials: [4], probability: ['0.25'], tau: '2'}
  input: {family: binomial-logit, successes: [1], trials: [4], eta: ['-1.098612288668109691395245236922525704647'], tau: '2', tau2: '4'}
  facts: {symmetric: false, skew: left}
  values:
    mode: '0'
    mean: '-0.1810466611047572525393971780010048728808'
    mean_minus_mode: '-0.1810466611047572525393971780010048728808'
    variance: '1.167380349538882520437219940778537042478'
    skewness: '-0.3380639836187348770136576092706212227818'
    excess_kurtosis: '0.3703025336164339365316225657372702947503'
    curvature: '-1'
    third_derivative: '-0.375'
    laplace_variance: '1'
    log_likelihood: '-1.520052127652907557223256589893052055014'
    log_likelihood_laplace: '-1.556193397915288091734889139439658862586'
    binomial_constant: '1.386294361119890618834464242916353136151'
    saturated_log_likelihood: '-0.8630462173553427823176570179814822945105'
- id: mode-only/tau=2/reflected
  kind: group
  digits: 40
  note: As many successes as expected puts the mode at 0, but not the mean.
  tags: [ordinary]
  given: {successes: [3], trials: [4], probability: ['0.75'], tau: '2'}
  input: {family: binomial-logit, successes: [3], trials: [4], eta: ['1.098612288668109691395245236922525704647'], tau: '2', tau2: '4'}
  facts: {symmetric: false, skew: right}
  values:
    mode: '0'
    mean: '0.1810466611047572525393971780010048728808'
    mean_minus_mode: '0.1810466611047572525393971780010048728808'
    variance: '1.167380349538882520437219940778537042478'
    skewness: '0.3380639836187348770136576092706212227818'
    excess_kurtosis: '0.3703025336164339365316225657372702947503'
    curvature: '-1'
    third_derivative: '0.375'
    laplace_variance: '1'
    log_likelihood: '-1.520052127652907557223256589893052055014'
    log_likelihood_laplace: '-1.556193397915288091734889139439658862586'
    binomial_constant: '1.386294361119890618834464242916353136151'
    saturated_log_likelihood: '-0.8630462173553427823176570179814822945105'
- id: near/eta=-1.9375
  kind: group
  digits: 40
  note: Close to symmetry, the skewness and mean minus mode lose digits to cancellation.
  tags: [hard]
  given: {successes: [1], trials: [1], eta: ['-1.9375'], tau: '2'}
  input: {family: binomial-logit, successes: [1], trials: [1], eta: ['-1.9375'], tau: '2', tau2: '4'}
  facts: {symmetric: false, skew: right}
  values:
    mode: '1.968751271596796406519077054649183005369'
    mean: '1.974490488101171075180686624964045697513'
    mean_minus_mode: '0.005739216504374668661609570314862692144337'
    variance: '2.367500794910997892392807814967645242831'
    skewness: '0.005774285762174927668215279422538548073798'
    excess_kurtosis: '0.2401623464166824051016270760306136223261'
    curvature: '-0.4999389698108239260621756870992260963775'
    third_derivative: '0.003905137492497469550026580966191388680149'
    laplace_variance: '2.000244150557813757386477717907092605557'
    log_likelihood: '-1.461494548990494285606484995880978594586'
    log_likelihood_laplace: '-1.508653872583620211063687049980192919651'
    binomial_constant: '0'
    saturated_log_likelihood: '0'
- id: near/eta=-1.9375/reflected
  kind: group
  digits: 40
  note: Close to symmetry, the skewness and mean minus mode lose digits to cancellation.
  tags: [hard]
  given: {successes: [0], trials: [1], eta: ['1.9375'], tau: '2'}
  input: {family: binomial-logit, successes: [0], trials: [1], eta: ['1.9375'], tau: '2', tau2: '4'}
  facts: {symmetric: false, skew: left}
  values:
    mode: '-1.968751271596796406519077054649183005369'
    mean: '-1.974490488101171075180686624964045697513'
    mean_minus_mode: '-0.005739216504374668661609570314862692144337'
    variance: '2.367500794910997892392807814967645242831'
    skewness: '-0.005774285762174927668215279422538548073798'
    excess_kurtosis: '0.2401623464166824051016270760306136223261'
    curvature: '-0.4999389698108239260621756870992260963775'
    third_derivative: '-0.003905137492497469550026580966191388680149'
    laplace_variance: '2.000244150557813757386477717907092605557'
    log_likelihood: '-1.461494548990494285606484995880978594586'
    log_likelihood_laplace: '-1.508653872583620211063687049980192919651'
    binomial_constant: '0'
    saturated_log_likelihood: '0'
- id: near/eta=-2.0009765625
  kind: group
  digits: 40
  note: Close to symmetry, the skewness and mean minus mode lose digits to cancellation.
  tags: [hard]
  given: {successes: [1], trials: [1], eta: ['-2.0009765625'], tau: '2'}
  input: {family: binomial-logit, successes: [1], trials: [1], eta: ['-2.0009765625'], tau: '2', tau2: '4'}
  facts: {symmetric: false, skew: left}
  values:
    mode: '2.000488281245149361561632325454665575834'
    mean: '2.000398599493873000411429465686683683746'
    mean_minus_mode: '-0.00008968175127636115020285976798189208842165'
    variance: '2.367336499843888988739854129909831816469'
    skewness: '-0.00009023554217148657364571385053082528858849'
    excess_kurtosis: '0.2402191224408320492307750437930671767929'
    curvature: '-0.4999999850988391022118172774836820880098'
    third_derivative: '-0.00006103515200569149653254454790022447856975'
    laplace_variance: '2.000000059604645367509552643795055228091'
    log_likelihood: '-1.493033582492530814393224166476530174769'
    log_likelihood_laplace: '-1.54020909679340132362421553645995155543'
    binomial_constant: '0'
    saturated_log_likelihood: '0'
- id: near/eta=-2.0009765625/reflected
  kind: group
  digits: 40
  note: Close to symmetry, the skewness and mean minus mode lose digits to cancellation.
  tags: [hard]
  given: {successes: [0], trials: [1], eta: ['2.0009765625'], tau: '2'}
  input: {family: binomial-logit, successes: [0], trials: [1], eta: ['2.0009765625'], tau: '2', tau2: '4'}
  facts: {symmetric: false, skew: right}
  values:
    mode: '-2.000488281245149361561632325454665575834'
    mean: '-2.000398599493873000411429465686683683746'
    mean_minus_mode: '0.00008968175127636115020285976798189208842165'
    variance: '2.367336499843888988739854129909831816469'
    skewness: '0.00009023554217148657364571385053082528858849'
    excess_kurtosis: '0.2402191224408320492307750437930671767929'
    curvature: '-0.4999999850988391022118172774836820880098'
    third_derivative: '0.00006103515200569149653254454790022447856975'
    laplace_variance: '2.000000059604645367509552643795055228091'
    log_likelihood: '-1.493033582492530814393224166476530174769'
    log_likelihood_laplace: '-1.54020909679340132362421553645995155543'
    binomial_constant: '0'
    saturated_log_likelihood: '0'
- id: near/eta=-1.99999904632568359375
  kind: group
  digits: 40
  note: Close to symmetry, the skewness and mean minus mode lose digits to cancellation.
  tags: [hard]
  given: {successes: [1], trials: [1], eta: ['-1.99999904632568359375'], tau: '2'}
  input: {family: binomial-logit, successes: [1], trials: [1], eta: ['-1.99999904632568359375'], tau: '2', tau2: '4'}
  facts: {symmetric: false, skew: right}
  values:
    mode: '1.999999523162841796879517509052022960821'
    mean: '1.999999610742678576076912938582362140637'
    mean_minus_mode: '8.757983677919739542953033917981605926293e-8'
    variance: '2.367336459722379208839317609366228787433'
    skewness: '8.812064959175321688945451553780748853908e-8'
    excess_kurtosis: '0.2402191363055908379180398782647262278199'
    curvature: '-0.4999999999999857891452847982655470998301'
    third_derivative: '5.960464477538667217957948002483762847371e-8'
    laplace_variance: '2.000000000000056843418860808553398734572'
    log_likelihood: '-1.49254477574825403565208294779075681918'
    log_likelihood_laplace: '-1.539720294002802393564993787996468727833'
    binomial_constant: '0'
    saturated_log_likelihood: '0'
- id: near/eta=-1.99999904632568359375/reflected
  kind: group
  digits: 40
  note: Close to symmetry, the skewness and mean minus mode lose digits to cancellation.
  tags: [hard]
  given: {successes: [0], trials: [1], eta: ['1.99999904632568359375'], tau: '2'}
  input: {family: binomial-logit, successes: [0], trials: [1], eta: ['1.99999904632568359375'], tau: '2', tau2: '4'}
  facts: {symmetric: false, skew: left}
  values:
    mode: '-1.999999523162841796879517509052022960821'
    mean: '-1.999999610742678576076912938582362140637'
    mean_minus_mode: '-8.757983677919739542953033917981605926293e-8'
    variance: '2.367336459722379208839317609366228787433'
    skewness: '-8.812064959175321688945451553780748853908e-8'
    excess_kurtosis: '0.2402191363055908379180398782647262278199'
    curvature: '-0.4999999999999857891452847982655470998301'
    third_derivative: '-5.960464477538667217957948002483762847371e-8'
    laplace_variance: '2.000000000000056843418860808553398734572'
    log_likelihood: '-1.49254477574825403565208294779075681918'
    log_likelihood_laplace: '-1.539720294002802393564993787996468727833'
    binomial_constant: '0'
    saturated_log_likelihood: '0'
- id: near/eta=-2.000000000931322574615478515625
  kind: group
  digits: 40
  note: Close to symmetry, the skewness and mean minus mode lose digits to cancellation.
  tags: [hard]
  given: {successes: [1], trials: [1], eta: ['-2.000000000931322574615478515625'], tau: '2'}
  input: {family: binomial-logit, successes: [1], trials: [1], eta: ['-2.000000000931322574615478515625'], tau: '2', tau2: '4'}
  facts: {symmetric: false, skew: left}
  values:
    mode: '2.000000000465661287307739257808292741839'
    mean: '2.000000000380134102953052859296690143122'
    mean_minus_mode: '-8.552718435468639851160259871649124887265e-11'
    variance: '2.367336459722340945985753164588513388394'
    skewness: '-8.605532186694923887399935224472776617282e-11'
    excess_kurtosis: '0.2402191363056040603824121309919989721136'
    curvature: '-0.4999999999999999999864474728439311945752'
    third_derivative: '-5.820766091346740722288114910896861157483e-11'
    laplace_variance: '2.000000000000000000054210108624275221701'
    log_likelihood: '-1.492545253051027123040336253381815385601'
    log_likelihood_laplace: '-1.539720771305579251474245021467971268388'
    binomial_constant: '0'
    saturated_log_likelihood: '0'
- id: near/eta=-2.000000000931322574615478515625/reflected
  kind: group
  digits: 40
  note: Close to symmetry, the skewness and mean minus mode lose digits to cancellation.
  tags: [hard]
  given: {successes: [0], trials: [1], eta: ['2.000000000931322574615478515625'], tau: '2'}
  input: {family: binomial-logit, successes: [0], trials: [1], eta: ['2.000000000931322574615478515625'], tau: '2', tau2: '4'}
  facts: {symmetric: false, skew: right}
  values:
    mode: '-2.000000000465661287307739257808292741839'
    mean: '-2.000000000380134102953052859296690143122'
    mean_minus_mode: '8.552718435468639851160259871649124887265e-11'
    variance: '2.367336459722340945985753164588513388394'
    skewness: '8.605532186694923887399935224472776617282e-11'
    excess_kurtosis: '0.2402191363056040603824121309919989721136'
    curvature: '-0.4999999999999999999864474728439311945752'
    third_derivative: '5.820766091346740722288114910896861157483e-11'
    laplace_variance: '2.000000000000000000054210108624275221701'
    log_likelihood: '-1.492545253051027123040336253381815385601'
    log_likelihood_laplace: '-1.539720771305579251474245021467971268388'
    binomial_constant: '0'
    saturated_log_likelihood: '0'
- id: near-balanced/eta=0.0009765625/tau=0.5
  kind: group
  digits: 40
  note: Here the mode and the mean are tiny too.
  tags: [hard]
  given: {successes: [5], trials: [10], eta: ['0.0009765625'], tau: '0.5'}
  input: {family: binomial-logit, successes: [5], trials: [10], eta: ['0.0009765625'], tau: '0.5', tau2: '0.25'}
  facts: {symmetric: false, skew: right}
  values:
    mode: '-0.0003756009545820472331038406211169222142193'
    mean: '-0.0003670325781838820819289795294553533222508'
    mean_minus_mode: '8.568376398165151174861091661568891968479e-6'
    variance: '0.156039663369807853802704976153500016191'
    skewness: '0.00004217471940371859860903644425397595397442'
    excess_kurtosis: '0.02733220415496422521465286462749783612437'
    curvature: '-6.499999774278276667287826571992290760362'
    third_derivative: '0.0007512018413390586632705162308667333969175'
    laplace_variance: '0.1538461591886800277211735307889298686379'
    log_likelihood: '-1.641211530924360295113740021970971052781'
    log_likelihood_laplace: '-1.644797342211291614164497057425869788479'
    binomial_constant: '5.529429087511423306730307460204584275083'
    saturated_log_likelihood: '-1.402042718088029787442013754377181405672'
- id: near-balanced/eta=0.0009765625/tau=0.5/reflected
  kind: group
  digits: 40
  note: Here the mode and the mean are tiny too.
  tags: [hard]
  given: {successes: [5], trials: [10], eta: ['-0.0009765625'], tau: '0.5'}
  input: {family: binomial-logit, successes: [5], trials: [10], eta: ['-0.0009765625'], tau: '0.5', tau2: '0.25'}
  facts: {symmetric: false, skew: left}
  values:
    mode: '0.0003756009545820472331038406211169222142193'
    mean: '0.0003670325781838820819289795294553533222508'
    mean_minus_mode: '-8.568376398165151174861091661568891968479e-6'
    variance: '0.156039663369807853802704976153500016191'
    skewness: '-0.00004217471940371859860903644425397595397442'
    excess_kurtosis: '0.02733220415496422521465286462749783612437'
    curvature: '-6.499999774278276667287826571992290760362'
    third_derivative: '-0.0007512018413390586632705162308667333969175'
    laplace_variance: '0.1538461591886800277211735307889298686379'
    log_likelihood: '-1.641211530924360295113740021970971052781'
    log_likelihood_laplace: '-1.644797342211291614164497057425869788479'
    binomial_constant: '5.529429087511423306730307460204584275083'
    saturated_log_likelihood: '-1.402042718088029787442013754377181405672'
- id: near-balanced/eta=0.0009765625/tau=3
  kind: group
  digits: 40
  note: Here the mode and the mean are tiny too.
  tags: [hard]
  given: {successes: [5], trials: [10], eta: ['0.0009765625'], tau: '3'}
  input: {family: binomial-logit, successes: [5], trials: [10], eta: ['0.0009765625'], tau: '3', tau2: '9'}
  facts: {symmetric: false, skew: right}
  values:
    mode: '-0.0009350066489304444947845589950550157481264'
    mean: '-0.0009310043856772950261850753937635939613561'
    mean_minus_mode: '4.002263253149468599483601291421786770231e-6'
    variance: '0.4198635817330149897998374917519496355717'
    skewness: '0.00001371594171955477072841082785677317409031'
    excess_kurtosis: '0.1950805605346294161329033381720480364444'
    curvature: '-2.611111110031805637599827800860672920834'
    third_derivative: '0.00005194481380704340984447390785605595326538'
    laplace_variance: '0.3829787235625599699240391900729598466582'
    log_likelihood: '-2.957787926748514754085581808919928619422'
    log_likelihood_laplace: '-2.980542979183768165393145670037159929661'
    binomial_constant: '5.529429087511423306730307460204584275083'
    saturated_log_likelihood: '-1.402042718088029787442013754377181405672'
- id: near-balanced/eta=0.0009765625/tau=3/reflected
  kind: group
  digits: 40
  note: Here the mode and the mean are tiny too.
  tags: [hard]
  given: {successes: [5], trials: [10], eta: ['-0.0009765625'], tau: '3'}
  input: {family: binomial-logit, successes: [5], trials: [10], eta: ['-0.0009765625'], tau: '3', tau2: '9'}
  facts: {symmetric: false, skew: left}
  values:
    mode: '0.0009350066489304444947845589950550157481264'
    mean: '0.0009310043856772950261850753937635939613561'
    mean_minus_mode: '-4.002263253149468599483601291421786770231e-6'
    variance: '0.4198635817330149897998374917519496355717'
    skewness: '-0.00001371594171955477072841082785677317409031'
    excess_kurtosis: '0.1950805605346294161329033381720480364444'
    curvature: '-2.611111110031805637599827800860672920834'
    third_derivative: '-0.00005194481380704340984447390785605595326538'
    laplace_variance: '0.3829787235625599699240391900729598466582'
    log_likelihood: '-2.957787926748514754085581808919928619422'
    log_likelihood_laplace: '-2.980542979183768165393145670037159929661'
    binomial_constant: '5.529429087511423306730307460204584275083'
    saturated_log_likelihood: '-1.402042718088029787442013754377181405672'
- id: near-balanced/eta=9.5367431640625e-7/tau=0.5
  kind: group
  digits: 40
  note: Here the mode and the mean are tiny too.
  tags: [hard]
  given: {successes: [5], trials: [10], eta: ['9.5367431640625e-7'], tau: '0.5'}
  input: {family: binomial-logit, successes: [5], trials: [10], eta: ['9.5367431640625e-7'], tau: '0.5', tau2: '0.25'}
  facts: {symmetric: false, skew: right}
  values:
    mode: '-3.66797814002397367488156196940643403437e-7'
    mean: '-3.584302585888406275534145309516045457639e-7'
    mean_minus_mode: '8.367555413556739934741665989038857673077e-9'
    variance: '0.1560396582924901906053670055960213699096'
    skewness: '4.118625184523383563670456563423748014741e-8'
    excess_kurtosis: '0.02733220676450760774763015370819705176966'
    curvature: '-6.49999999999978473498182890032910715764'
    third_derivative: '7.335956280047315679858353173159943950712e-7'
    laplace_variance: '0.153846153846158941183862038030768617291'
    log_likelihood: '-1.641210814064533225033294374499893304326'
    log_likelihood_laplace: '-1.644796625979563243804413762112786238957'
    binomial_constant: '5.529429087511423306730307460204584275083'
    saturated_log_likelihood: '-1.402042718088029787442013754377181405672'
- id: near-balanced/eta=9.5367431640625e-7/tau=0.5/reflected
  kind: group
  digits: 40
  note: Here the mode and the mean are tiny too.
  tags: [hard]
  given: {successes: [5], trials: [10], eta: ['-9.5367431640625e-7'], tau: '0.5'}
  input: {family: binomial-logit, successes: [5], trials: [10], eta: ['-9.5367431640625e-7'], tau: '0.5', tau2: '0.25'}
  facts: {symmetric: false, skew: left}
  values:
    mode: '3.66797814002397367488156196940643403437e-7'
    mean: '3.584302585888406275534145309516045457639e-7'
    mean_minus_mode: '-8.367555413556739934741665989038857673077e-9'
    variance: '0.1560396582924901906053670055960213699096'
    skewness: '-4.118625184523383563670456563423748014741e-8'
    excess_kurtosis: '0.02733220676450760774763015370819705176966'
    curvature: '-6.49999999999978473498182890032910715764'
    third_derivative: '-7.335956280047315679858353173159943950712e-7'
    laplace_variance: '0.153846153846158941183862038030768617291'
    log_likelihood: '-1.641210814064533225033294374499893304326'
    log_likelihood_laplace: '-1.644796625979563243804413762112786238957'
    binomial_constant: '5.529429087511423306730307460204584275083'
    saturated_log_likelihood: '-1.402042718088029787442013754377181405672'
- id: near-balanced/eta=9.5367431640625e-7/tau=3
  kind: group
  digits: 40
  note: Here the mode and the mean are tiny too.
  tags: [hard]
  given: {successes: [5], trials: [10], eta: ['9.5367431640625e-7'], tau: '3'}
  input: {family: binomial-logit, successes: [5], trials: [10], eta: ['9.5367431640625e-7'], tau: '3', tau2: '9'}
  facts: {symmetric: false, skew: right}
  values:
    mode: '-9.130924306017287180717649084741169784847e-7'
    mean: '-9.091839703951341705859889046566641797687e-7'
    mean_minus_mode: '3.908460206594547485776003817452798715926e-9'
    variance: '0.4198635815305662562061959890666825643823'
    skewness: '1.33944743331123569065797803323961007185e-8'
    excess_kurtosis: '0.1950805601950298558909045736923657905782'
    curvature: '-2.611111111111110081805201454107685022293'
    third_derivative: '5.072735725565157456284394199441426841881e-8'
    laplace_variance: '0.3829787234042554701200157215342876945705'
    log_likelihood: '-2.95778787623834234707684033071592647346'
    log_likelihood_laplace: '-2.980542928663134606420495271248126519755'
    binomial_constant: '5.529429087511423306730307460204584275083'
    saturated_log_likelihood: '-1.402042718088029787442013754377181405672'
- id: near-balanced/eta=9.5367431640625e-7/tau=3/reflected
  kind: group
  digits: 40
  note: Here the mode and the mean are tiny too.
  tags: [hard]
  given: {successes: [5], trials: [10], eta: ['-9.5367431640625e-7'], tau: '3'}
  input: {family: binomial-logit, successes: [5], trials: [10], eta: ['-9.5367431640625e-7'], tau: '3', tau2: '9'}
  facts: {symmetric: false, skew: left}
  values:
    mode: '9.130924306017287180717649084741169784847e-7'
    mean: '9.091839703951341705859889046566641797687e-7'
    mean_minus_mode: '-3.908460206594547485776003817452798715926e-9'
    variance: '0.4198635815305662562061959890666825643823'
    skewness: '-1.33944743331123569065797803323961007185e-8'
    excess_kurtosis: '0.1950805601950298558909045736923657905782'
    curvature: '-2.611111111111110081805201454107685022293'
    third_derivative: '-5.072735725565157456284394199441426841881e-8'
    laplace_variance: '0.3829787234042554701200157215342876945705'
    log_likelihood: '-2.95778787623834234707684033071592647346'
    log_likelihood_laplace: '-2.980542928663134606420495271248126519755'
    binomial_constant: '5.529429087511423306730307460204584275083'
    saturated_log_likelihood: '-1.402042718088029787442013754377181405672'
- id: nearer-than-a-double
  kind: group
  digits: 40
  note: No double tells this eta from -2, yet the skewness is not 0.
  tags: [extreme]
  given: {successes: [1], trials: [1], eta: ['-1.999999999999999999999999'], tau: '2'}
  input: {family: binomial-logit, successes: [1], trials: [1], eta: ['-1.999999999999999999999999'], tau: '2', tau2: '4'}
  facts: {symmetric: false, skew: right}
  values:
    mode: '1.9999999999999999999999995'
    mean: '1.999999999999999999999999591834114930585'
    mean_minus_mode: '9.183411493058523648731570726794828783014e-26'
    variance: '2.367336459722340945949262829071793151321'
    skewness: '9.240119826632516106678349084872962624185e-26'
    excess_kurtosis: '0.240219136305604060395022067689185858141'
    curvature: '-0.5'
    third_derivative: '6.25e-26'
    laplace_variance: '2'
    log_likelihood: '-1.492545252585365835688343061636642565163'
    log_likelihood_laplace: '-1.539720770839917964125847682187264852113'
    binomial_constant: '0'
    saturated_log_likelihood: '0'
- id: nearer-than-a-double/reflected
  kind: group
  digits: 40
  note: No double tells this eta from -2, yet the skewness is not 0.
  tags: [extreme]
  given: {successes: [0], trials: [1], eta: ['1.999999999999999999999999'], tau: '2'}
  input: {family: binomial-logit, successes: [0], trials: [1], eta: ['1.999999999999999999999999'], tau: '2', tau2: '4'}
  facts: {symmetric: false, skew: left}
  values:
    mode: '-1.9999999999999999999999995'
    mean: '-1.999999999999999999999999591834114930585'
    mean_minus_mode: '-9.183411493058523648731570726794828783014e-26'
    variance: '2.367336459722340945949262829071793151321'
    skewness: '-9.240119826632516106678349084872962624185e-26'
    excess_kurtosis: '0.240219136305604060395022067689185858141'
    curvature: '-0.5'
    third_derivative: '-6.25e-26'
    laplace_variance: '2'
    log_likelihood: '-1.492545252585365835688343061636642565163'
    log_likelihood_laplace: '-1.539720770839917964125847682187264852113'
    binomial_constant: '0'
    saturated_log_likelihood: '0'
