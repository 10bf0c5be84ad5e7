format: 1
suite: poisson
title: Poisson counts, with the faults that each case catches
cases:
- id: small-counts/count=0/eta=-4/tau=0.5
  kind: group
  digits: 25
  note: Catches the mode given as the mean, and 1/curvature as the variance. The skew is always to the left.
  tags: [ordinary]
  given: {family: poisson-log, count: [0], eta: ['-4'], tau: '0.5'}
  input: {family: poisson-log, count: [0], eta: ['-4'], tau: '0.5', tau2: '0.25'}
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
    log_likelihood: '-0.02069355804966179578580291'
    log_likelihood_laplace: '-0.02054776167063847402402594'
    binomial_constant: '0'
    saturated_log_likelihood: '0'
- id: small-counts/count=0/eta=-4/tau=3
  kind: group
  digits: 25
  note: Catches the mode given as the mean, and 1/curvature as the variance. The skew is always to the left.
  tags: [ordinary]
  given: {family: poisson-log, count: [0], eta: ['-4'], tau: '3'}
  input: {family: poisson-log, count: [0], eta: ['-4'], tau: '3', tau2: '9'}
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
    log_likelihood: '-0.1581693326103929367714405'
    log_likelihood_laplace: '-0.08379208738855506803638619'
    binomial_constant: '0'
    saturated_log_likelihood: '0'
- id: small-counts/count=0/eta=-1.5/tau=0.5
  kind: group
  digits: 25
  note: Catches the mode given as the mean, and 1/curvature as the variance. The skew is always to the left.
  tags: [ordinary]
  given: {family: poisson-log, count: [0], eta: ['-1.5'], tau: '0.5'}
  input: {family: poisson-log, count: [0], eta: ['-1.5'], tau: '0.5', tau2: '0.25'}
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
    log_likelihood: '-0.2444036497343467181379398'
    log_likelihood_laplace: '-0.2430080570748844244821162'
    binomial_constant: '0'
    saturated_log_likelihood: '0'
- id: small-counts/count=0/eta=-1.5/tau=3
  kind: group
  digits: 25
  note: Catches the mode given as the mean, and 1/curvature as the variance. The skew is always to the left.
  tags: [ordinary]
  given: {family: poisson-log, count: [0], eta: ['-1.5'], tau: '3'}
  input: {family: poisson-log, count: [0], eta: ['-1.5'], tau: '3', tau2: '9'}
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
    log_likelihood: '-0.4851426457585357372074718'
    log_likelihood_laplace: '-0.4443089854062644118314403'
    binomial_constant: '0'
    saturated_log_likelihood: '0'
- id: small-counts/count=0/eta=0.5/tau=0.5
  kind: group
  digits: 25
  note: Catches the mode given as the mean, and 1/curvature as the variance. The skew is always to the left.
  tags: [ordinary]
  given: {family: poisson-log, count: [0], eta: ['0.5'], tau: '0.5'}
  input: {family: poisson-log, count: [0], eta: ['0.5'], tau: '0.5', tau2: '0.25'}
  facts: {symmetric: false, skew: left}
  values:
    mode: '-0.3041010081131683335520278'
    mean: '-0.3264691097056392755196883'
    mean_minus_mode: '-0.02236810159247094196766051'
    variance: '0.189519546835645894506698'
    skewness: '-0.1018436120815392799128972'
    excess_kurtosis: '-0.01141301631803860880228636'
    curvature: '-5.216404032452673334208111'
    third_derivative: '-1.216404032452673334208111'
    laplace_variance: '0.1917029420609920251744308'
    log_likelihood: '-1.537462762569497646175734'
    log_likelihood_laplace: '-1.534115839080593387209431'
    binomial_constant: '0'
    saturated_log_likelihood: '0'
- id: small-counts/count=0/eta=0.5/tau=3
  kind: group
  digits: 25
  note: Catches the mode given as the mean, and 1/curvature as the variance. The skew is always to the left.
  tags: [ordinary]
  given: {family: poisson-log, count: [0], eta: ['0.5'], tau: '3'}
  input: {family: poisson-log, count: [0], eta: ['0.5'], tau: '3', tau2: '9'}
  facts: {symmetric: false, skew: left}
  values:
    mode: '-2.002718879985482636639054'
    mean: '-2.828178553183324567899632'
    mean_minus_mode: '-0.8254596731978419312605778'
    variance: '3.413978987063229262825989'
    skewness: '-0.7217723419845870215864449'
    excess_kurtosis: '0.551071544310792812826276'
    curvature: '-0.3336354311094980707376727'
    third_derivative: '-0.2225243199983869596265616'
    laplace_variance: '2.997283581886131363337629'
    log_likelihood: '-0.984679980404634619702487'
    log_likelihood_laplace: '-0.9951102342371223195213259'
    binomial_constant: '0'
    saturated_log_likelihood: '0'
- id: small-counts/count=0/eta=3/tau=0.5
  kind: group
  digits: 25
  note: Catches the mode given as the mean, and 1/curvature as the variance. The skew is always to the left.
  tags: [ordinary]
  given: {family: poisson-log, count: [0], eta: ['3'], tau: '0.5'}
  input: {family: poisson-log, count: [0], eta: ['3'], tau: '0.5', tau2: '0.25'}
  facts: {symmetric: false, skew: left}
  values:
    mode: '-1.329159129813261395715418'
    mean: '-1.35945299288442579499225'
    mean_minus_mode: '-0.03029386307116439927683176'
    variance: '0.1077675843891767606391662'
    skewness: '-0.1820423372913969707131206'
    excess_kurtosis: '0.0401695123025585315995023'
    curvature: '-9.316636519253045582861672'
    third_derivative: '-5.316636519253045582861672'
    laplace_variance: '0.1073348732596229113910154'
    log_likelihood: '-9.273102053444429763320024'
    log_likelihood_laplace: '-9.272718160959699671507293'
    binomial_constant: '0'
    saturated_log_likelihood: '0'
- id: small-counts/count=0/eta=3/tau=3
  kind: group
  digits: 25
  note: Catches the mode given as the mean, and 1/curvature as the variance. The skew is always to the left.
  tags: [ordinary]
  given: {family: poisson-log, count: [0], eta: ['3'], tau: '3'}
  input: {family: poisson-log, count: [0], eta: ['3'], tau: '3', tau2: '9'}
  facts: {symmetric: false, skew: left}
  values:
    mode: '-3.849326404272913712016099'
    mean: '-4.533541756264170887840549'
    mean_minus_mode: '-0.68421535199125717582445'
    variance: '2.381654975405817447327719'
    skewness: '-0.8040824626006059536608589'
    excess_kurtosis: '0.8548428964740702217592001'
    curvature: '-0.5388140449192126346684554'
    third_derivative: '-0.4277029338081015235573443'
    laplace_variance: '1.85592786496487025028442'
    log_likelihood: '-2.000516965704691705078908'
    log_likelihood_laplace: '-2.040306936747835525505692'
    binomial_constant: '0'
    saturated_log_likelihood: '0'
- id: small-counts/count=1/eta=-4/tau=0.5
  kind: group
  digits: 25
  note: Catches the mode given as the mean, and 1/curvature as the variance. The skew is always to the left.
  tags: [ordinary]
  given: {family: poisson-log, count: [1], eta: ['-4'], tau: '0.5'}
  input: {family: poisson-log, count: [1], eta: ['-4'], tau: '0.5', tau2: '0.25'}
  facts: {symmetric: false, skew: left}
  values:
    mode: '0.2441548296009249579251529'
    mean: '0.2433875356471723544028053'
    mean_minus_mode: '-0.0007672939537526035223476158'
    variance: '0.248359184587094408634778'
    skewness: '-0.00326511788232542597922385'
    excess_kurtosis: '-0.001589588205438602377640224'
    curvature: '-4.023380681596300168299388'
    third_derivative: '-0.02338068159630016829938834'
    laplace_variance: '0.248547199268065298752204'
    log_likelihood: '-3.901549069333422037235682'
    log_likelihood_laplace: '-3.901363090464707197768859'
    binomial_constant: '0'
    saturated_log_likelihood: '-1'
- id: small-counts/count=1/eta=-4/tau=3
  kind: group
  digits: 25
  note: Catches the mode given as the mean, and 1/curvature as the variance. The skew is always to the left.
  tags: [ordinary]
  given: {family: poisson-log, count: [1], eta: ['-4'], tau: '3'}
  input: {family: poisson-log, count: [1], eta: ['-4'], tau: '3', tau2: '9'}
  facts: {symmetric: false, skew: left}
  values:
    mode: '3.506365483928768492326309'
    mean: '2.930889114699829347324916'
    mean_minus_mode: '-0.5754763692289391450013932'
    variance: '1.831730278000436482154868'
    skewness: '-0.8267729128701667296344888'
    excess_kurtosis: '0.9985682391376549308556084'
    curvature: '-0.7215149462301368341859656'
    third_derivative: '-0.6104038351190257230748545'
    laplace_variance: '1.385972674890419576051948'
    log_likelihood: '-2.676331523560231960466914'
    log_likelihood_laplace: '-2.722482819719657117816459'
    binomial_constant: '0'
    saturated_log_likelihood: '-1'
- id: small-counts/count=1/eta=-1.5/tau=0.5
  kind: group
  digits: 25
  note: Catches the mode given as the mean, and 1/curvature as the variance. The skew is always to the left.
  tags: [ordinary]
  given: {family: poisson-log, count: [1], eta: ['-1.5'], tau: '0.5'}
  input: {family: poisson-log, count: [1], eta: ['-1.5'], tau: '0.5', tau2: '0.25'}
  facts: {symmetric: false, skew: left}
  values:
    mode: '0.1830145477252297232002298'
    mean: '0.175367626147485276500706'
    mean_minus_mode: '-0.007646921577744446699523807'
    variance: '0.232773176146368871493662'
    skewness: '-0.03273733029377901323515787'
    excess_kurtosis: '-0.0121577847218209142301697'
    curvature: '-4.267941809099081107199081'
    third_derivative: '-0.2679418090990811071990807'
    laplace_variance: '0.2343049752618557324919708'
    log_likelihood: '-1.686008505163899523959545'
    log_likelihood_laplace: '-1.684334579729474097420213'
    binomial_constant: '0'
    saturated_log_likelihood: '-1'
- id: small-counts/count=1/eta=-1.5/tau=3
  kind: group
  digits: 25
  note: Catches the mode given as the mean, and 1/curvature as the variance. The skew is always to the left.
  tags: [ordinary]
  given: {family: poisson-log, count: [1], eta: ['-1.5'], tau: '3'}
  input: {family: poisson-log, count: [1], eta: ['-1.5'], tau: '3', tau2: '9'}
  facts: {symmetric: false, skew: left}
  values:
    mode: '1.338927420099599303780622'
    mean: '0.871228715931352369156258'
    mean_minus_mode: '-0.4676987041682469346243641'
    variance: '1.372377972858682672090725'
    skewness: '-0.8207703532004212180831444'
    excess_kurtosis: '1.068227310289159564840305'
    curvature: '-0.9623413977667111884688198'
    third_derivative: '-0.8512302866556000773577087'
    laplace_variance: '1.039132268777673359539753'
    log_likelihood: '-2.145316993314153714607624'
    log_likelihood_laplace: '-2.191318075493074220987483'
    binomial_constant: '0'
    saturated_log_likelihood: '-1'
- id: small-counts/count=1/eta=0.5/tau=0.5
  kind: group
  digits: 25
  note: Catches the mode given as the mean, and 1/curvature as the variance. The skew is always to the left.
  tags: [ordinary]
  given: {family: poisson-log, count: [1], eta: ['0.5'], tau: '0.5'}
  input: {family: poisson-log, count: [1], eta: ['0.5'], tau: '0.5', tau2: '0.25'}
  facts: {symmetric: false, skew: left}
  values:
    mode: '-0.1167581845795386723487136'
    mean: '-0.1412128285864660752801004'
    mean_minus_mode: '-0.02445464400692740293138684'
    variance: '0.1809375336640591483687324'
    skewness: '-0.1134976057451196015737943'
    excess_kurtosis: '-0.007751145279891840701957321'
    curvature: '-5.467032738318154689394854'
    third_derivative: '-1.467032738318154689394854'
    laplace_variance: '0.1829145805166028746853921'
    log_likelihood: '-1.2705883465873085351778'
    log_likelihood_laplace: '-1.267276693793629465148797'
    binomial_constant: '0'
    saturated_log_likelihood: '-1'
- id: small-counts/count=1/eta=0.5/tau=3
  kind: group
  digits: 25
  note: Catches the mode given as the mean, and 1/curvature as the variance. The skew is always to the left.
  tags: [ordinary]
  given: {family: poisson-log, count: [1], eta: ['0.5'], tau: '3'}
  input: {family: poisson-log, count: [1], eta: ['0.5'], tau: '3', tau2: '9'}
  facts: {symmetric: false, skew: left}
  values:
    mode: '-0.4510940681269399998847827'
    mean: '-0.8530483031327080368513572'
    mean_minus_mode: '-0.4019542350057680369665745'
    variance: '1.12268675836785520712497'
    skewness: '-0.8006480501391939972146175'
    excess_kurtosis: '1.064079456930403532253913'
    curvature: '-1.161232674236326666653865'
    third_derivative: '-1.050121563125215555542754'
    laplace_variance: '0.8611538601922652916539047'
    log_likelihood: '-2.142271674081757351948737'
    log_likelihood_laplace: '-2.185873735380256329656867'
    binomial_constant: '0'
    saturated_log_likelihood: '-1'
- id: small-counts/count=1/eta=3/tau=0.5
  kind: group
  digits: 25
  note: Catches the mode given as the mean, and 1/curvature as the variance. The skew is always to the left.
  tags: [ordinary]
  given: {family: poisson-log, count: [1], eta: ['3'], tau: '0.5'}
  input: {family: poisson-log, count: [1], eta: ['3'], tau: '0.5', tau2: '0.25'}
  facts: {symmetric: false, skew: left}
  values:
    mode: '-1.22502839704187107144257'
    mean: '-1.254828253113879598192669'
    mean_minus_mode: '-0.02979985607200852675009886'
    variance: '0.1015586523011614508995439'
    skewness: '-0.1847639271725739287581509'
    excess_kurtosis: '0.04390152469148764636023344'
    curvature: '-9.90011358816748428577028'
    third_derivative: '-5.90011358816748428577028'
    laplace_variance: '0.1010089420787242173083977'
    log_likelihood: '-7.579725284599557188013548'
    log_likelihood_laplace: '-7.579657067080859614627118'
    binomial_constant: '0'
    saturated_log_likelihood: '-1'
- id: small-counts/count=1/eta=3/tau=3
  kind: group
  digits: 25
  note: Catches the mode given as the mean, and 1/curvature as the variance. The skew is always to the left.
  tags: [ordinary]
  given: {family: poisson-log, count: [1], eta: ['3'], tau: '3'}
  input: {family: poisson-log, count: [1], eta: ['3'], tau: '3', tau2: '9'}
  facts: {symmetric: false, skew: left}
  values:
    mode: '-2.73467633000657503097611'
    mean: '-3.073679824817447596621924'
    mean_minus_mode: '-0.3390034948108725656458143'
    variance: '0.9023585047356129361207407'
    skewness: '-0.7670886958422065031702951'
    excess_kurtosis: '1.018146271857764437416178'
    curvature: '-1.414964036667397225664012'
    third_derivative: '-1.303852925556286114552901'
    laplace_variance: '0.7067317430591777919884977'
    log_likelihood: '-2.68623806437735381391461'
    log_likelihood_laplace: '-2.726163303386711779977557'
    binomial_constant: '0'
    saturated_log_likelihood: '-1'
- id: dropped-constant/count=3/eta=-1/tau=0.25
  kind: group
  digits: 25
  note: 'Counts above 1 show a dropped log(count!), and a subtracted saturated likelihood.'
  tags: [ordinary]
  given: {family: poisson-log, count: [3], eta: ['-1'], tau: '0.25', agq: [3, 25]}
  input: {family: poisson-log, count: [3], eta: ['-1'], tau: '0.25', tau2: '0.0625'}
  facts: {symmetric: false, skew: left}
  values:
    mode: '0.1605044770972148553057869'
    mean: '0.1596940777662653196357921'
    mean_minus_mode: '-0.0008103993309495356699948446'
    variance: '0.06081052095616935481639416'
    skewness: '-0.006655132147772116647610784'
    excess_kurtosis: '-0.00150317298917836521797971'
    curvature: '-16.43192836644456231510741'
    third_derivative: '-0.4319283664445623151074096'
    laplace_variance: '0.06085712995451511533303311'
    log_likelihood: '-4.961779364795086103257391'
    log_likelihood_laplace: '-4.961586687498641201437562'
    log_likelihood_agq[3]: '-4.961782477797836969967769'
    log_likelihood_agq[25]: '-4.961779364795086103257391'
    binomial_constant: '-1.791759469228055000812477'
    saturated_log_likelihood: '-1.495922603223725926626742'
- id: dropped-constant/count=3/eta=-1/tau=1.5
  kind: group
  digits: 25
  note: 'Counts above 1 show a dropped log(count!), and a subtracted saturated likelihood.'
  tags: [ordinary]
  given: {family: poisson-log, count: [3], eta: ['-1'], tau: '1.5', agq: [3, 25]}
  input: {family: poisson-log, count: [3], eta: ['-1'], tau: '1.5', tau2: '2.25'}
  facts: {symmetric: false, skew: left}
  values:
    mode: '1.790395735878169848469167'
    mean: '1.633604160566027722975354'
    mean_minus_mode: '-0.1567915753121421254938134'
    variance: '0.414493021592939687020752'
    skewness: '-0.4921039764020351068595537'
    excess_kurtosis: '0.4054004592138507586945857'
    curvature: '-2.648713006276368956235926'
    third_derivative: '-2.204268561831924511791481'
    laplace_variance: '0.3775418467876316056674048'
    log_likelihood: '-3.21568418026273535628117'
    log_likelihood_laplace: '-3.229679950443380164876718'
    log_likelihood_agq[3]: '-3.235105331431996612249999'
    log_likelihood_agq[25]: '-3.21568417568125667233701'
    binomial_constant: '-1.791759469228055000812477'
    saturated_log_likelihood: '-1.495922603223725926626742'
- id: dropped-constant/count=3/eta=1/tau=0.25
  kind: group
  digits: 25
  note: 'Counts above 1 show a dropped log(count!), and a subtracted saturated likelihood.'
  tags: [ordinary]
  given: {family: poisson-log, count: [3], eta: ['1'], tau: '0.25', agq: [3, 25]}
  input: {family: poisson-log, count: [3], eta: ['1'], tau: '0.25', tau2: '0.0625'}
  facts: {symmetric: false, skew: left}
  values:
    mode: '0.01503393510863805170255694'
    mean: '0.01109671736104079494645268'
    mean_minus_mode: '-0.003937217747597256756104258'
    variance: '0.05315979256960071734745801'
    skewness: '-0.03422466869043393756788812'
    excess_kurtosis: '-0.004295479932623028369995224'
    curvature: '-18.75945703826179117275909'
    third_derivative: '-2.759457038261791172759089'
    laplace_variance: '0.05330644687425653426617945'
    log_likelihood: '-1.588216229189412831509313'
    log_likelihood_laplace: '-1.587477495000785830898825'
    log_likelihood_agq[3]: '-1.588315703042468005733317'
    log_likelihood_agq[25]: '-1.588216229189412831509311'
    binomial_constant: '-1.791759469228055000812477'
    saturated_log_likelihood: '-1.495922603223725926626742'
- id: dropped-constant/count=3/eta=1/tau=1.5
  kind: group
  digits: 25
  note: 'Counts above 1 show a dropped log(count!), and a subtracted saturated likelihood.'
  tags: [ordinary]
  given: {family: poisson-log, count: [3], eta: ['1'], tau: '1.5', agq: [3, 25]}
  input: {family: poisson-log, count: [3], eta: ['1'], tau: '1.5', tau2: '2.25'}
  facts: {symmetric: false, skew: left}
  values:
    mode: '0.08581712978113499489298759'
    mean: '-0.04275595186842064284251616'
    mean_minus_mode: '-0.1285730816495556377355038'
    variance: '0.3206017250056325704298511'
    skewness: '-0.4650456303159241856036424'
    excess_kurtosis: '0.3810641295492095818049717'
    curvature: '-3.406303497875051113380894'
    third_derivative: '-2.96185905343060666893645'
    laplace_variance: '0.2935733708472625552957651'
    log_likelihood: '-2.502484560694579337091773'
    log_likelihood_laplace: '-2.516082657256412818476726'
    log_likelihood_agq[3]: '-2.519509969105483591880994'
    log_likelihood_agq[25]: '-2.502484559965276872797016'
    binomial_constant: '-1.791759469228055000812477'
    saturated_log_likelihood: '-1.495922603223725926626742'
- id: dropped-constant/count=3/eta=4/tau=0.25
  kind: group
  digits: 25
  note: 'Counts above 1 show a dropped log(count!), and a subtracted saturated likelihood.'
  tags: [ordinary]
  given: {family: poisson-log, count: [3], eta: ['4'], tau: '0.25', agq: [3, 25]}
  input: {family: poisson-log, count: [3], eta: ['4'], tau: '0.25', tau2: '0.0625'}
  facts: {symmetric: false, skew: left}
  values:
    mode: '-1.030335870684844284764693'
    mean: '-1.038050233624719614056668'
    mean_minus_mode: '-0.007714362939875329291975109'
    variance: '0.02820157110777153736027965'
    skewness: '-0.09152170422275104068898641'
    excess_kurtosis: '0.009797866270434066812928069'
    curvature: '-35.48537393095750855623509'
    third_derivative: '-19.48537393095750855623509'
    laplace_variance: '0.02818062455663171338792136'
    log_likelihood: '-21.25930718559910510783921'
    log_likelihood_laplace: '-21.25914300729957054208475'
    log_likelihood_agq[3]: '-21.26001198780241150760344'
    log_likelihood_agq[25]: '-21.25930718559910510772353'
    binomial_constant: '-1.791759469228055000812477'
    saturated_log_likelihood: '-1.495922603223725926626742'
- id: dropped-constant/count=3/eta=4/tau=1.5
  kind: group
  digits: 25
  note: 'Counts above 1 show a dropped log(count!), and a subtracted saturated likelihood.'
  tags: [ordinary]
  given: {family: poisson-log, count: [3], eta: ['4'], tau: '1.5', agq: [3, 25]}
  input: {family: poisson-log, count: [3], eta: ['4'], tau: '1.5', tau2: '2.25'}
  facts: {symmetric: false, skew: left}
  values:
    mode: '-2.577918340844175941568703'
    mean: '-2.677524662388765476783121'
    mean_minus_mode: '-0.09960632154458953521441834'
    variance: '0.2351790077570851620863128'
    skewness: '-0.423437703818352657444931'
    excess_kurtosis: '0.3295989377275410444234166'
    curvature: '-4.590185929264078196252757'
    third_derivative: '-4.145741484819633751808312'
    laplace_variance: '0.2178560989489863765269909'
    log_likelihood: '-4.303439581475766332585734'
    log_likelihood_laplace: '-4.31549534383816206155109'
    log_likelihood_agq[3]: '-4.317457791051081948305623'
    log_likelihood_agq[25]: '-4.303439581814877071007536'
    binomial_constant: '-1.791759469228055000812477'
    saturated_log_likelihood: '-1.495922603223725926626742'
- id: dropped-constant/count=20/eta=-1/tau=0.25
  kind: group
  digits: 25
  note: 'Counts above 1 show a dropped log(count!), and a subtracted saturated likelihood.'
  tags: [ordinary]
  given: {family: poisson-log, count: [20], eta: ['-1'], tau: '0.25', agq: [3, 25]}
  input: {family: poisson-log, count: [20], eta: ['-1'], tau: '0.25', tau2: '0.0625'}
  facts: {symmetric: false, skew: left}
  values:
    mode: '1.175509191062743668703097'
    mean: '1.173473808710814756191461'
    mean_minus_mode: '-0.002035382351928912511635898'
    variance: '0.05806570896084990531660727'
    skewness: '-0.01703054080113301479466884'
    excess_kurtosis: '-0.003205643886391999265575832'
    curvature: '-17.19185294299610130075045'
    third_derivative: '-1.191852942996101300750447'
    laplace_variance: '0.05816708666109178083708288'
    log_likelihood: '-51.10823141123991869887523'
    log_likelihood_laplace: '-51.10778389030836215343726'
    log_likelihood_agq[3]: '-51.10825511619316656215115'
    log_likelihood_agq[25]: '-51.10823141123991869887523'
    binomial_constant: '-42.33561646075348502965988'
    saturated_log_likelihood: '-2.420970989673665160955404'
- id: dropped-constant/count=20/eta=-1/tau=1.5
  kind: group
  digits: 25
  note: 'Counts above 1 show a dropped log(count!), and a subtracted saturated likelihood.'
  tags: [ordinary]
  given: {family: poisson-log, count: [20], eta: ['-1'], tau: '1.5', agq: [3, 25]}
  input: {family: poisson-log, count: [20], eta: ['-1'], tau: '1.5', tau2: '2.25'}
  facts: {symmetric: false, skew: left}
  values:
    mode: '3.904957282856605500720302'
    mean: '3.878673384375090698536527'
    mean_minus_mode: '-0.02628389848151480218377414'
    variance: '0.05479668001351038413916834'
    skewness: '-0.2280308334745396090663131'
    excess_kurtosis: '0.1025382383402098200506257'
    curvature: '-18.70890787428595311079098'
    third_derivative: '-18.26446342984150866634653'
    laplace_variance: '0.05345047432589199945051041'
    log_likelihood: '-7.755415229151177805469053'
    log_likelihood_laplace: '-7.759497309899381355245483'
    log_likelihood_agq[3]: '-7.759625736500236518402505'
    log_likelihood_agq[25]: '-7.755415229151499591489246'
    binomial_constant: '-42.33561646075348502965988'
    saturated_log_likelihood: '-2.420970989673665160955404'
- id: dropped-constant/count=20/eta=1/tau=0.25
  kind: group
  digits: 25
  note: 'Counts above 1 show a dropped log(count!), and a subtracted saturated likelihood.'
  tags: [ordinary]
  given: {family: poisson-log, count: [20], eta: ['1'], tau: '0.25', agq: [3, 25]}
  input: {family: poisson-log, count: [20], eta: ['1'], tau: '0.25', tau2: '0.0625'}
  facts: {symmetric: false, skew: left}
  values:
    mode: '0.8517965354292850162477745'
    mean: '0.8454394418341557602430321'
    mean_minus_mode: '-0.006357093595129256004742381'
    variance: '0.0445793885660689675916685'
    skewness: '-0.05999612522448711813715802'
    excess_kurtosis: '-0.001740080400322249841900766'
    curvature: '-22.37125543313143974003561'
    third_derivative: '-6.371255433131439740035608'
    laplace_variance: '0.04470021823267984385255048'
    log_likelihood: '-17.64382464937477150275012'
    log_likelihood_laplace: '-17.64299397393983524752954'
    log_likelihood_agq[3]: '-17.64413200926069611653998'
    log_likelihood_agq[25]: '-17.64382464937477150275217'
    binomial_constant: '-42.33561646075348502965988'
    saturated_log_likelihood: '-2.420970989673665160955404'
- id: dropped-constant/count=20/eta=1/tau=1.5
  kind: group
  digits: 25
  note: 'Counts above 1 show a dropped log(count!), and a subtracted saturated likelihood.'
  tags: [ordinary]
  given: {family: poisson-log, count: [20], eta: ['1'], tau: '1.5', agq: [3, 25]}
  input: {family: poisson-log, count: [20], eta: ['1'], tau: '1.5', tau2: '2.25'}
  facts: {symmetric: false, skew: left}
  values:
    mode: '1.951399505295185240736995'
    mean: '1.926260823964154594859824'
    mean_minus_mode: '-0.02513868133103064587717053'
    variance: '0.05231293551794237308784602'
    skewness: '-0.2230854865256878616961989'
    excess_kurtosis: '0.09820988640405614615089989'
    curvature: '-19.577155775424362115228'
    third_derivative: '-19.13271133097991767078356'
    laplace_variance: '0.05107994294326054150053737'
    log_likelihood: '-5.175280965047943939603606'
    log_likelihood_laplace: '-5.179197816187741957734901'
    log_likelihood_agq[3]: '-5.179315244430364073930101'
    log_likelihood_agq[25]: '-5.175280965048174729001694'
    binomial_constant: '-42.33561646075348502965988'
    saturated_log_likelihood: '-2.420970989673665160955404'
- id: dropped-constant/count=20/eta=4/tau=0.25
  kind: group
  digits: 25
  note: 'Counts above 1 show a dropped log(count!), and a subtracted saturated likelihood.'
  tags: [ordinary]
  given: {family: poisson-log, count: [20], eta: ['4'], tau: '0.25', agq: [3, 25]}
  input: {family: poisson-log, count: [20], eta: ['4'], tau: '0.25', tau2: '0.0625'}
  facts: {symmetric: false, skew: left}
  values:
    mode: '-0.6079419052271032387838657'
    mean: '-0.615036643724862086764533'
    mean_minus_mode: '-0.007094738497758847980667353'
    variance: '0.02191504448573191200548335'
    skewness: '-0.09565297545762285046306479'
    excess_kurtosis: '0.01329280804010705006560215'
    curvature: '-45.72707048363365182054185'
    third_derivative: '-29.72707048363365182054185'
    laplace_variance: '0.02186888399854772611808607'
    log_likelihood: '-7.703176302369004333622047'
    log_likelihood_laplace: '-7.703322806092825925842285'
    log_likelihood_agq[3]: '-7.703941875454030656843131'
    log_likelihood_agq[25]: '-7.703176302369004333497532'
    binomial_constant: '-42.33561646075348502965988'
    saturated_log_likelihood: '-2.420970989673665160955404'
- id: dropped-constant/count=20/eta=4/tau=1.5
  kind: group
  digits: 25
  note: 'Counts above 1 show a dropped log(count!), and a subtracted saturated likelihood.'
  tags: [ordinary]
  given: {family: poisson-log, count: [20], eta: ['4'], tau: '1.5', agq: [3, 25]}
  input: {family: poisson-log, count: [20], eta: ['4'], tau: '1.5', tau2: '2.25'}
  facts: {symmetric: false, skew: left}
  values:
    mode: '-0.9826657228580770023041914'
    mean: '-1.006260088902301203101517'
    mean_minus_mode: '-0.02359436604422420079732587'
    variance: '0.04897797385991594380409954'
    skewness: '-0.2162225920790346592226949'
    excess_kurtosis: '0.09234872132240472408765164'
    curvature: '-20.88118476571470088991297'
    third_derivative: '-20.43674032127025644546853'
    laplace_variance: '0.04789000294858379278723423'
    log_likelihood: '-4.561453280222468809954009'
    log_likelihood_laplace: '-4.56514547057344566280608'
    log_likelihood_agq[3]: '-4.565248856392843926173266'
    log_likelihood_agq[25]: '-4.561453280222611876163027'
    binomial_constant: '-42.33561646075348502965988'
    saturated_log_likelihood: '-2.420970989673665160955404'
- id: constants-closed-form
  kind: group
  digits: 25
  note: 'Catches one constant taken for the other. They are -log(3!), and that plus 3 log(3) - 3.'
  tags: [ordinary]
  given: {family: poisson-log, count: [3], eta: ['1'], tau: '1'}
  input: {family: poisson-log, count: [3], eta: ['1'], tau: '1', tau2: '1'}
  facts: {symmetric: false, skew: left}
  values:
    mode: '0.07372893755649908709314412'
    mean: '-0.01992336225580185612999898'
    mean_minus_mode: '-0.0936522998123009432231431'
    variance: '0.2656082968401391027300196'
    skewness: '-0.3597205112357892323880746'
    excess_kurtosis: '0.2023408137904705673390688'
    curvature: '-3.926271062443500912906856'
    third_derivative: '-2.926271062443500912906856'
    laplace_variance: '0.2546945903876676145419508'
    log_likelihood: '-2.178104477258131835332958'
    log_likelihood_laplace: '-2.183406765306427827377489'
    binomial_constant: '-1.791759469228055000812477'
    saturated_log_likelihood: '-1.495922603223725926626742'
- id: many-events/count=171
  kind: group
  digits: 25
  note: Catches a count's factorial that overflows, from 171 on, and a search that stops early.
  tags: [ordinary]
  given: {family: poisson-log, count: [171], eta: ['4'], tau: '1'}
  input: {family: poisson-log, count: [171], eta: ['4'], tau: '1', tau2: '1'}
  facts: {symmetric: false, skew: left}
  values:
    mode: '1.135003980491490327566825'
    mean: '1.132092098177053972753354'
    mean_minus_mode: '-0.002911882314436354813471356'
    variance: '0.005869431495552942148891599'
    skewness: '-0.07615971567280061520379859'
    excess_kurtosis: '0.01156592919526631277325322'
    curvature: '-170.8649960195085096724332'
    third_derivative: '-169.8649960195085096724332'
    laplace_variance: '0.005852573805613321802346008'
    log_likelihood: '-6.708117308576485965836549'
    log_likelihood_laplace: '-6.708595049481366825982569'
    binomial_constant: '-711.7147258022900069535218'
    saturated_log_likelihood: '-3.490257640335173834804219'
- id: many-events/count=1000
  kind: group
  digits: 25
  note: Catches a count's factorial that overflows, from 171 on, and a search that stops early.
  tags: [ordinary]
  given: {family: poisson-log, count: [1000], eta: ['4'], tau: '1'}
  input: {family: poisson-log, count: [1000], eta: ['4'], tau: '1', tau2: '1'}
  facts: {symmetric: false, skew: left}
  values:
    mode: '2.904846205522542256535663'
    mean: '2.904345670210000868242974'
    mean_minus_mode: '-0.0005005353125413882926885744'
    variance: '0.001002409049720039037134012'
    skewness: '-0.03162907258928265629878026'
    excess_kurtosis: '0.0019997904757908899216596'
    curvature: '-998.0951537944774577434643'
    third_derivative: '-997.0951537944774577434643'
    laplace_variance: '0.00100190848156939832035346'
    log_likelihood: '-12.04903360741885643676322'
    log_likelihood_laplace: '-12.04911680709286196479997'
    binomial_constant: '-5912.128178488163348878131'
    saturated_log_likelihood: '-4.372899506026296824156523'
- id: rows/tau=0.25
  kind: group
  digits: 25
  note: Catches rows that are merged without their constants. Under this link the two curvatures are one.
  tags: [ordinary]
  given: {family: poisson-log, count: [2, 0, 7], eta: ['-0.625', '0.375', '1.5'], tau: '0.25', agq: [1, 9]}
  input: {family: poisson-log, count: [2, 0, 7], eta: ['-0.625', '0.375', '1.5'], tau: '0.25', tau2: '0.0625'}
  facts: {symmetric: false}
  values:
    mode: '0.1106678966509285201285361'
    mean: '0.1039817846963910346404243'
    variance: '0.04294165835811092652713419'
    laplace_variance: '0.0430490549532729286124575'
    laplace_variance_fisher: '0.0430490549532729286124575'
    log_likelihood: '-6.486803976765574629676463'
    log_likelihood_laplace: '-6.486003331352520146178667'
    log_likelihood_laplace_fisher: '-6.486003331352520146178667'
    log_likelihood_agq[1]: '-6.486003331352520146178667'
    log_likelihood_agq[9]: '-6.486803977779134154016703'
    log_likelihood_agq_fisher[1]: '-6.486003331352520146178667'
    log_likelihood_agq_fisher[9]: '-6.486803977779134154016703'
    binomial_constant: '-9.218308541625359609582763'
    saturated_log_likelihood: '-3.21064313711827585501083'
- id: rows/tau=0.75
  kind: group
  digits: 25
  note: Catches rows that are merged without their constants. Under this link the two curvatures are one.
  tags: [ordinary]
  given: {family: poisson-log, count: [2, 0, 7], eta: ['-0.625', '0.375', '1.5'], tau: '0.75', agq: [1, 9]}
  input: {family: poisson-log, count: [2, 0, 7], eta: ['-0.625', '0.375', '1.5'], tau: '0.75', tau2: '0.5625'}
  facts: {symmetric: false}
  values:
    mode: '0.2740869847155169648898534'
    mean: '0.2338956846302337679244399'
    variance: '0.09969298248963052685968767'
    laplace_variance: '0.0971768943430092854482884'
    laplace_variance_fisher: '0.0971768943430092854482884'
    log_likelihood: '-6.955242875626178107646507'
    log_likelihood_laplace: '-6.958965610445007962854889'
    log_likelihood_laplace_fisher: '-6.958965610445007962854889'
    log_likelihood_agq[1]: '-6.958965610445007962854889'
    log_likelihood_agq[9]: '-6.955244798027507659589281'
    log_likelihood_agq_fisher[1]: '-6.958965610445007962854889'
    log_likelihood_agq_fisher[9]: '-6.955244798027507659589281'
    binomial_constant: '-9.218308541625359609582763'
    saturated_log_likelihood: '-3.21064313711827585501083'
- id: rows/tau=2
  kind: group
  digits: 25
  note: Catches rows that are merged without their constants. Under this link the two curvatures are one.
  tags: [ordinary]
  given: {family: poisson-log, count: [2, 0, 7], eta: ['-0.625', '0.375', '1.5'], tau: '2', agq: [1, 9]}
  input: {family: poisson-log, count: [2, 0, 7], eta: ['-0.625', '0.375', '1.5'], tau: '2', tau2: '4'}
  facts: {symmetric: false}
  values:
    mode: '0.3207973932119879488747604'
    mean: '0.2669837594034314025866584'
    variance: '0.1146635463802827766934052'
    laplace_variance: '0.1090536248260681294217056'
    laplace_variance_fisher: '0.1090536248260681294217056'
    log_likelihood: '-7.806703402157721919491159'
    log_likelihood_laplace: '-7.814901479335683048574811'
    log_likelihood_laplace_fisher: '-7.814901479335683048574811'
    log_likelihood_agq[1]: '-7.814901479335683048574811'
    log_likelihood_agq[9]: '-7.80671177109351162708173'
    log_likelihood_agq_fisher[1]: '-7.814901479335683048574811'
    log_likelihood_agq_fisher[9]: '-7.80671177109351162708173'
    binomial_constant: '-9.218308541625359609582763'
    saturated_log_likelihood: '-3.21064313711827585501083'
- id: density
  kind: group
  digits: 25
  note: Catches a density that is not normalised, and a binomial score.
  tags: [ordinary]
  given: {family: poisson-log, count: [2], eta: ['-0.75'], tau: '1.25', at: ['-2', '0.5']}
  input: {family: poisson-log, count: [2], eta: ['-0.75'], tau: '1.25', tau2: '1.5625'}
  facts: {symmetric: false, skew: left}
  values:
    mode: '1.038973809324568931432591'
    mean: '0.8744554511465042765368786'
    mean_minus_mode: '-0.1645183581780646548957121'
    variance: '0.5310656545610339230702898'
    skewness: '-0.4320108600964705107972604'
    excess_kurtosis: '0.2531007042677784980910192'
    curvature: '-1.975056762032275883883142'
    third_derivative: '-1.335056762032275883883142'
    laplace_variance: '0.5063145623070747219257048'
    log_likelihood: '-2.354749458267399579330399'
    log_likelihood_laplace: '-2.359127748830062083959467'
    binomial_constant: '-0.6931471805599453094172321'
    saturated_log_likelihood: '-1.306852819440054690582768'
    density[-2]: '0.001792027411378629767725487'
    log_density[-2]: '-6.324407668018135800335888'
    score[-2]: '3.21607213879329242729757'
    curvature[-2]: '-0.70392786120670757270243'
    third_derivative[-2]: '-0.06392786120670757270243003'
    density[0.5]: '0.4320212120902052774334091'
    log_density[0.5]: '-0.8392805898828330958786287'
    score[0.5]: '0.9011992169285951317548297'
    curvature[0.5]: '-1.41880078307140486824517'
    third_derivative[0.5]: '-0.7788007830714048682451703'
- id: lambert
  kind: group
  digits: 25
  note: Catches 0 log(0) taken for NaN. After a count of 0 the mode is -W(1).
  tags: [ordinary]
  given: {family: poisson-log, count: [0], eta: ['0'], tau: '1'}
  input: {family: poisson-log, count: [0], eta: ['0'], tau: '1', tau2: '1'}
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
    log_likelihood: '-0.9629724005003037673307576'
    log_likelihood_laplace: '-0.9525962471887579036055068'
    binomial_constant: '0'
    saturated_log_likelihood: '0'
- id: mode-at-zero
  kind: group
  digits: 25
  note: The count equals exp(eta), so the mode is 0 and the mean is not. Catches a test of relative change, as 0/0.
  tags: [ordinary]
  given: {family: poisson-log, count: [1], eta: ['0'], tau: '1'}
  input: {family: poisson-log, count: [1], eta: ['0'], tau: '1', tau2: '1'}
  facts: {symmetric: false, skew: left}
  values:
    mode: '0'
    mean: '-0.1192913996039083983525674'
    mean_minus_mode: '-0.1192913996039083983525674'
    variance: '0.4993338091834343647907053'
    skewness: '-0.3174945349202288045586037'
    excess_kurtosis: '0.09197311406137085615793199'
    curvature: '-2'
    third_derivative: '-1'
    laplace_variance: '0.5'
    log_likelihood: '-1.351482882134652751013626'
    log_likelihood_laplace: '-1.346573590279972654708616'
    binomial_constant: '0'
    saturated_log_likelihood: '-1'
- id: newton-overshoots/count=50/tau=2
  kind: group
  digits: 25
  note: From below, a step without a bracket lands where exp(u) overflows, or hundreds of steps above the mode.
  tags: [hard]
  given: {family: poisson-log, count: [50], eta: ['-6'], tau: '2'}
  input: {family: poisson-log, count: [50], eta: ['-6'], tau: '2', tau2: '4'}
  facts: {symmetric: false, skew: left}
  values:
    mode: '9.861458610536505417104637'
    mean: '9.851014776014226418346075'
    mean_minus_mode: '-0.01044383452227899875856258'
    variance: '0.02114420216181664139645763'
    skewness: '-0.1446203001838561793261511'
    excess_kurtosis: '0.0417127022820843638414866'
    curvature: '-47.78463534736587364572384'
    third_derivative: '-47.53463534736587364572384'
    laplace_variance: '0.02092722886196776146513542'
    log_likelihood: '-17.72030495412208653517181'
    log_likelihood_laplace: '-17.72201676957821853637304'
    binomial_constant: '-148.4777669517730320675372'
    saturated_log_likelihood: '-2.876616680365729136599654'
- id: newton-overshoots/count=50/tau=5
  kind: group
  digits: 25
  note: From below, a step without a bracket lands where exp(u) overflows, or hundreds of steps above the mode.
  tags: [hard]
  given: {family: poisson-log, count: [50], eta: ['-6'], tau: '5'}
  input: {family: poisson-log, count: [50], eta: ['-6'], tau: '5', tau2: '25'}
  facts: {symmetric: false, skew: left}
  values:
    mode: '9.904068195097206708355296'
    mean: '9.89397097483791106183331'
    mean_minus_mode: '-0.01009722025929564652198591'
    variance: '0.02034722477906902602623413'
    skewness: '-0.1425203209454056222567678'
    excess_kurtosis: '0.04060546272348733142363398'
    curvature: '-49.64383727219611173166579'
    third_derivative: '-49.60383727219611173166579'
    laplace_variance: '0.0201434871868792315754087'
    log_likelihood: '-8.400207018198437708619526'
    log_likelihood_laplace: '-8.401880847489236845981135'
    binomial_constant: '-148.4777669517730320675372'
    saturated_log_likelihood: '-2.876616680365729136599654'
- id: newton-overshoots/count=100/tau=2
  kind: group
  digits: 25
  note: From below, a step without a bracket lands where exp(u) overflows, or hundreds of steps above the mode.
  tags: [hard]
  given: {family: poisson-log, count: [100], eta: ['-6'], tau: '2'}
  input: {family: poisson-log, count: [100], eta: ['-6'], tau: '2', tau2: '4'}
  facts: {symmetric: false, skew: left}
  values:
    mode: '10.57836828168339269824322'
    mean: '10.57325016783925705339035'
    mean_minus_mode: '-0.005118113844135644852874491'
    variance: '0.0102975880658976565676221'
    skewness: '-0.1012122152074736369339192'
    excess_kurtosis: '0.02046066175389207755924548'
    curvature: '-97.60540792957915182543919'
    third_derivative: '-97.35540792957915182543919'
    laplace_variance: '0.01024533395446167395668095'
    log_likelihood: '-20.22845728398094217299829'
    log_likelihood_laplace: '-20.2293033857282537394949'
    binomial_constant: '-363.73937555556349014408'
    saturated_log_likelihood: '-3.222356956754353340481702'
- id: newton-overshoots/count=100/tau=5
  kind: group
  digits: 25
  note: From below, a step without a bracket lands where exp(u) overflows, or hundreds of steps above the mode.
  tags: [hard]
  given: {family: poisson-log, count: [100], eta: ['-6'], tau: '5'}
  input: {family: poisson-log, count: [100], eta: ['-6'], tau: '5', tau2: '25'}
  facts: {symmetric: false, skew: left}
  values:
    mode: '10.60092080180955465147157'
    mean: '10.59589517087518382876308'
    mean_minus_mode: '-0.005025630934370822708484319'
    variance: '0.0100890450293925673295614'
    skewness: '-0.1004024420532992227248277'
    excess_kurtosis: '0.0201569777038243106205673'
    curvature: '-99.61596316792761781394114'
    third_derivative: '-99.57596316792761781394114'
    laplace_variance: '0.01003855173607316249765342'
    log_likelihood: '-9.380112741381851407027952'
    log_likelihood_laplace: '-9.380948104153814738489711'
    binomial_constant: '-363.73937555556349014408'
    saturated_log_likelihood: '-3.222356956754353340481702'
- id: far-mode/count=0/eta=30
  kind: group
  digits: 25
  note: Newton's method comes down from a large eta by about 1 a step, so a search of few steps stops far off.
  tags: [hard]
  given: {family: poisson-log, count: [0], eta: ['30'], tau: '10'}
  input: {family: poisson-log, count: [0], eta: ['30'], tau: '10', tau2: '100'}
  facts: {symmetric: false, skew: left}
  values:
    mode: '-31.16584732765923055202859'
    mean: '-32.95446523386327699797952'
    mean_minus_mode: '-1.788617906204046445950931'
    variance: '7.960476360424847255220973'
    skewness: '-1.391585821479742721093175'
    excess_kurtosis: '2.857470929048682941332108'
    curvature: '-0.3216584732765923055202859'
    third_derivative: '-0.3116584732765923055202859'
    laplace_variance: '3.108887478739307590546033'
    log_likelihood: '-6.725397559291534374157042'
    log_likelihood_laplace: '-6.903661295368129405420756'
    binomial_constant: '0'
    saturated_log_likelihood: '0'
- id: far-mode/count=0/eta=45
  kind: group
  digits: 25
  note: Newton's method comes down from a large eta by about 1 a step, so a search of few steps stops far off.
  tags: [hard]
  given: {family: poisson-log, count: [0], eta: ['45'], tau: '10'}
  input: {family: poisson-log, count: [0], eta: ['45'], tau: '10', tau2: '100'}
  facts: {symmetric: false, skew: left}
  values:
    mode: '-45.78129459328583004113249'
    mean: '-47.03183960337181097520346'
    mean_minus_mode: '-1.250545010085980934070964'
    variance: '4.759757771321266178588566'
    skewness: '-1.367409156940172230258572'
    excess_kurtosis: '2.975443855064613000101962'
    curvature: '-0.4678129459328583004113249'
    third_derivative: '-0.4578129459328583004113249'
    laplace_variance: '2.137606512803778915347645'
    log_likelihood: '-12.71844645321939111292459'
    log_likelihood_laplace: '-12.86018933654363932621942'
    binomial_constant: '0'
    saturated_log_likelihood: '0'
- id: far-mode/count=4/eta=30
  kind: group
  digits: 25
  note: Newton's method comes down from a large eta by about 1 a step, so a search of few steps stops far off.
  tags: [hard]
  given: {family: poisson-log, count: [4], eta: ['30'], tau: '10'}
  input: {family: poisson-log, count: [4], eta: ['30'], tau: '10', tau2: '100'}
  facts: {symmetric: false, skew: left}
  values:
    mode: '-28.54477496108461469642774'
    mean: '-28.6653042250523633784613'
    mean_minus_mode: '-0.1205292639677486820335619'
    variance: '0.261722389033910665433477'
    skewness: '-0.5071054751065388808763031'
    excess_kurtosis: '0.5105662024852868676476682'
    curvature: '-4.295447749610846146964277'
    third_derivative: '-4.285447749610846146964277'
    laplace_variance: '0.232804601124666644480103'
    log_likelihood: '-8.728793044704584886384338'
    log_likelihood_laplace: '-8.747985304705587577736467'
    binomial_constant: '-3.178053830347945619646942'
    saturated_log_likelihood: '-1.632876385868383144309085'
- id: far-mode/count=4/eta=45
  kind: group
  digits: 25
  note: Newton's method comes down from a large eta by about 1 a step, so a search of few steps stops far off.
  tags: [hard]
  given: {family: poisson-log, count: [4], eta: ['45'], tau: '10'}
  input: {family: poisson-log, count: [4], eta: ['45'], tau: '10', tau2: '100'}
  facts: {symmetric: false, skew: left}
  values:
    mode: '-43.51044882459581679616192'
    mean: '-43.6267906009009766943039'
    mean_minus_mode: '-0.1163417763051598981419785'
    variance: '0.2519165311623566403015736'
    skewness: '-0.4977829622703275457969284'
    excess_kurtosis: '0.4921951155914738843922314'
    curvature: '-4.445104488245958167961619'
    third_derivative: '-4.435104488245958167961619'
    laplace_variance: '0.224966590244226364653896'
    log_likelihood: '-14.1506817732937048030443'
    log_likelihood_laplace: '-14.16923618236335444500521'
    binomial_constant: '-3.178053830347945619646942'
    saturated_log_likelihood: '-1.632876385868383144309085'
- id: clamped-mean/eta=-40/tau=0.01
  kind: group
  digits: 25
  note: Clamping the mean at machine epsilon, as R's family does, stops the log-likelihood near -36.
  tags: [hard]
  given: {family: poisson-log, count: [1], eta: ['-40'], tau: '0.01'}
  input: {family: poisson-log, count: [1], eta: ['-40'], tau: '0.01', tau2: '0.0001'}
  facts: {symmetric: false, skew: left}
  values:
    mode: '0.00009999999999999999957512209'
    mean: '0.00009999999999999999957510084'
    mean_minus_mode: '-2.124442666603871628312847e-26'
    variance: '0.00009999999999999999999995751'
    skewness: '-4.248991556226257894589409e-24'
    excess_kurtosis: '-4.24899155622625789458309e-26'
    curvature: '-10000.00000000000000000425'
    third_derivative: '-4.248779111959597507429286e-18'
    laplace_variance: '0.00009999999999999999999995751'
    log_likelihood: '-39.99995000000000000424899'
    log_likelihood_laplace: '-39.99995000000000000424899'
    binomial_constant: '0'
    saturated_log_likelihood: '-1'
- id: clamped-mean/eta=-40/tau=1
  kind: group
  digits: 25
  note: Clamping the mean at machine epsilon, as R's family does, stops the log-likelihood near -36.
  tags: [hard]
  given: {family: poisson-log, count: [1], eta: ['-40'], tau: '1'}
  input: {family: poisson-log, count: [1], eta: ['-40'], tau: '1', tau2: '1'}
  facts: {symmetric: false, skew: left}
  values:
    mode: '0.9999999999999999884517758'
    mean: '0.9999999999999999809601972'
    mean_minus_mode: '-7.491578659848736715162814e-18'
    variance: '0.9999999999999999809601972'
    skewness: '-1.903980283286452124313078e-17'
    excess_kurtosis: '-1.903980283286451893278232e-17'
    curvature: '-1.000000000000000011548224'
    third_derivative: '-1.154822417301578585290096e-17'
    laplace_variance: '0.9999999999999999884517758'
    log_likelihood: '-39.5000000000000000190398'
    log_likelihood_laplace: '-39.50000000000000001732234'
    binomial_constant: '0'
    saturated_log_likelihood: '-1'
- id: clamped-mean/eta=-31/tau=0.01
  kind: group
  digits: 25
  note: Clamping the mean at machine epsilon, as R's family does, stops the log-likelihood near -36.
  tags: [hard]
  given: {family: poisson-log, count: [1], eta: ['-31'], tau: '0.01'}
  input: {family: poisson-log, count: [1], eta: ['-31'], tau: '0.01', tau2: '0.0001'}
  facts: {symmetric: false, skew: left}
  values:
    mode: '0.00009999999999999655717862661'
    mean: '0.00009999999999999655700648123'
    mean_minus_mode: '-1.721453722681322202522663e-22'
    variance: '0.00009999999999999999965570065'
    skewness: '-3.442993518766050861500946e-20'
    excess_kurtosis: '-3.44299351876605082000886e-22'
    curvature: '-10000.00000000000003442821'
    third_derivative: '-3.442821373393782747063778e-14'
    laplace_variance: '0.00009999999999999999965571786'
    log_likelihood: '-30.99995000000003442993519'
    log_likelihood_laplace: '-30.99995000000003442993514'
    binomial_constant: '0'
    saturated_log_likelihood: '-1'
- id: clamped-mean/eta=-31/tau=1
  kind: group
  digits: 25
  note: Clamping the mean at machine epsilon, as R's family does, stops the log-likelihood near -36.
  tags: [hard]
  given: {family: poisson-log, count: [1], eta: ['-31'], tau: '1'}
  input: {family: poisson-log, count: [1], eta: ['-31'], tau: '1', tau2: '1'}
  facts: {symmetric: false, skew: left}
  values:
    mode: '0.9999999999999064237703116'
    mean: '0.9999999999998457188796809'
    mean_minus_mode: '-6.070489063075489407364509e-14'
    variance: '0.9999999999998457188796809'
    skewness: '-1.542811203190608885526628e-13'
    excess_kurtosis: '-1.542811203189091911440286e-13'
    curvature: '-1.000000000000093576229688'
    third_derivative: '-9.357622968839298953839563e-14'
    laplace_variance: '0.9999999999999064237703116'
    log_likelihood: '-30.50000000000015428112032'
    log_likelihood_laplace: '-30.50000000000014036434453'
    binomial_constant: '0'
    saturated_log_likelihood: '-1'
- id: tiny-mode/eta=-40
  kind: group
  digits: 25
  note: The mode is so small that only a relative tolerance sees a wrong sign.
  tags: [hard]
  given: {family: poisson-log, count: [0], eta: ['-40'], tau: '1'}
  input: {family: poisson-log, count: [0], eta: ['-40'], tau: '1', tau2: '1'}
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
    log_likelihood: '-7.004352026168645178460853e-18'
    log_likelihood_laplace: '-6.37253138293738347043321e-18'
    binomial_constant: '0'
    saturated_log_likelihood: '0'
- id: tiny-mode/eta=-25
  kind: group
  digits: 25
  note: The mode is so small that only a relative tolerance sees a wrong sign.
  tags: [hard]
  given: {family: poisson-log, count: [0], eta: ['-25'], tau: '1'}
  input: {family: poisson-log, count: [0], eta: ['-25'], tau: '1', tau2: '1'}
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
    log_likelihood: '-2.289734845600509118267783e-11'
    log_likelihood_laplace: '-2.083191579720493716100229e-11'
    binomial_constant: '0'
    saturated_log_likelihood: '0'
- id: underflow/count=0/eta=8
  kind: group
  digits: 25
  note: The likelihood is below the least double unless it is kept on the log scale.
  tags: [hard]
  given: {family: poisson-log, count: [0], eta: ['8'], tau: '0.015625'}
  input: {family: poisson-log, count: [0], eta: ['8'], tau: '0.015625', tau2: '0.000244140625'}
  facts: {symmetric: false, skew: left}
  values:
    mode: '-0.4596102545769056794045256'
    mean: '-0.4596365889279049217332001'
    mean_minus_mode: '-0.00002633435099924232867449545'
    variance: '0.0001672626264711379788432903'
    skewness: '-0.00407235661181900129532343'
    excess_kurtosis: '-2.913539121019566306311528e-6'
    curvature: '-5978.563602747005662840937'
    third_derivative: '-1882.563602747005662840937'
    laplace_variance: '0.0001672642571771795048468507'
    log_likelihood: '-2315.375458958871483961815'
    log_likelihood_laplace: '-2315.375455830471221281457'
    binomial_constant: '0'
    saturated_log_likelihood: '0'
- id: underflow/count=300/eta=8
  kind: group
  digits: 25
  note: The likelihood is below the least double unless it is kept on the log scale.
  tags: [hard]
  given: {family: poisson-log, count: [300], eta: ['8'], tau: '0.015625'}
  input: {family: poisson-log, count: [300], eta: ['8'], tau: '0.015625', tau2: '0.000244140625'}
  facts: {symmetric: false, skew: left}
  values:
    mode: '-0.40982772425349350421385'
    mean: '-0.4098545340243248246350104'
    mean_minus_mode: '-0.00002680977083132042116037542'
    variance: '0.0001646168813485163359290635'
    skewness: '-0.004179056554750759114459022'
    excess_kurtosis: '-1.223071752305039319320649e-6'
    curvature: '-6074.65435854230939325993'
    third_derivative: '-1978.65435854230939325993'
    laplace_variance: '0.0001646184195803302830086687'
    log_likelihood: '-1460.685133714126018661006'
    log_likelihood_laplace: '-1460.685130650305520551838'
    binomial_constant: '-1414.905849945067988546808'
    saturated_log_likelihood: '-3.771107548207670717440051'
- id: missed-peak/count=9000
  kind: group
  digits: 25
  note: The peak is narrow and far from 0, so quadrature that is not centred on it finds nothing.
  tags: [hard]
  given: {family: poisson-log, count: [9000], eta: ['2'], tau: '1'}
  input: {family: poisson-log, count: [9000], eta: ['2'], tau: '1', tau2: '1'}
  facts: {symmetric: false, skew: left}
  values:
    mode: '7.104190190148507316141654'
    mean: '7.104134602039125791881324'
    mean_minus_mode: '-0.00005558810938152426032988743'
    variance: '0.0001111927020197044976809212'
    skewness: '-0.01054362237481800909031692'
    excess_kurtosis: '0.0002223235801460254766493319'
    curvature: '-8993.895809809851492683858'
    third_derivative: '-8992.895809809851492683858'
    laplace_variance: '0.0001111865226311913381295879'
    log_likelihood: '-35.26114361750626783257151'
    log_likelihood_laplace: '-35.26115287944421875176348'
    binomial_constant: '-72950.29014458583102000825'
    saturated_log_likelihood: '-5.471437720623106408067078'
- id: missed-peak/count=1000000
  kind: group
  digits: 25
  note: The peak is narrow and far from 0, so quadrature that is not centred on it finds nothing.
  tags: [hard]
  given: {family: poisson-log, count: [1000000], eta: ['2'], tau: '1'}
  input: {family: poisson-log, count: [1000000], eta: ['2'], tau: '1', tau2: '1'}
  facts: {symmetric: false, skew: left}
  values:
    mode: '11.81549874239572815327093'
    mean: '11.81549824239073702175801'
    mean_minus_mode: '-5.000049911315129209865542e-7'
    variance: '1.000011315625200970376176e-6'
    skewness: '-0.001000004657778538306151058'
    excess_kurtosis: '2.00001763113374495071134e-6'
    curvature: '-999989.1845012576042718467'
    third_derivative: '-999988.1845012576042718467'
    laplace_variance: '1.000010815615718673931707e-6'
    log_likelihood: '-84.53751875272234769868905'
    log_likelihood_laplace: '-84.53751883605629066043702'
    binomial_constant: '-12815518.38465816962425108'
    saturated_log_likelihood: '-7.82669389552014312716486'
- id: few-nodes/tau=8
  kind: group
  digits: 25
  note: Even 25 adaptive points miss the long side of this density.
  tags: [hard]
  given: {family: poisson-log, count: [0], eta: ['0'], tau: '8', agq: [5, 25, 100]}
  input: {family: poisson-log, count: [0], eta: ['0'], tau: '8', tau2: '64'}
  facts: {symmetric: false, skew: left}
  values:
    mode: '-3.045287702937726175078516'
    mean: '-6.663314952617763401282196'
    mean_minus_mode: '-3.61802724968003722620368'
    variance: '23.23837895502027044624607'
    skewness: '-0.9353720393398025152205253'
    excess_kurtosis: '0.8205162697094609758971427'
    curvature: '-0.06320762035840197148560182'
    third_derivative: '-0.04758262035840197148560182'
    laplace_variance: '15.8208772032512285658461'
    log_likelihood: '-0.7510107958942426160497457'
    log_likelihood_laplace: '-0.8188103414603502980851732'
    log_likelihood_agq[5]: '-0.7780678175351650483797179'
    log_likelihood_agq[25]: '-0.7451733805884015461368081'
    log_likelihood_agq[100]: '-0.7510393735801866448155063'
    binomial_constant: '0'
    saturated_log_likelihood: '0'
- id: few-nodes/tau=30
  kind: group
  digits: 25
  note: Even 25 adaptive points miss the long side of this density.
  tags: [hard]
  given: {family: poisson-log, count: [0], eta: ['0'], tau: '30', agq: [5, 25, 100]}
  input: {family: poisson-log, count: [0], eta: ['0'], tau: '30', tau2: '900'}
  facts: {symmetric: false, skew: left}
  values:
    mode: '-5.161221489143088331313147'
    mean: '-24.28244665284367237991153'
    mean_minus_mode: '-19.12122516370058404859839'
    variance: '324.3212677842081419349659'
    skewness: '-0.9951584788546583099981925'
    excess_kurtosis: '0.8807914470239241122522037'
    curvature: '-0.00684580165460343147923683'
    third_derivative: '-0.005734690543492320368125719'
    laplace_variance: '146.074930366636326254486'
    log_likelihood: '-0.7085908165672247681685279'
    log_likelihood_laplace: '-0.9296712203667677588154106'
    log_likelihood_agq[5]: '-0.701801537372787879135928'
    log_likelihood_agq[25]: '-0.7324652302111028214663293'
    log_likelihood_agq[100]: '-0.7150384278844264772748713'
    binomial_constant: '0'
    saturated_log_likelihood: '0'
- id: narrow/tau=0.00390625
  kind: group
  digits: 25
  note: Under a narrow prior the shape is a small difference of large terms.
  tags: [hard]
  given: {family: poisson-log, count: [2], eta: ['-1'], tau: '0.00390625'}
  input: {family: poisson-log, count: [2], eta: ['-1'], tau: '0.00390625', tau2: '0.0000152587890625'}
  facts: {symmetric: false, skew: left}
  values:
    mode: '0.0000249040435337655198928698'
    mean: '0.00002490400070621286782580453'
    mean_minus_mode: '-4.282755265206706527388091e-11'
    variance: '0.0000152587034065871204807174'
    skewness: '-2.192785214851723759695496e-8'
    excess_kurtosis: '-8.565398953201020699534148e-11'
    curvature: '-65536.3678886029711428883'
    third_derivative: '-0.3678886029711428883008845'
    laplace_variance: '0.00001525870340724060606743557'
    log_likelihood: '-3.061009105300786925884226'
    log_likelihood_laplace: '-3.061009105290080151507637'
    binomial_constant: '-0.6931471805599453094172321'
    saturated_log_likelihood: '-1.306852819440054690582768'
- id: narrow/tau=0.0625
  kind: group
  digits: 25
  note: Under a narrow prior the shape is a small difference of large terms.
  tags: [hard]
  given: {family: poisson-log, count: [2], eta: ['-1'], tau: '0.0625'}
  input: {family: poisson-log, count: [2], eta: ['-1'], tau: '0.0625', tau2: '0.00390625'}
  facts: {symmetric: false, skew: left}
  values:
    mode: '0.006366293201476873863415903'
    mean: '0.006363474004026501127950079'
    mean_minus_mode: '-2.819197450372735465824286e-6'
    variance: '0.00390059794814365506624889'
    skewness: '-0.00009036687130758937853331253'
    excess_kurtosis: '-5.619279840634423922065646e-6'
    curvature: '-256.3702289404219202909655'
    third_derivative: '-0.3702289404219202909655288'
    laplace_variance: '0.003900608912871824866704191'
    log_likelihood: '-3.056554618685091566939304'
    log_likelihood_laplace: '-3.05655391581150605115489'
    binomial_constant: '-0.6931471805599453094172321'
    saturated_log_likelihood: '-1.306852819440054690582768'
- id: point-mass/count=0
  kind: group
  digits: 25
  note: Catches a division by tau.
  tags: [hard]
  given: {family: poisson-log, count: [0], eta: ['1'], tau: '0'}
  input: {family: poisson-log, count: [0], eta: ['1'], tau: '0', tau2: '0'}
  facts: {symmetric: true, symmetry_point: '0'}
  values:
    mode: '0'
    mean: '0'
    mean_minus_mode: '0'
    variance: '0'
    laplace_variance: '0'
    log_likelihood: '-2.718281828459045235360287'
    log_likelihood_laplace: '-2.718281828459045235360287'
    binomial_constant: '0'
    saturated_log_likelihood: '0'
- id: point-mass/count=4
  kind: group
  digits: 25
  note: Catches a division by tau.
  tags: [hard]
  given: {family: poisson-log, count: [4], eta: ['1'], tau: '0'}
  input: {family: poisson-log, count: [4], eta: ['1'], tau: '0', tau2: '0'}
  facts: {symmetric: true, symmetry_point: '0'}
  values:
    mode: '0'
    mean: '0'
    mean_minus_mode: '0'
    variance: '0'
    laplace_variance: '0'
    log_likelihood: '-1.896335658806990855007229'
    log_likelihood_laplace: '-1.896335658806990855007229'
    binomial_constant: '-3.178053830347945619646942'
    saturated_log_likelihood: '-1.632876385868383144309085'
- id: largest-eta/count=0/eta=-50
  kind: group
  digits: 25
  note: At b = 0 the score is near -5e21, or the mean far below machine epsilon.
  tags: [extreme]
  given: {family: poisson-log, count: [0], eta: ['-50'], tau: '1'}
  input: {family: poisson-log, count: [0], eta: ['-50'], tau: '1', tau2: '1'}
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
    log_likelihood: '-3.179970900197749498180664e-22'
    log_likelihood_laplace: '-2.893124771945876674525549e-22'
    binomial_constant: '0'
    saturated_log_likelihood: '0'
- id: largest-eta/count=0/eta=50
  kind: group
  digits: 25
  note: At b = 0 the score is near -5e21, or the mean far below machine epsilon.
  tags: [extreme]
  given: {family: poisson-log, count: [0], eta: ['50'], tau: '1'}
  input: {family: poisson-log, count: [0], eta: ['50'], tau: '1', tau2: '1'}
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
    log_likelihood: '-1113.822083988412849454541'
    log_likelihood_laplace: '-1113.823720508679370248252'
    binomial_constant: '0'
    saturated_log_likelihood: '0'
- id: largest-eta/count=3/eta=-50
  kind: group
  digits: 25
  note: At b = 0 the score is near -5e21, or the mean far below machine epsilon.
  tags: [extreme]
  given: {family: poisson-log, count: [3], eta: ['-50'], tau: '1'}
  input: {family: poisson-log, count: [3], eta: ['-50'], tau: '1', tau2: '1'}
  facts: {symmetric: false, skew: left}
  values:
    mode: '2.999999999999999999996126'
    mean: '2.999999999999999999993613'
    mean_minus_mode: '-2.513144664371235237242279e-21'
    variance: '0.9999999999999999999936129'
    skewness: '-6.387142293058422350009647e-21'
    excess_kurtosis: '-6.387142293058422349749652e-21'
    curvature: '-1.000000000000000000003874'
    third_derivative: '-3.87399762868718711291647e-21'
    laplace_variance: '0.999999999999999999996126'
    log_likelihood: '-147.2917594692280550008189'
    log_likelihood_laplace: '-147.2917594692280550008183'
    binomial_constant: '-1.791759469228055000812477'
    saturated_log_likelihood: '-1.495922603223725926626742'
- id: largest-eta/count=3/eta=50
  kind: group
  digits: 25
  note: At b = 0 the score is near -5e21, or the mean far below machine epsilon.
  tags: [extreme]
  given: {family: poisson-log, count: [3], eta: ['50'], tau: '1'}
  input: {family: poisson-log, count: [3], eta: ['50'], tau: '1', tau2: '1'}
  facts: {symmetric: false, skew: left}
  values:
    mode: '-46.1060183984055298822981'
    mean: '-46.11582611453318139745878'
    mean_minus_mode: '-0.009807716127651515160679202'
    variance: '0.02014606984724646586527178'
    skewness: '-0.1390172787599815801687527'
    excess_kurtosis: '0.03823771194603157230089089'
    curvature: '-50.1060183984055298822981'
    third_derivative: '-49.1060183984055298822981'
    laplace_variance: '0.01995768236958580464970433'
    log_likelihood: '-1104.053822213911487046857'
    log_likelihood_laplace: '-1104.055369904199160172913'
    binomial_constant: '-1.791759469228055000812477'
    saturated_log_likelihood: '-1.495922603223725926626742'
- id: huge-log-likelihood
  kind: group
  digits: 25
  note: The prior holds b near 0, so the log density is near -5e21, and rounding hides its peak.
  tags: [extreme]
  given: {family: poisson-log, count: [3], eta: ['50'], tau: '1e-12'}
  input: {family: poisson-log, count: [3], eta: ['50'], tau: '1e-12', tau2: '1e-24'}
  facts: {symmetric: false, skew: left}
  values:
    mode: '-0.005158031505984999316435299'
    mean: '-0.005158031505984999316435301'
    mean_minus_mode: '-2.552614903742931342752907e-27'
    variance: '9.948684372563218315020496e-25'
    skewness: '-5.118379340964258921600369e-15'
    excess_kurtosis: '-5.026636386251833521046645e-27'
    curvature: '-1.005158031505984999316438e24'
    third_derivative: '-5.158031505984999316438299e21'
    laplace_variance: '9.948684372563218315020496e-25'
    log_likelihood: '-5.17133415049336625630967e21'
    log_likelihood_laplace: '-5.17133415049336625630967e21'
    binomial_constant: '-1.791759469228055000812477'
    saturated_log_likelihood: '-1.495922603223725926626742'
- id: tau-limits/tau=1e-12
  kind: group
  digits: 25
  note: Catches a grid whose step or width ignores tau.
  tags: [extreme]
  given: {family: poisson-log, count: [0], eta: ['-1'], tau: '1e-12'}
  input: {family: poisson-log, count: [0], eta: ['-1'], tau: '1e-12', tau2: '1e-24'}
  facts: {symmetric: false, skew: left}
  values:
    mode: '-3.678794411714423215955236e-25'
    mean: '-3.678794411714423215955238e-25'
    mean_minus_mode: '-1.839397205857211607977617e-49'
    variance: '9.999999999999999999999996e-25'
    skewness: '-3.678794411714423215955236e-37'
    excess_kurtosis: '-3.678794411714423215955231e-49'
    curvature: '-1e24'
    third_derivative: '-0.3678794411714423215955236'
    laplace_variance: '9.999999999999999999999996e-25'
    log_likelihood: '-0.3678794411714423215955239'
    log_likelihood_laplace: '-0.3678794411714423215955239'
    binomial_constant: '0'
    saturated_log_likelihood: '0'
- id: tau-limits/tau=1000
  kind: group
  digits: 25
  note: Catches a grid whose step or width ignores tau.
  tags: [extreme]
  given: {family: poisson-log, count: [0], eta: ['-1'], tau: '1000'}
  input: {family: poisson-log, count: [0], eta: ['-1'], tau: '1000', tau2: '1000000'}
  facts: {symmetric: false, skew: left}
  values:
    mode: '-10.46725841851547887131129'
    mean: '-797.6147713768180184170955'
    mean_minus_mode: '-787.1475129583025395457842'
    variance: '363473.4570466535891833701'
    skewness: '-0.9951078285246452920253995'
    excess_kurtosis: '0.8687143096058703022792579'
    curvature: '-0.00001146725841851547887131129'
    third_derivative: '-0.00001046725841851547887131129'
    laplace_variance: '87204.80201138236589151648'
    log_likelihood: '-0.6928099043182422973101923'
    log_likelihood_laplace: '-1.219813189330603623690152'
    binomial_constant: '0'
    saturated_log_likelihood: '0'
- id: most-events/eta=0
  kind: group
  digits: 25
  note: The log-likelihood is a small difference of terms near 2e10, unless it is taken from the deviance.
  tags: [extreme]
  given: {family: poisson-log, count: [1000000000], eta: ['0'], tau: '1'}
  input: {family: poisson-log, count: [1000000000], eta: ['0'], tau: '1', tau2: '1'}
  facts: {symmetric: false, skew: left}
  values:
    mode: '20.7232658162231451252119'
    mean: '20.72326581572314511576694'
    mean_minus_mode: '-5.000000094449664188457949e-10'
    variance: '1.0000000202232662236203e-9'
    skewness: '-0.00003162277688981892908109714'
    excess_kurtosis: '2.000000035446532241507936e-9'
    curvature: '-999999980.2767341837768549'
    third_derivative: '-999999979.2767341837768549'
    laplace_variance: '1.000000019723266205230367e-9'
    log_likelihood: '-236.3690776199376955760455'
    log_likelihood_laplace: '-236.3690776200210289107307'
    binomial_constant: '-19723265848.22698260792313'
    saturated_log_likelihood: '-11.28057145176121165319462'
- id: most-events/eta=20
  kind: group
  digits: 25
  note: The log-likelihood is a small difference of terms near 2e10, unless it is taken from the deviance.
  tags: [extreme]
  given: {family: poisson-log, count: [1000000000], eta: ['20'], tau: '1'}
  input: {family: poisson-log, count: [1000000000], eta: ['20'], tau: '1', tau2: '1'}
  facts: {symmetric: false, skew: left}
  values:
    mode: '0.723265836223145319677221'
    mean: '0.7232658357231453202322548'
    mean_minus_mode: '-4.99999999444966251047142e-10'
    variance: '1.00000000022326583468966e-9'
    skewness: '-0.00003162277657359115947984945'
    excess_kurtosis: '1.999999995446531663646661e-9'
    curvature: '-1000000000.276734163776855'
    third_derivative: '-999999999.2767341637768547'
    laplace_variance: '9.999999997232658362997271e-10'
    log_likelihood: '-21.90376110547479054938689'
    log_likelihood_laplace: '-21.9037611055581238824055'
    binomial_constant: '-19723265848.22698260792313'
    saturated_log_likelihood: '-11.28057145176121165319462'
- id: marginal/eta=-4/tau=0.25
  kind: marginal
  digits: 25
  note: Catches the median exp(eta) given as the mean, and a slope that is attenuated as under a binomial link.
  tags: [ordinary]
  given: {family: poisson-log, eta: '-4', tau: '0.25', beta1: '1', orders: [4]}
  input: {family: poisson-log, eta: '-4', tau: '0.25', tau2: '0.0625', beta1: '1'}
  facts: {}
  values:
    marginal_probability: '0.01889703967758568138290972'
    marginal_logit: '-3.96875'
    shift: '0.03125'
    slope_factor: '1'
    slope: '1'
    conditional_probability: '0.01831563888873418029371802'
    probability_variance: '0.0000230308492932161038399536'
    taylor_probability: '0.01888800260400712342789671'
    taylor_shift: '0.03125'
    taylor_logit: '-3.96875'
    taylor_slope_factor: '1'
    taylor_slope: '1'
    taylor_probability_error: '-9.037073578557955013010825e-6'
    taylor_shift_error: '0'
    taylor_logit_error: '0'
    taylor_slope_factor_error: '0'
    taylor_slope_error: '0'
    taylor_probability[4]: '0.01889694578705826316436825'
- id: marginal/eta=-4/tau=1
  kind: marginal
  digits: 25
  note: Catches the median exp(eta) given as the mean, and a slope that is attenuated as under a binomial link.
  tags: [ordinary]
  given: {family: poisson-log, eta: '-4', tau: '1', beta1: '1', orders: [4]}
  input: {family: poisson-log, eta: '-4', tau: '1', tau2: '1', beta1: '1'}
  facts: {}
  values:
    marginal_probability: '0.03019738342231850073978629'
    marginal_logit: '-3.5'
    shift: '0.5'
    slope_factor: '1'
    slope: '1'
    conditional_probability: '0.01831563888873418029371802'
    probability_variance: '0.001566870211111842215042031'
    taylor_probability: '0.02747345833310127044057703'
    taylor_shift: '0.5'
    taylor_logit: '-3.5'
    taylor_slope_factor: '1'
    taylor_slope: '1'
    taylor_probability_error: '-0.00272392508921723029920926'
    taylor_shift_error: '0'
    taylor_logit_error: '0'
    taylor_slope_factor_error: '0'
    taylor_slope_error: '0'
    taylor_probability[4]: '0.02976291319419304297729178'
- id: marginal/eta=-4/tau=3
  kind: marginal
  digits: 25
  note: Catches the median exp(eta) given as the mean, and a slope that is attenuated as under a binomial link.
  tags: [ordinary]
  given: {family: poisson-log, eta: '-4', tau: '3', beta1: '1', orders: [4]}
  input: {family: poisson-log, eta: '-4', tau: '3', tau2: '9', beta1: '1'}
  facts: {}
  values:
    marginal_probability: '1.648721270700128146848651'
    marginal_logit: '0.5'
    shift: '4.5'
    slope_factor: '1'
    slope: '1'
    conditional_probability: '0.01831563888873418029371802'
    probability_variance: '22023.74751297825747172254'
    taylor_probability: '0.1007360138880379916154491'
    taylor_shift: '4.5'
    taylor_logit: '0.5'
    taylor_slope_factor: '1'
    taylor_slope: '1'
    taylor_probability_error: '-1.547985256812090155233202'
    taylor_shift_error: '0'
    taylor_logit_error: '0'
    taylor_slope_factor_error: '0'
    taylor_slope_error: '0'
    taylor_probability[4]: '0.2861818576364715670893441'
- id: marginal/eta=0/tau=0.25
  kind: marginal
  digits: 25
  note: Catches the median exp(eta) given as the mean, and a slope that is attenuated as under a binomial link.
  tags: [ordinary]
  given: {family: poisson-log, eta: '0', tau: '0.25', beta1: '1', orders: [4]}
  input: {family: poisson-log, eta: '0', tau: '0.25', tau2: '0.0625', beta1: '1'}
  facts: {}
  values:
    marginal_probability: '1.031743407499102670938748'
    marginal_logit: '0.03125'
    shift: '0.03125'
    slope_factor: '1'
    slope: '1'
    conditional_probability: '1'
    probability_variance: '0.06865399414896688726561663'
    taylor_probability: '1.03125'
    taylor_shift: '0.03125'
    taylor_logit: '0.03125'
    taylor_slope_factor: '1'
    taylor_slope: '1'
    taylor_probability_error: '-0.0004934074991026709387478153'
    taylor_shift_error: '0'
    taylor_logit_error: '0'
    taylor_slope_factor_error: '0'
    taylor_slope_error: '0'
    taylor_probability[4]: '1.03173828125'
- id: marginal/eta=0/tau=1
  kind: marginal
  digits: 25
  note: Catches the median exp(eta) given as the mean, and a slope that is attenuated as under a binomial link.
  tags: [ordinary]
  given: {family: poisson-log, eta: '0', tau: '1', beta1: '1', orders: [4]}
  input: {family: poisson-log, eta: '0', tau: '1', tau2: '1', beta1: '1'}
  facts: {}
  values:
    marginal_probability: '1.648721270700128146848651'
    marginal_logit: '0.5'
    shift: '0.5'
    slope_factor: '1'
    slope: '1'
    conditional_probability: '1'
    probability_variance: '4.67077427047160499187014'
    taylor_probability: '1.5'
    taylor_shift: '0.5'
    taylor_logit: '0.5'
    taylor_slope_factor: '1'
    taylor_slope: '1'
    taylor_probability_error: '-0.1487212707001281468486508'
    taylor_shift_error: '0'
    taylor_logit_error: '0'
    taylor_slope_factor_error: '0'
    taylor_slope_error: '0'
    taylor_probability[4]: '1.625'
- id: marginal/eta=0/tau=3
  kind: marginal
  digits: 25
  note: Catches the median exp(eta) given as the mean, and a slope that is attenuated as under a binomial link.
  tags: [ordinary]
  given: {family: poisson-log, eta: '0', tau: '3', beta1: '1', orders: [4]}
  input: {family: poisson-log, eta: '0', tau: '3', tau2: '9', beta1: '1'}
  facts: {}
  values:
    marginal_probability: '90.01713130052181355011546'
    marginal_logit: '4.5'
    shift: '4.5'
    slope_factor: '1'
    slope: '1'
    conditional_probability: '1'
    probability_variance: '65651866.05340293575477879'
    taylor_probability: '5.5'
    taylor_shift: '4.5'
    taylor_logit: '4.5'
    taylor_slope_factor: '1'
    taylor_slope: '1'
    taylor_probability_error: '-84.51713130052181355011546'
    taylor_shift_error: '0'
    taylor_logit_error: '0'
    taylor_slope_factor_error: '0'
    taylor_slope_error: '0'
    taylor_probability[4]: '15.625'
- id: marginal/eta=2.5/tau=0.25
  kind: marginal
  digits: 25
  note: Catches the median exp(eta) given as the mean, and a slope that is attenuated as under a binomial link.
  tags: [ordinary]
  given: {family: poisson-log, eta: '2.5', tau: '0.25', beta1: '1', orders: [4]}
  input: {family: poisson-log, eta: '2.5', tau: '0.25', tau2: '0.0625', beta1: '1'}
  facts: {}
  values:
    marginal_probability: '12.5692078308534410762108'
    marginal_logit: '2.53125'
    shift: '0.03125'
    slope_factor: '1'
    slope: '1'
    conditional_probability: '12.18249396070347343807018'
    probability_variance: '10.1891561566579858565812'
    taylor_probability: '12.56319689697545698300987'
    taylor_shift: '0.03125'
    taylor_logit: '2.53125'
    taylor_slope_factor: '1'
    taylor_slope: '1'
    taylor_probability_error: '-0.006010933877984093200926153'
    taylor_shift_error: '0'
    taylor_logit_error: '0'
    taylor_slope_factor_error: '0'
    taylor_slope_error: '0'
    taylor_probability[4]: '12.56914538035470672589955'
- id: marginal/eta=2.5/tau=1
  kind: marginal
  digits: 25
  note: Catches the median exp(eta) given as the mean, and a slope that is attenuated as under a binomial link.
  tags: [ordinary]
  given: {family: poisson-log, eta: '2.5', tau: '1', beta1: '1', orders: [4]}
  input: {family: poisson-log, eta: '2.5', tau: '1', tau2: '1', beta1: '1'}
  facts: {}
  values:
    marginal_probability: '20.08553692318766774092853'
    marginal_logit: '3'
    shift: '0.5'
    slope_factor: '1'
    slope: '1'
    conditional_probability: '12.18249396070347343807018'
    probability_variance: '693.2043649357234766553331'
    taylor_probability: '18.27374094105521015710526'
    taylor_shift: '0.5'
    taylor_logit: '3'
    taylor_slope_factor: '1'
    taylor_slope: '1'
    taylor_probability_error: '-1.811795982132457583823266'
    taylor_shift_error: '0'
    taylor_logit_error: '0'
    taylor_slope_factor_error: '0'
    taylor_slope_error: '0'
    taylor_probability[4]: '19.79655268614314433686404'
- id: marginal/eta=2.5/tau=3
  kind: marginal
  digits: 25
  note: Catches the median exp(eta) given as the mean, and a slope that is attenuated as under a binomial link.
  tags: [ordinary]
  given: {family: poisson-log, eta: '2.5', tau: '3', beta1: '1', orders: [4]}
  input: {family: poisson-log, eta: '2.5', tau: '3', tau2: '9', beta1: '1'}
  facts: {}
  values:
    marginal_probability: '1096.63315842845859926372'
    marginal_logit: '7'
    shift: '4.5'
    slope_factor: '1'
    slope: '1'
    conditional_probability: '12.18249396070347343807018'
    probability_variance: '9743600841.964737823256883'
    taylor_probability: '67.00371678386910390938597'
    taylor_shift: '4.5'
    taylor_logit: '7'
    taylor_slope_factor: '1'
    taylor_slope: '1'
    taylor_probability_error: '-1029.629441644589495354334'
    taylor_shift_error: '0'
    taylor_logit_error: '0'
    taylor_slope_factor_error: '0'
    taylor_slope_error: '0'
    taylor_probability[4]: '190.3514681359917724698465'
- id: marginal-closed-form
  kind: marginal
  digits: 25
  note: 'Catches tau taken for tau^2. The mean is exp(eta + tau^2/2), and the variance its square times exp(tau^2) - 1.'
  tags: [ordinary]
  given: {family: poisson-log, eta: '-1', tau: '2', beta1: '0.5'}
  input: {family: poisson-log, eta: '-1', tau: '2', tau2: '4', beta1: '0.5'}
  facts: {}
  values:
    marginal_probability: '2.718281828459045235360287'
    marginal_logit: '1'
    shift: '2'
    slope_factor: '1'
    slope: '0.5'
    conditional_probability: '0.3678794411714423215955238'
    probability_variance: '396.0397373938044723811568'
    taylor_probability: '1.103638323514326964786571'
    taylor_shift: '2'
    taylor_logit: '1'
    taylor_slope_factor: '1'
    taylor_slope: '0.5'
    taylor_probability_error: '-1.614643504944718270573716'
    taylor_shift_error: '0'
    taylor_logit_error: '0'
    taylor_slope_factor_error: '0'
    taylor_slope_error: '0'
- id: marginal-narrow
  kind: marginal
  digits: 25
  note: The variance is a small difference of large terms.
  tags: [hard]
  given: {family: poisson-log, eta: '1', tau: '0.0000152587890625', beta1: '1'}
  input: {family: poisson-log, eta: '1', tau: '0.0000152587890625', tau2: '2.3283064365386962890625e-10', beta1: '1'}
  facts: {}
  values:
    marginal_probability: '2.718281828775494889255076'
    marginal_logit: '1.000000000116415321826935'
    shift: '1.16415321826934814453125e-10'
    slope_factor: '1'
    slope: '1'
    conditional_probability: '2.718281828459045235360287'
    probability_variance: '1.720398688109416574929052e-9'
    taylor_probability: '2.718281828775494889236656'
    taylor_shift: '1.16415321826934814453125e-10'
    taylor_logit: '1.000000000116415321826935'
    taylor_slope_factor: '1'
    taylor_slope: '1'
    taylor_probability_error: '-1.841979414973457044936023e-20'
    taylor_shift_error: '0'
    taylor_logit_error: '0'
    taylor_slope_factor_error: '0'
    taylor_slope_error: '0'
- id: marginal-wide/tau=6
  kind: marginal
  digits: 25
  note: 'The mean comes from b near tau^2, where a plain rule has no node.'
  tags: [hard]
  given: {family: poisson-log, eta: '-8', tau: '6', beta1: '1'}
  input: {family: poisson-log, eta: '-8', tau: '6', tau2: '36', beta1: '1'}
  facts: {}
  values:
    marginal_probability: '22026.4657948067165169579'
    marginal_logit: '10'
    shift: '18'
    slope_factor: '1'
    slope: '1'
    conditional_probability: '0.0003354626279025118388213891'
    probability_variance: '2.091659496012995668741876e24'
    taylor_probability: '0.006373789930147724937606393'
    taylor_shift: '18'
    taylor_logit: '10'
    taylor_slope_factor: '1'
    taylor_slope: '1'
    taylor_probability_error: '-22026.45942101678636923296'
    taylor_shift_error: '0'
    taylor_logit_error: '0'
    taylor_slope_factor_error: '0'
    taylor_slope_error: '0'
- id: marginal-wide/tau=16
  kind: marginal
  digits: 25
  note: 'The mean comes from b near tau^2, where a plain rule has no node.'
  tags: [hard]
  given: {family: poisson-log, eta: '-8', tau: '16', beta1: '1'}
  input: {family: poisson-log, eta: '-8', tau: '16', tau2: '256', beta1: '1'}
  facts: {}
  values:
    marginal_probability: '1.304180878393632279733879e52'
    marginal_logit: '120'
    shift: '128'
    slope_factor: '1'
    slope: '1'
    conditional_probability: '0.0003354626279025118388213891'
    probability_variance: '2.570768820923008648805009e215'
    taylor_probability: '0.0432746789994240272079592'
    taylor_shift: '128'
    taylor_logit: '120'
    taylor_slope_factor: '1'
    taylor_slope: '1'
    taylor_probability_error: '-1.304180878393632279733879e52'
    taylor_shift_error: '0'
    taylor_logit_error: '0'
    taylor_slope_factor_error: '0'
    taylor_slope_error: '0'
- id: marginal-overflow/tau=40
  kind: marginal
  digits: 25
  note: The mean is beyond a double, and its logarithm is not.
  tags: [extreme]
  given: {family: poisson-log, eta: '1', tau: '40', beta1: '1'}
  input: {family: poisson-log, eta: '1', tau: '40', tau2: '1600', beta1: '1'}
  facts: {}
  values:
    marginal_probability: '7.411054456946394527643734e347'
    marginal_logit: '801'
    shift: '800'
    slope_factor: '1'
    slope: '1'
    conditional_probability: '2.718281828459045235360287'
    probability_variance: '4.082545693285929296244673e1390'
    taylor_probability: '2177.34374459569523352359'
    taylor_shift: '800'
    taylor_logit: '801'
    taylor_slope_factor: '1'
    taylor_slope: '1'
    taylor_probability_error: '-7.411054456946394527643734e347'
    taylor_shift_error: '0'
    taylor_logit_error: '0'
    taylor_slope_factor_error: '0'
    taylor_slope_error: '0'
- id: marginal-overflow/tau=1000
  kind: marginal
  digits: 25
  note: The mean is beyond a double, and its logarithm is not.
  tags: [extreme]
  given: {family: poisson-log, eta: '1', tau: '1000', beta1: '1'}
  input: {family: poisson-log, eta: '1', tau: '1000', tau2: '1000000', beta1: '1'}
  facts: {}
  values:
    marginal_probability: '4.734194622859395846325291e217147'
    marginal_logit: '500001'
    shift: '500000'
    slope_factor: '1'
    slope: '1'
    conditional_probability: '2.718281828459045235360287'
    probability_variance: '6.798223954141939984089179e868589'
    taylor_probability: '1359143.632511351076725379'
    taylor_shift: '500000'
    taylor_logit: '500001'
    taylor_slope_factor: '1'
    taylor_slope: '1'
    taylor_probability_error: '-4.734194622859395846325291e217147'
    taylor_shift_error: '0'
    taylor_logit_error: '0'
    taylor_slope_factor_error: '0'
    taylor_slope_error: '0'
- id: working/count=0/eta=-4
  kind: working
  digits: 25
  note: Catches a binomial weight, and a response formed as log(count).
  tags: [ordinary]
  given: {family: poisson-log, count: 0, eta: '-4'}
  input: {family: poisson-log, count: 0, eta: '-4'}
  facts: {}
  values:
    eta: '-4'
    probability: '0.01831563888873418029371802'
    weight: '0.01831563888873418029371802'
    response: '-5'
    response_mean: '-4'
    response_variance: '54.59815003314423907811026'
- id: working/count=0/eta=-0.75
  kind: working
  digits: 25
  note: Catches a binomial weight, and a response formed as log(count).
  tags: [ordinary]
  given: {family: poisson-log, count: 0, eta: '-0.75'}
  input: {family: poisson-log, count: 0, eta: '-0.75'}
  facts: {}
  values:
    eta: '-0.75'
    probability: '0.4723665527410147071380466'
    weight: '0.4723665527410147071380466'
    response: '-1.75'
    response_mean: '-0.75'
    response_variance: '2.11700001661267466854537'
- id: working/count=0/eta=2.5
  kind: working
  digits: 25
  note: Catches a binomial weight, and a response formed as log(count).
  tags: [ordinary]
  given: {family: poisson-log, count: 0, eta: '2.5'}
  input: {family: poisson-log, count: 0, eta: '2.5'}
  facts: {}
  values:
    eta: '2.5'
    probability: '12.18249396070347343807018'
    weight: '12.18249396070347343807018'
    response: '1.5'
    response_mean: '2.5'
    response_variance: '0.08208499862389879516952867'
- id: working/count=7/eta=-4
  kind: working
  digits: 25
  note: Catches a binomial weight, and a response formed as log(count).
  tags: [ordinary]
  given: {family: poisson-log, count: 7, eta: '-4'}
  input: {family: poisson-log, count: 7, eta: '-4'}
  facts: {}
  values:
    eta: '-4'
    probability: '0.01831563888873418029371802'
    weight: '0.01831563888873418029371802'
    response: '377.1870502320096735467718'
    response_mean: '-4'
    response_variance: '54.59815003314423907811026'
- id: working/count=7/eta=-0.75
  kind: working
  digits: 25
  note: Catches a binomial weight, and a response formed as log(count).
  tags: [ordinary]
  given: {family: poisson-log, count: 7, eta: '-0.75'}
  input: {family: poisson-log, count: 7, eta: '-0.75'}
  facts: {}
  values:
    eta: '-0.75'
    probability: '0.4723665527410147071380466'
    weight: '0.4723665527410147071380466'
    response: '13.06900011628872267981759'
    response_mean: '-0.75'
    response_variance: '2.11700001661267466854537'
- id: working/count=7/eta=2.5
  kind: working
  digits: 25
  note: Catches a binomial weight, and a response formed as log(count).
  tags: [ordinary]
  given: {family: poisson-log, count: 7, eta: '2.5'}
  input: {family: poisson-log, count: 7, eta: '2.5'}
  facts: {}
  values:
    eta: '2.5'
    probability: '12.18249396070347343807018'
    weight: '12.18249396070347343807018'
    response: '2.074594990367291566186701'
    response_mean: '2.5'
    response_variance: '0.08208499862389879516952867'
- id: working-closed-form
  kind: working
  digits: 25
  note: Catches a response without its eta, or its -1. At a mean of 1 it is the count less 1.
  tags: [ordinary]
  given: {family: poisson-log, count: 3, eta: '0'}
  input: {family: poisson-log, count: 3, eta: '0'}
  facts: {}
  values:
    eta: '0'
    probability: '1'
    weight: '1'
    response: '2'
    response_mean: '0'
    response_variance: '1'
- id: working-tail/count=0/eta=-40
  kind: working
  digits: 25
  note: Catches a mean that is clamped at machine epsilon.
  tags: [hard]
  given: {family: poisson-log, count: 0, eta: '-40'}
  input: {family: poisson-log, count: 0, eta: '-40'}
  facts: {}
  values:
    eta: '-40'
    probability: '4.248354255291588995329235e-18'
    weight: '4.248354255291588995329235e-18'
    response: '-41'
    response_mean: '-40'
    response_variance: '2.353852668370199854078999e17'
- id: working-tail/count=0/eta=40
  kind: working
  digits: 25
  note: Catches a mean that is clamped at machine epsilon.
  tags: [hard]
  given: {family: poisson-log, count: 0, eta: '40'}
  input: {family: poisson-log, count: 0, eta: '40'}
  facts: {}
  values:
    eta: '40'
    probability: '2.353852668370199854078999e17'
    weight: '2.353852668370199854078999e17'
    response: '39'
    response_mean: '40'
    response_variance: '4.248354255291588995329235e-18'
- id: working-tail/count=1/eta=-40
  kind: working
  digits: 25
  note: Catches a mean that is clamped at machine epsilon.
  tags: [hard]
  given: {family: poisson-log, count: 1, eta: '-40'}
  input: {family: poisson-log, count: 1, eta: '-40'}
  facts: {}
  values:
    eta: '-40'
    probability: '4.248354255291588995329235e-18'
    weight: '4.248354255291588995329235e-18'
    response: '2.353852668370199444078999e17'
    response_mean: '-40'
    response_variance: '2.353852668370199854078999e17'
- id: working-tail/count=1/eta=40
  kind: working
  digits: 25
  note: Catches a mean that is clamped at machine epsilon.
  tags: [hard]
  given: {family: poisson-log, count: 1, eta: '40'}
  input: {family: poisson-log, count: 1, eta: '40'}
  facts: {}
  values:
    eta: '40'
    probability: '2.353852668370199854078999e17'
    weight: '2.353852668370199854078999e17'
    response: '39.00000000000000000424835'
    response_mean: '40'
    response_variance: '4.248354255291588995329235e-18'
- id: traps/method=exact
  kind: fit
  digits: 25
  note: 'Catches a dropped log(count!), an ignored offset, and rows that are taken to be sorted by group.'
  tags: [ordinary]
  given: {family: poisson-log, data: data/traps.csv, formula: 'y ~ wind + offset(log(nights)) + (1 | group)', method: exact}
  input: {family: poisson-log, design: poisson.traps.design.csv, method: exact}
  facts: {status: interior, dropped_rows: 0}
  values:
    beta[(Intercept)]: '0.6908679715649101407462987'
    beta[wind]: '-0.5641115965823289662591208'
    tau: '0.4135377828899298006020247'
    tau2: '0.1710134978775187165453022'
    beta_se[(Intercept)]: '0.1718478642541435747132715'
    beta_se[wind]: '0.122879158818674866775137'
    tau_se: '0.1177010281011134548584704'
    log_likelihood: '-102.0903927476237946437063'
    objective: '-102.0903927476237946437063'
- id: traps/method=laplace
  kind: fit
  digits: 25
  note: 'Catches a dropped log(count!), an ignored offset, and rows that are taken to be sorted by group.'
  tags: [ordinary]
  given: {family: poisson-log, data: data/traps.csv, formula: 'y ~ wind + offset(log(nights)) + (1 | group)', method: laplace}
  input: {family: poisson-log, design: poisson.traps.design.csv, method: laplace}
  facts: {status: interior, dropped_rows: 0}
  values:
    beta[(Intercept)]: '0.6910336482848439896901731'
    beta[wind]: '-0.5640530550597333136251962'
    tau: '0.4122802743167897556407935'
    tau2: '0.1699750245907274106123145'
    beta_se[(Intercept)]: '0.1716202065719771532825836'
    beta_se[wind]: '0.1228464977810406657774844'
    tau_se: '0.11698337794238785613545'
    log_likelihood: '-102.0904504185808559520531'
    objective: '-102.09318930442772763784'
- id: traps/method=laplace-fisher
  kind: fit
  digits: 25
  note: 'Catches a dropped log(count!), an ignored offset, and rows that are taken to be sorted by group.'
  tags: [ordinary]
  given: {family: poisson-log, data: data/traps.csv, formula: 'y ~ wind + offset(log(nights)) + (1 | group)', method: laplace-fisher}
  input: {family: poisson-log, design: poisson.traps.design.csv, method: laplace-fisher}
  facts: {status: interior, dropped_rows: 0}
  values:
    beta[(Intercept)]: '0.6910336482848439896901731'
    beta[wind]: '-0.5640530550597333136251962'
    tau: '0.4122802743167897556407935'
    tau2: '0.1699750245907274106123145'
    beta_se[(Intercept)]: '0.1716202065719771532825836'
    beta_se[wind]: '0.1228464977810406657774844'
    tau_se: '0.11698337794238785613545'
    log_likelihood: '-102.0904504185808559520531'
    objective: '-102.09318930442772763784'
- id: traps/method=agq-9
  kind: fit
  digits: 25
  note: 'Catches a dropped log(count!), an ignored offset, and rows that are taken to be sorted by group.'
  tags: [ordinary]
  given: {family: poisson-log, data: data/traps.csv, formula: 'y ~ wind + offset(log(nights)) + (1 | group)', method: agq-9}
  input: {family: poisson-log, design: poisson.traps.design.csv, method: agq-9}
  facts: {status: interior, dropped_rows: 0}
  values:
    beta[(Intercept)]: '0.690868044802040798337698'
    beta[wind]: '-0.5641115820998347654806772'
    tau: '0.4135374572309170440962836'
    tau2: '0.1710132285330125434403907'
    beta_se[(Intercept)]: '0.1718477981335024565650262'
    beta_se[wind]: '0.1228791500661219832265481'
    tau_se: '0.1177007297081782112654642'
    log_likelihood: '-102.0903927476276223633793'
    objective: '-102.0903945319868435637971'
- id: traps/method=agq-9-fisher
  kind: fit
  digits: 25
  note: 'Catches a dropped log(count!), an ignored offset, and rows that are taken to be sorted by group.'
  tags: [ordinary]
  given: {family: poisson-log, data: data/traps.csv, formula: 'y ~ wind + offset(log(nights)) + (1 | group)', method: agq-9-fisher}
  input: {family: poisson-log, design: poisson.traps.design.csv, method: agq-9-fisher}
  facts: {status: interior, dropped_rows: 0}
  values:
    beta[(Intercept)]: '0.690868044802040798337698'
    beta[wind]: '-0.5641115820998347654806772'
    tau: '0.4135374572309170440962836'
    tau2: '0.1710132285330125434403907'
    beta_se[(Intercept)]: '0.1718477981335024565650262'
    beta_se[wind]: '0.1228791500661219832265481'
    tau_se: '0.1177007297081782112654642'
    log_likelihood: '-102.0903927476276223633793'
    objective: '-102.0903945319868435637971'
- id: traps/method=pql-ml
  kind: fit
  digits: 25
  note: 'Catches a dropped log(count!), an ignored offset, and rows that are taken to be sorted by group.'
  tags: [ordinary]
  given: {family: poisson-log, data: data/traps.csv, formula: 'y ~ wind + offset(log(nights)) + (1 | group)', method: pql-ml}
  input: {family: poisson-log, design: poisson.traps.design.csv, method: pql-ml}
  facts: {status: interior, dropped_rows: 0}
  values:
    beta[(Intercept)]: '0.7199512844349280854596639'
    beta[wind]: '-0.5644347393943719867292169'
    tau: '0.4016165781531551223757668'
    tau2: '0.1612958758474493563269099'
    beta_se[(Intercept)]: '0.1673678457537629404841104'
    beta_se[wind]: '0.1223623440936727808875269'
    log_likelihood: '-102.1162933473931929347804'
- id: traps/method=pql-reml
  kind: fit
  digits: 25
  note: 'Catches a dropped log(count!), an ignored offset, and rows that are taken to be sorted by group.'
  tags: [ordinary]
  given: {family: poisson-log, data: data/traps.csv, formula: 'y ~ wind + offset(log(nights)) + (1 | group)', method: pql-reml}
  input: {family: poisson-log, design: poisson.traps.design.csv, method: pql-reml}
  facts: {status: interior, dropped_rows: 0}
  values:
    beta[(Intercept)]: '0.7155447278421492954034696'
    beta[wind]: '-0.5655755035512498419491286'
    tau: '0.427504525268464469580646'
    tau2: '0.1827601191250151761669752'
    beta_se[(Intercept)]: '0.1719451027386111441738696'
    beta_se[wind]: '0.1230716671468685579649767'
    log_likelihood: '-102.1183633003842532562394'
- id: traps/method=pql-mass
  kind: fit
  digits: 25
  note: 'Catches a dropped log(count!), an ignored offset, and rows that are taken to be sorted by group.'
  tags: [ordinary]
  given: {family: poisson-log, data: data/traps.csv, formula: 'y ~ wind + offset(log(nights)) + (1 | group)', method: pql-mass}
  input: {family: poisson-log, design: poisson.traps.design.csv, method: pql-mass}
  facts: {status: interior, dropped_rows: 0}
  values:
    beta[(Intercept)]: '0.7016917037593344831148317'
    beta[wind]: '-0.5677889404928873346723348'
    tau: '0.4405590243688625538931895'
    tau2: '0.1940922539528440296027215'
    sigma: '0.8535607391688996174358557'
    beta_se[(Intercept)]: '0.1606695303424033354151279'
    beta_se[wind]: '0.1067156875106195044281926'
    log_likelihood: '-102.1212487265877332166217'
- id: traps/method=glm
  kind: fit
  digits: 25
  note: 'Catches a dropped log(count!), an ignored offset, and rows that are taken to be sorted by group.'
  tags: [ordinary]
  given: {family: poisson-log, data: data/traps.csv, formula: 'y ~ wind + offset(log(nights)) + (1 | group)', method: glm}
  input: {family: poisson-log, design: poisson.traps.design.csv, method: glm}
  facts: {status: interior, dropped_rows: 0}
  values:
    beta[(Intercept)]: '0.7767671017981460234241076'
    beta[wind]: '-0.4940859888127094660347254'
    beta_se[(Intercept)]: '0.1178953668494136195354106'
    beta_se[wind]: '0.1047942020990708083016213'
    log_likelihood: '-112.5024061926000695020934'
    objective: '-112.5024061926000695020934'
- id: traps-model
  kind: model
  digits: 25
  note: Catches the same faults at given parameters, and a group's values under another group's label.
  tags: [ordinary]
  given: {family: poisson-log, data: data/traps.csv, formula: 'y ~ wind + offset(log(nights)) + (1 | group)', beta: ['0.375', '-0.625'], tau: '0.625', agq: [9]}
  input: {family: poisson-log, design: poisson.traps.design.csv, beta: ['0.375', '-0.625'], tau: '0.625', tau2: '0.390625'}
  facts: {dropped_rows: 0}
  values:
    log_likelihood: '-104.9323443116756814177393'
    log_likelihood_laplace: '-104.9554457247297936379942'
    log_likelihood_agq[9]: '-104.9323570713677663674591'
    binomial_constant: '-338.5805527666601722657551'
    saturated_log_likelihood: '-71.14631704080714459075844'
    gradient[beta[(Intercept)]]: '10.34256062068258316234661'
    gradient[beta[wind]]: '12.66833487499937886489963'
    gradient[tau]: '-1.889948523860844276765807'
    hessian[beta[(Intercept)],beta[(Intercept)]]: '-31.49893170245452495379442'
    hessian[beta[(Intercept)],beta[wind]]: '-27.7698540462264736971432'
    hessian[beta[(Intercept)],tau]: '-32.19648735630108347660556'
    hessian[beta[wind],beta[wind]]: '-84.33479061659468637589601'
    hessian[beta[wind],tau]: '-29.5308619516506081401153'
    hessian[tau,tau]: '-46.81420955031044329407574'
    mode[heath 12]: '0.3942502545652894998065584'
    mean[heath 12]: '0.3737635708884947593469151'
    variance[heath 12]: '0.04712456773633945077839436'
    laplace_variance[heath 12]: '0.04640216337271762568148756'
    log_likelihood[heath 12]: '-7.237931629113687264625537'
    mode[carr 8]: '0.427023037125009623690865'
    mean[carr 8]: '0.4046783326344936496361407'
    variance[carr 8]: '0.05221136337408766559713004'
    laplace_variance[carr 8]: '0.05136945568656637114167396'
    log_likelihood[carr 8]: '-9.001821916900363680606851'
    mode[Long Mead 4]: '0.2831463480465804554726913'
    mean[Long Mead 4]: '0.2620563141115389264905069'
    variance[Long Mead 4]: '0.04875646406188433813366864'
    laplace_variance[Long Mead 4]: '0.04799582547898854158918568'
    log_likelihood[Long Mead 4]: '-8.110498849693859433445073'
    mode[carr 11]: '1.125784325288157612333567'
    mean[carr 11]: '1.11520999691492810601423'
    variance[carr 11]: '0.0225921571524625076319918'
    laplace_variance[carr 11]: '0.02238238453401320934767124'
    log_likelihood[carr 11]: '-11.71757781287195448597087'
    mode[Long Mead 16]: '-0.1424696253235168207860943'
    mean[Long Mead 16]: '-0.1847556276146590989201558'
    variance[Long Mead 16]: '0.1279912307026557583041239'
    laplace_variance[Long Mead 16]: '0.1261873879753154880280633'
    log_likelihood[Long Mead 16]: '-5.769158651079434660101875'
    mode[carr 5]: '0.4768852832005308126230752'
    mean[carr 5]: '0.4544161773385124787812005'
    variance[carr 5]: '0.05255860004909574506261629'
    laplace_variance[carr 5]: '0.051708517478819145955402'
    log_likelihood[carr 5]: '-9.80161751329738173049619'
    mode[heath 3]: '0.2414825711229086871789054'
    mean[heath 3]: '0.208665722115961472873395'
    variance[heath 3]: '0.08528017841115422250729832'
    laplace_variance[heath 3]: '0.08373943737941759332100764'
    log_likelihood[heath 3]: '-6.749350935295922201312158'
    mode[Long Mead 1]: '0.005164257300315151066512483'
    mean[Long Mead 1]: '-0.02315444591501845748868687'
    variance[Long Mead 1]: '0.06999094607383154244763044'
    laplace_variance[Long Mead 1]: '0.06874373808373624396862641'
    log_likelihood[Long Mead 1]: '-6.883917271139168615065339'
    mode[Long Mead 13]: '0.30463120025232898618809'
    mean[Long Mead 13]: '0.2714947401830935859892911'
    variance[Long Mead 13]: '0.08644850490324531200766671'
    laplace_variance[Long Mead 13]: '0.084888604858233771037879'
    log_likelihood[Long Mead 13]: '-2.99016865449550525900196'
    mode[heath 9]: '0.9209007521086745673423357'
    mean[heath 9]: '0.9116037402401606591441718'
    variance[heath 9]: '0.01969391033993941515592241'
    laplace_variance[heath 9]: '0.01953029863238702204812425'
    log_likelihood[heath 9]: '-12.68928860446744668458972'
    mode[heath 15]: '0.5270095171713442497786368'
    mean[heath 15]: '0.5062404965993929201428259'
    variance[heath 15]: '0.04788589243666608374069942'
    laplace_variance[heath 15]: '0.04714566998894688603730393'
    log_likelihood[heath 15]: '-7.398127739123777307877071'
    mode[Long Mead 7]: '-0.2117339002716167606012999'
    mean[Long Mead 7]: '-0.2509424467244682579210109'
    variance[Long Mead 7]: '0.1116865376149391486928276'
    laplace_variance[Long Mead 7]: '0.1098654953746686041932226'
    log_likelihood[Long Mead 7]: '-3.549818196375515586567598'
    mode[heath 6]: '-0.7165716291598696388321229'
    mean[heath 6]: '-0.764369023369284212828738'
    variance[heath 6]: '0.1857542066287380964433701'
    laplace_variance[heath 6]: '0.1853766253203150439655166'
    log_likelihood[heath 6]: '-2.824004195929605249355299'
    mode[carr 14]: '0.7838474751463707764142275'
    mean[carr 14]: '0.7457639346331581547310901'
    variance[carr 14]: '0.1064689481998144526000627'
    laplace_variance[carr 14]: '0.1046753182359983819243376'
    log_likelihood[carr 14]: '-3.73340242809207024223409'
    mode[carr 2]: '-0.1530344614123105912906343'
    mean[carr 2]: '-0.1952484039043727654149924'
    variance[carr 2]: '0.127564568943394495742152'
    laplace_variance[carr 2]: '0.125758192666126153277418'
    log_likelihood[carr 2]: '-4.742602418889067258038109'
    mode[Long Mead 10]: '0.2482581370494177358472144'
    mean[Long Mead 10]: '0.2046396643222021272154603'
    variance[Long Mead 10]: '0.2516363779532756674685286'
    laplace_variance[Long Mead 10]: '0.254812180964976355552632'
    log_likelihood[Long Mead 10]: '-1.733057494910921758451585'
- id: sparse-counts/method=exact
  kind: fit
  digits: 25
  note: Catches a slope that is attenuated. In balanced pairs it is the log of the ratio of the totals, 44 to 24.
  tags: [ordinary]
  given: {family: poisson-log, data: data/sparse_counts.csv, formula: 'y ~ x + (1 | group)', method: exact}
  input: {family: poisson-log, design: poisson.sparse_counts.design.csv, method: exact}
  facts: {status: interior, dropped_rows: 0}
  values:
    beta[(Intercept)]: '-0.8220553046814886990931716'
    beta[x]: '0.6061358035703155432494662'
    tau: '1.081517315944626344504587'
    tau2: '1.169679704688068721466052'
    beta_se[(Intercept)]: '0.3279695782915100059271053'
    beta_se[x]: '0.2537596094612761535399005'
    tau_se: '0.2319254454887281142454286'
    log_likelihood: '-78.45529496625405060697109'
    objective: '-78.45529496625405060697109'
- id: sparse-counts/method=laplace
  kind: fit
  digits: 25
  note: Catches a slope that is attenuated. In balanced pairs it is the log of the ratio of the totals, 44 to 24.
  tags: [ordinary]
  given: {family: poisson-log, data: data/sparse_counts.csv, formula: 'y ~ x + (1 | group)', method: laplace}
  input: {family: poisson-log, design: poisson.sparse_counts.design.csv, method: laplace}
  facts: {status: interior, dropped_rows: 0}
  values:
    beta[(Intercept)]: '-0.8224295584155578582003623'
    beta[x]: '0.6061358035703155432494662'
    tau: '1.066724821294910948154113'
    tau2: '1.137901844366659697848245'
    beta_se[(Intercept)]: '0.3264363097304954842470882'
    beta_se[x]: '0.2537596094612761535399005'
    tau_se: '0.2234619979443782771850326'
    log_likelihood: '-78.45790245453600985544447'
    objective: '-78.40406269937356359727779'
- id: sparse-counts/method=agq-9
  kind: fit
  digits: 25
  note: Catches a slope that is attenuated. In balanced pairs it is the log of the ratio of the totals, 44 to 24.
  tags: [ordinary]
  given: {family: poisson-log, data: data/sparse_counts.csv, formula: 'y ~ x + (1 | group)', method: agq-9}
  input: {family: poisson-log, design: poisson.sparse_counts.design.csv, method: agq-9}
  facts: {status: interior, dropped_rows: 0}
  values:
    beta[(Intercept)]: '-0.8220543161678006459150419'
    beta[x]: '0.6061358035703155432494662'
    tau: '1.081545113317537883142459'
    tau2: '1.169739832141045860511014'
    beta_se[(Intercept)]: '0.3279866140088428241996063'
    beta_se[x]: '0.2537596094612761535399005'
    tau_se: '0.2320382085163043451791438'
    log_likelihood: '-78.45529497536523636379991'
    objective: '-78.45566849546280407056845'
- id: sparse-counts/method=pql-ml
  kind: fit
  digits: 25
  note: Catches a slope that is attenuated. In balanced pairs it is the log of the ratio of the totals, 44 to 24.
  tags: [ordinary]
  given: {family: poisson-log, data: data/sparse_counts.csv, formula: 'y ~ x + (1 | group)', method: pql-ml}
  input: {family: poisson-log, design: poisson.sparse_counts.design.csv, method: pql-ml}
  facts: {status: interior, dropped_rows: 0}
  values:
    beta[(Intercept)]: '-0.5799366164590295262884909'
    beta[x]: '0.6061358035703155432494662'
    tau: '0.9598160326090596744307146'
    tau2: '0.9212468164533955042975545'
    beta_se[(Intercept)]: '0.2830469061708719588439031'
    beta_se[x]: '0.2537596094612761535399005'
    log_likelihood: '-78.89151906207382426560276'
- id: sparse-counts/method=glm
  kind: fit
  digits: 25
  note: Catches a slope that is attenuated. In balanced pairs it is the log of the ratio of the totals, 44 to 24.
  tags: [ordinary]
  given: {family: poisson-log, data: data/sparse_counts.csv, formula: 'y ~ x + (1 | group)', method: glm}
  input: {family: poisson-log, design: poisson.sparse_counts.design.csv, method: glm}
  facts: {status: interior, dropped_rows: 0}
  values:
    beta[(Intercept)]: '-0.2231435513142097557662951'
    beta[x]: '0.6061358035703155432494662'
    beta_se[(Intercept)]: '0.204124145231931508183107'
    beta_se[x]: '0.2537596094612761535399005'
    log_likelihood: '-102.9213341612816727936279'
    objective: '-102.9213341612816727936279'
- id: sparse-counts-model
  kind: model
  digits: 25
  note: Catches Laplace's formula given as exact, where most counts are 0 or 1.
  tags: [ordinary]
  given: {family: poisson-log, data: data/sparse_counts.csv, formula: 'y ~ x + (1 | group)', beta: ['-0.75', '0.5'], tau: '1', agq: [9]}
  input: {family: poisson-log, design: poisson.sparse_counts.design.csv, beta: ['-0.75', '0.5'], tau: '1', tau2: '1'}
  facts: {dropped_rows: 0}
  values:
    log_likelihood: '-78.6247198119097013034529'
    log_likelihood_laplace: '-78.54951223436195516375452'
    log_likelihood_agq[9]: '-78.62509414695992335184799'
    binomial_constant: '-46.41754802900929330449637'
    saturated_log_likelihood: '-38.53202359913991014946635'
- id: large-counts/method=exact
  kind: fit
  digits: 25
  note: Catches a search that starts from 0, and an objective that is lost in the rounding of its terms.
  tags: [hard]
  given: {family: poisson-log, data: data/large_counts.csv, formula: 'y ~ x + (1 | group)', method: exact}
  input: {family: poisson-log, design: poisson.large_counts.design.csv, method: exact}
  facts: {status: interior, dropped_rows: 0}
  values:
    beta[(Intercept)]: '10.37178840340977955564009'
    beta[x]: '0.5011275733845855070787741'
    tau: '0.4036493174479207933761541'
    tau2: '0.1629327714761723338333985'
    beta_se[(Intercept)]: '0.1276572352171246086152306'
    beta_se[x]: '0.00215812531761818977780363'
    tau_se: '0.09026797697502855280819841'
    log_likelihood: '-181.145275007790142621638'
    objective: '-181.145275007790142621638'
- id: large-counts/method=laplace
  kind: fit
  digits: 25
  note: Catches a search that starts from 0, and an objective that is lost in the rounding of its terms.
  tags: [hard]
  given: {family: poisson-log, data: data/large_counts.csv, formula: 'y ~ x + (1 | group)', method: laplace}
  input: {family: poisson-log, design: poisson.large_counts.design.csv, method: laplace}
  facts: {status: interior, dropped_rows: 0}
  values:
    beta[(Intercept)]: '10.37178840342625693706524'
    beta[x]: '0.5011275733845855070787741'
    tau: '0.4036493172499332582918187'
    tau2: '0.162932771316337267072621'
    beta_se[(Intercept)]: '0.1276572351545211597440667'
    beta_se[x]: '0.00215812531761818977780363'
    tau_se: '0.09026797693073885576203286'
    log_likelihood: '-181.1452750077901426240516'
    objective: '-181.1452857233628781182011'
- id: large-counts/method=pql-ml
  kind: fit
  digits: 25
  note: Catches a search that starts from 0, and an objective that is lost in the rounding of its terms.
  tags: [hard]
  given: {family: poisson-log, data: data/large_counts.csv, formula: 'y ~ x + (1 | group)', method: pql-ml}
  input: {family: poisson-log, design: poisson.large_counts.design.csv, method: pql-ml}
  facts: {status: interior, dropped_rows: 0}
  values:
    beta[(Intercept)]: '10.37179483498332782675291'
    beta[x]: '0.5011275733845855070787741'
    tau: '0.4036465432812665721645486'
    tau2: '0.162930531902915408110471'
    beta_se[(Intercept)]: '0.1276563578450892508797372'
    beta_se[x]: '0.00215812531761818977780363'
    log_likelihood: '-181.1452750095316288526799'
- id: large-counts-model
  kind: model
  digits: 25
  note: Catches a likelihood that is not kept on the log scale.
  tags: [hard]
  given: {family: poisson-log, data: data/large_counts.csv, formula: 'y ~ x + (1 | group)', beta: ['10', '0.5'], tau: '0.75', agq: [9]}
  input: {family: poisson-log, design: poisson.large_counts.design.csv, beta: ['10', '0.5'], tau: '0.75', tau2: '0.5625'}
  facts: {dropped_rows: 0}
  values:
    log_likelihood: '-185.1583120999971769337698'
    log_likelihood_laplace: '-185.1583228191633839781631'
    log_likelihood_agq[9]: '-185.1583120999971773208646'
    binomial_constant: '-8984666.590726887407056916'
    saturated_log_likelihood: '-124.6018592796747404755826'
- id: boundary/method=exact
  kind: fit
  digits: 25
  note: Catches a fitter that cannot reach tau = 0. The groups differ less than chance would have them.
  tags: [hard]
  given: {family: poisson-log, data: data/boundary.csv, formula: 'y ~ x + (1 | group)', method: exact}
  input: {family: poisson-log, design: poisson.boundary.design.csv, method: exact}
  facts: {status: boundary, dropped_rows: 0}
  values:
    beta[(Intercept)]: '1.15267950993838545919655'
    beta[x]: '0.6390799592896695416159273'
    tau: '0'
    tau2: '0'
    beta_se[(Intercept)]: '0.2294157338705617659072096'
    beta_se[x]: '0.2835654364078002346239905'
    log_likelihood: '-20.80409029961582037611173'
    objective: '-20.80409029961582037611173'
- id: boundary/method=laplace
  kind: fit
  digits: 25
  note: Catches a fitter that cannot reach tau = 0. The groups differ less than chance would have them.
  tags: [hard]
  given: {family: poisson-log, data: data/boundary.csv, formula: 'y ~ x + (1 | group)', method: laplace}
  input: {family: poisson-log, design: poisson.boundary.design.csv, method: laplace}
  facts: {status: boundary, dropped_rows: 0}
  values:
    beta[(Intercept)]: '1.15267950993838545919655'
    beta[x]: '0.6390799592896695416159273'
    tau: '0'
    tau2: '0'
    beta_se[(Intercept)]: '0.2294157338705617659072096'
    beta_se[x]: '0.2835654364078002346239905'
    log_likelihood: '-20.80409029961582037611173'
    objective: '-20.80409029961582037611173'
- id: boundary/method=pql-ml
  kind: fit
  digits: 25
  note: Catches a fitter that cannot reach tau = 0. The groups differ less than chance would have them.
  tags: [hard]
  given: {family: poisson-log, data: data/boundary.csv, formula: 'y ~ x + (1 | group)', method: pql-ml}
  input: {family: poisson-log, design: poisson.boundary.design.csv, method: pql-ml}
  facts: {status: boundary, dropped_rows: 0}
  values:
    beta[(Intercept)]: '1.15267950993838545919655'
    beta[x]: '0.6390799592896695416159273'
    tau: '0'
    tau2: '0'
    beta_se[(Intercept)]: '0.2294157338705617659072096'
    beta_se[x]: '0.2835654364078002346239905'
    log_likelihood: '-20.80409029961582037611173'
