format: 1
suite: pql
title: PQL's working response, and why slopes shrink while intercepts move either way
cases:
- id: working-success
  kind: working
  digits: 40
  note: A success at a probability near 0.2 has a working response far above eta.
  tags: [ordinary]
  given: {successes: 1, trials: 1, eta: '-1.3863'}
  input: {family: binomial-logit, successes: 1, trials: 1, eta: '-1.3863'}
  facts: {}
  values:
    eta: '-1.3863'
    probability: '0.1999990977807087533288807546363088914852'
    weight: '0.1599994586676112523478308072160930312812'
    response: '3.613722555584031581971124227864210283275'
    response_mean: '-1.3863'
    response_variance: '6.250021145867978850319943663455859933745'
- id: working-success/reflected
  kind: working
  digits: 40
  note: A success at a probability near 0.2 has a working response far above eta.
  tags: [ordinary]
  given: {successes: 0, trials: 1, eta: '1.3863'}
  input: {family: binomial-logit, successes: 0, trials: 1, eta: '1.3863'}
  facts: {}
  values:
    eta: '1.3863'
    probability: '0.8000009022192912466711192453636911085148'
    weight: '0.1599994586676112523478308072160930312812'
    response: '-3.613722555584031581971124227864210283275'
    response_mean: '1.3863'
    response_variance: '6.250021145867978850319943663455859933745'
- id: working-failure
  kind: working
  digits: 40
  note: A failure has the same weight, and the two responses average to eta.
  tags: [ordinary]
  given: {successes: 0, trials: 1, eta: '-1.3863'}
  input: {family: binomial-logit, successes: 0, trials: 1, eta: '-1.3863'}
  facts: {}
  values:
    eta: '-1.3863'
    probability: '0.1999990977807087533288807546363088914852'
    weight: '0.1599994586676112523478308072160930312812'
    response: '-2.63629859028394726834881943559164965047'
    response_mean: '-1.3863'
    response_variance: '6.250021145867978850319943663455859933745'
- id: working-exact-probability/successes=0
  kind: working
  digits: 40
  note: At a probability of exactly 0.2 the weight and the response's variance are rational.
  tags: [ordinary]
  given: {successes: 0, trials: 1, probability: '0.2'}
  input: {family: binomial-logit, successes: 0, trials: 1, eta: '-1.386294361119890618834464242916353136151'}
  facts: {}
  values:
    eta: '-1.386294361119890618834464242916353136151'
    probability: '0.2'
    weight: '0.16'
    response: '-2.636294361119890618834464242916353136151'
    response_mean: '-1.386294361119890618834464242916353136151'
    response_variance: '6.25'
- id: working-exact-probability/successes=1
  kind: working
  digits: 40
  note: At a probability of exactly 0.2 the weight and the response's variance are rational.
  tags: [ordinary]
  given: {successes: 1, trials: 1, probability: '0.2'}
  input: {family: binomial-logit, successes: 1, trials: 1, eta: '-1.386294361119890618834464242916353136151'}
  facts: {}
  values:
    eta: '-1.386294361119890618834464242916353136151'
    probability: '0.2'
    weight: '0.16'
    response: '3.613705638880109381165535757083646863849'
    response_mean: '-1.386294361119890618834464242916353136151'
    response_variance: '6.25'
- id: attenuation
  kind: marginal
  digits: 40
  note: Averaging over the random intercept flattens the slope.
  tags: [ordinary]
  given: {probability: '0.2', tau2: '0.2', beta1: '1'}
  input: {family: binomial-logit, eta: '-1.386294361119890618834464242916353136151', tau: '0.4472135954999579392818347337462552470881', tau2: '0.2', beta1: '1'}
  facts: {}
  values:
    marginal_probability: '0.2091704482402058784160758810655167666136'
    marginal_logit: '-1.32993299863619476451505380392737218046'
    shift: '0.05636136248369585431941043898898095569056'
    slope_factor: '0.9680661895314481442353611599991562137951'
    slope: '0.9680661895314481442353611599991562137951'
    conditional_probability: '0.2'
    probability_variance: '0.005282432547056325382804219199822893802441'
    taylor_probability: '0.2096'
    taylor_shift: '0.06'
    taylor_logit: '-1.326294361119890618834464242916353136151'
    taylor_slope_factor: '0.968'
    taylor_slope: '0.968'
    taylor_probability_error: '0.0004295517597941215839241189344832333864453'
    taylor_shift_error: '0.00363863751630414568058956101101904430944'
    taylor_logit_error: '0.00363863751630414568058956101101904430944'
    taylor_slope_factor_error: '-0.00006618953144814423536115999915621379512299'
    taylor_slope_error: '-0.00006618953144814423536115999915621379512299'
- id: shift-up
  kind: marginal
  digits: 40
  note: Below a probability of one half the intercept moves up.
  tags: [ordinary]
  given: {probability: '0.2', tau2: '0.36', beta1: '1'}
  input: {family: binomial-logit, eta: '-1.386294361119890618834464242916353136151', tau: '0.6', tau2: '0.36', beta1: '1'}
  facts: {}
  values:
    marginal_probability: '0.2159255427947462667342164914096064789758'
    marginal_logit: '-1.289570347791342612304899923423701028905'
    shift: '0.09672401332854800652956431949265210724556'
    slope_factor: '0.9432131868447677219657351867223493175256'
    slope: '0.9432131868447677219657351867223493175256'
    conditional_probability: '0.2'
    probability_variance: '0.009614104161695844616469465022589828011894'
    taylor_probability: '0.21728'
    taylor_shift: '0.108'
    taylor_logit: '-1.278294361119890618834464242916353136151'
    taylor_slope_factor: '0.9424'
    taylor_slope: '0.9424'
    taylor_probability_error: '0.001354457205253733265783508590393521024193'
    taylor_shift_error: '0.01127598667145199347043568050734789275444'
    taylor_logit_error: '0.01127598667145199347043568050734789275444'
    taylor_slope_factor_error: '-0.0008131868447677219657351867223493175255835'
    taylor_slope_error: '-0.0008131868447677219657351867223493175255835'
- id: shift-up/reflected
  kind: marginal
  digits: 40
  note: Below a probability of one half the intercept moves up.
  tags: [ordinary]
  given: {probability: '0.8', tau2: '0.36', beta1: '1'}
  input: {family: binomial-logit, eta: '1.386294361119890618834464242916353136151', tau: '0.6', tau2: '0.36', beta1: '1'}
  facts: {}
  values:
    marginal_probability: '0.7840744572052537332657835085903935210242'
    marginal_logit: '1.289570347791342612304899923423701028905'
    shift: '-0.09672401332854800652956431949265210724556'
    slope_factor: '0.9432131868447677219657351867223493175256'
    slope: '0.9432131868447677219657351867223493175256'
    conditional_probability: '0.8'
    probability_variance: '0.009614104161695844616469465022589828011894'
    taylor_probability: '0.78272'
    taylor_shift: '-0.108'
    taylor_logit: '1.278294361119890618834464242916353136151'
    taylor_slope_factor: '0.9424'
    taylor_slope: '0.9424'
    taylor_probability_error: '-0.001354457205253733265783508590393521024193'
    taylor_shift_error: '-0.01127598667145199347043568050734789275444'
    taylor_logit_error: '-0.01127598667145199347043568050734789275444'
    taylor_slope_factor_error: '-0.0008131868447677219657351867223493175255835'
    taylor_slope_error: '-0.0008131868447677219657351867223493175255835'
- id: shift-down
  kind: marginal
  digits: 40
  note: Above one half it moves down.
  tags: [ordinary]
  given: {probability: '0.8', tau2: '0.36', beta1: '1'}
  input: {family: binomial-logit, eta: '1.386294361119890618834464242916353136151', tau: '0.6', tau2: '0.36', beta1: '1'}
  facts: {}
  values:
    marginal_probability: '0.7840744572052537332657835085903935210242'
    marginal_logit: '1.289570347791342612304899923423701028905'
    shift: '-0.09672401332854800652956431949265210724556'
    slope_factor: '0.9432131868447677219657351867223493175256'
    slope: '0.9432131868447677219657351867223493175256'
    conditional_probability: '0.8'
    probability_variance: '0.009614104161695844616469465022589828011894'
    taylor_probability: '0.78272'
    taylor_shift: '-0.108'
    taylor_logit: '1.278294361119890618834464242916353136151'
    taylor_slope_factor: '0.9424'
    taylor_slope: '0.9424'
    taylor_probability_error: '-0.001354457205253733265783508590393521024193'
    taylor_shift_error: '-0.01127598667145199347043568050734789275444'
    taylor_logit_error: '-0.01127598667145199347043568050734789275444'
    taylor_slope_factor_error: '-0.0008131868447677219657351867223493175255835'
    taylor_slope_error: '-0.0008131868447677219657351867223493175255835'
- id: no-shift
  kind: marginal
  digits: 40
  note: At one half it stays, though the slope still shrinks.
  tags: [ordinary]
  given: {probability: '0.5', tau2: '0.1', beta1: '1'}
  input: {family: binomial-logit, eta: '0', tau: '0.316227766016837933199889354443271853372', tau2: '0.1', beta1: '1'}
  facts: {}
  values:
    marginal_probability: '0.5'
    marginal_logit: '0'
    shift: '0'
    slope_factor: '0.9761687346186944128996690209863454171472'
    slope: '0.9761687346186944128996690209863454171472'
    conditional_probability: '0.5'
    probability_variance: '0.005957816345326396775082744753413645713206'
    taylor_probability: '0.5'
    taylor_shift: '0'
    taylor_logit: '0'
    taylor_slope_factor: '0.975'
    taylor_slope: '0.975'
    taylor_probability_error: '0'
    taylor_shift_error: '0'
    taylor_logit_error: '0'
    taylor_slope_factor_error: '-0.001168734618694412899669020986345417147178'
    taylor_slope_error: '-0.001168734618694412899669020986345417147178'
- id: low-risk
  kind: marginal
  digits: 40
  note: The lower the baseline, the larger the shift.
  tags: [ordinary]
  given: {probability: '0.1', tau2: '0.4', beta1: '1'}
  input: {family: binomial-logit, eta: '-2.197224577336219382790490473845051409295', tau: '0.6324555320336758663997787088865437067439', tau2: '0.4', beta1: '1'}
  facts: {}
  values:
    marginal_probability: '0.1141649122594848065807585311599424771096'
    marginal_logit: '-2.048886800216246199495402608890659314122'
    shift: '0.1483377771199731832950878649543920951732'
    slope_factor: '0.9589247149173650469434903639460862789254'
    slope: '0.9589247149173650469434903639460862789254'
    conditional_probability: '0.1'
    probability_variance: '0.004153996364952370255624533616709912301281'
    taylor_probability: '0.1144'
    taylor_shift: '0.16'
    taylor_logit: '-2.037224577336219382790490473845051409295'
    taylor_slope_factor: '0.964'
    taylor_slope: '0.964'
    taylor_probability_error: '0.0002350877405151934192414688400575228904212'
    taylor_shift_error: '0.01166222288002681670491213504560790482676'
    taylor_logit_error: '0.01166222288002681670491213504560790482676'
    taylor_slope_factor_error: '0.005075285082634953056509636053913721074574'
    taylor_slope_error: '0.005075285082634953056509636053913721074574'
- id: working/successes=0/eta=-4
  kind: working
  digits: 40
  tags: [ordinary]
  given: {successes: 0, trials: 1, eta: '-4'}
  input: {family: binomial-logit, successes: 0, trials: 1, eta: '-4'}
  facts: {}
  values:
    eta: '-4'
    probability: '0.01798620996209155802679313794953842487249'
    weight: '0.01766270621329111642156191396526369807803'
    response: '-5.018315638888734180293718021273241242212'
    response_mean: '-4'
    response_variance: '56.616465672032973258403979224134119645'
- id: working/successes=0/eta=-3
  kind: working
  digits: 40
  tags: [ordinary]
  given: {successes: 0, trials: 1, eta: '-3'}
  input: {family: binomial-logit, successes: 0, trials: 1, eta: '-3'}
  facts: {}
  values:
    eta: '-3'
    probability: '0.04742587317756678087884815177175220138618'
    weight: '0.04517665973091213264936002843565163799486'
    response: '-4.049787068367863942979342415650061776632'
    response_mean: '-3'
    response_variance: '22.13532399155553168390787207023177967362'
- id: working/successes=0/eta=-2
  kind: working
  digits: 40
  tags: [ordinary]
  given: {successes: 0, trials: 1, eta: '-2'}
  input: {family: binomial-logit, successes: 0, trials: 1, eta: '-2'}
  facts: {}
  values:
    eta: '-2'
    probability: '0.1192029220221175559402708586976032047936'
    weight: '0.1049935854035065173486241847604253612293'
    response: '-3.135335283236612691893999494972484403408'
    response_mean: '-2'
    response_variance: '9.524391382167262919124426955547492216588'
- id: working/successes=0/eta=-1
  kind: working
  digits: 40
  tags: [ordinary]
  given: {successes: 0, trials: 1, eta: '-1'}
  input: {family: binomial-logit, successes: 0, trials: 1, eta: '-1'}
  facts: {}
  values:
    eta: '-1'
    probability: '0.2689414213699951207488407581781637256349'
    weight: '0.1966119332414818525374247335859090256223'
    response: '-2.367879441171442321595523770161460867446'
    response_mean: '-1'
    response_variance: '5.086161269630487556955811241514123365203'
- id: working/successes=0/eta=0
  kind: working
  digits: 40
  tags: [ordinary]
  given: {successes: 0, trials: 1, eta: '0'}
  input: {family: binomial-logit, successes: 0, trials: 1, eta: '0'}
  facts: {}
  values:
    eta: '0'
    probability: '0.5'
    weight: '0.25'
    response: '-2'
    response_mean: '0'
    response_variance: '4'
- id: working/successes=0/eta=1
  kind: working
  digits: 40
  tags: [ordinary]
  given: {successes: 0, trials: 1, eta: '1'}
  input: {family: binomial-logit, successes: 0, trials: 1, eta: '1'}
  facts: {}
  values:
    eta: '1'
    probability: '0.7310585786300048792511592418218362743651'
    weight: '0.1966119332414818525374247335859090256223'
    response: '-2.718281828459045235360287471352662497757'
    response_mean: '1'
    response_variance: '5.086161269630487556955811241514123365203'
- id: working/successes=0/eta=2
  kind: working
  digits: 40
  tags: [ordinary]
  given: {successes: 0, trials: 1, eta: '2'}
  input: {family: binomial-logit, successes: 0, trials: 1, eta: '2'}
  facts: {}
  values:
    eta: '2'
    probability: '0.8807970779778824440597291413023967952064'
    weight: '0.1049935854035065173486241847604253612293'
    response: '-6.38905609893065022723042746057500781318'
    response_mean: '2'
    response_variance: '9.524391382167262919124426955547492216588'
- id: working/successes=0/eta=3
  kind: working
  digits: 40
  tags: [ordinary]
  given: {successes: 0, trials: 1, eta: '3'}
  input: {family: binomial-logit, successes: 0, trials: 1, eta: '3'}
  facts: {}
  values:
    eta: '3'
    probability: '0.9525741268224332191211518482282477986138'
    weight: '0.04517665973091213264936002843565163799486'
    response: '-18.08553692318766774092852965458171789699'
    response_mean: '3'
    response_variance: '22.13532399155553168390787207023177967362'
- id: working/successes=0/eta=4
  kind: working
  digits: 40
  tags: [ordinary]
  given: {successes: 0, trials: 1, eta: '4'}
  input: {family: binomial-logit, successes: 0, trials: 1, eta: '4'}
  facts: {}
  values:
    eta: '4'
    probability: '0.9820137900379084419732068620504615751275'
    weight: '0.01766270621329111642156191396526369807803'
    response: '-51.59815003314423907811026120286087840279'
    response_mean: '4'
    response_variance: '56.616465672032973258403979224134119645'
- id: working/successes=1/eta=-4
  kind: working
  digits: 40
  tags: [ordinary]
  given: {successes: 1, trials: 1, eta: '-4'}
  input: {family: binomial-logit, successes: 1, trials: 1, eta: '-4'}
  facts: {}
  values:
    eta: '-4'
    probability: '0.01798620996209155802679313794953842487249'
    weight: '0.01766270621329111642156191396526369807803'
    response: '51.59815003314423907811026120286087840279'
    response_mean: '-4'
    response_variance: '56.616465672032973258403979224134119645'
- id: working/successes=1/eta=-3
  kind: working
  digits: 40
  tags: [ordinary]
  given: {successes: 1, trials: 1, eta: '-3'}
  input: {family: binomial-logit, successes: 1, trials: 1, eta: '-3'}
  facts: {}
  values:
    eta: '-3'
    probability: '0.04742587317756678087884815177175220138618'
    weight: '0.04517665973091213264936002843565163799486'
    response: '18.08553692318766774092852965458171789699'
    response_mean: '-3'
    response_variance: '22.13532399155553168390787207023177967362'
- id: working/successes=1/eta=-2
  kind: working
  digits: 40
  tags: [ordinary]
  given: {successes: 1, trials: 1, eta: '-2'}
  input: {family: binomial-logit, successes: 1, trials: 1, eta: '-2'}
  facts: {}
  values:
    eta: '-2'
    probability: '0.1192029220221175559402708586976032047936'
    weight: '0.1049935854035065173486241847604253612293'
    response: '6.38905609893065022723042746057500781318'
    response_mean: '-2'
    response_variance: '9.524391382167262919124426955547492216588'
- id: working/successes=1/eta=-1
  kind: working
  digits: 40
  tags: [ordinary]
  given: {successes: 1, trials: 1, eta: '-1'}
  input: {family: binomial-logit, successes: 1, trials: 1, eta: '-1'}
  facts: {}
  values:
    eta: '-1'
    probability: '0.2689414213699951207488407581781637256349'
    weight: '0.1966119332414818525374247335859090256223'
    response: '2.718281828459045235360287471352662497757'
    response_mean: '-1'
    response_variance: '5.086161269630487556955811241514123365203'
- id: working/successes=1/eta=0
  kind: working
  digits: 40
  tags: [ordinary]
  given: {successes: 1, trials: 1, eta: '0'}
  input: {family: binomial-logit, successes: 1, trials: 1, eta: '0'}
  facts: {}
  values:
    eta: '0'
    probability: '0.5'
    weight: '0.25'
    response: '2'
    response_mean: '0'
    response_variance: '4'
- id: working/successes=1/eta=1
  kind: working
  digits: 40
  tags: [ordinary]
  given: {successes: 1, trials: 1, eta: '1'}
  input: {family: binomial-logit, successes: 1, trials: 1, eta: '1'}
  facts: {}
  values:
    eta: '1'
    probability: '0.7310585786300048792511592418218362743651'
    weight: '0.1966119332414818525374247335859090256223'
    response: '2.367879441171442321595523770161460867446'
    response_mean: '1'
    response_variance: '5.086161269630487556955811241514123365203'
- id: working/successes=1/eta=2
  kind: working
  digits: 40
  tags: [ordinary]
  given: {successes: 1, trials: 1, eta: '2'}
  input: {family: binomial-logit, successes: 1, trials: 1, eta: '2'}
  facts: {}
  values:
    eta: '2'
    probability: '0.8807970779778824440597291413023967952064'
    weight: '0.1049935854035065173486241847604253612293'
    response: '3.135335283236612691893999494972484403408'
    response_mean: '2'
    response_variance: '9.524391382167262919124426955547492216588'
- id: working/successes=1/eta=3
  kind: working
  digits: 40
  tags: [ordinary]
  given: {successes: 1, trials: 1, eta: '3'}
  input: {family: binomial-logit, successes: 1, trials: 1, eta: '3'}
  facts: {}
  values:
    eta: '3'
    probability: '0.9525741268224332191211518482282477986138'
    weight: '0.04517665973091213264936002843565163799486'
    response: '4.049787068367863942979342415650061776632'
    response_mean: '3'
    response_variance: '22.13532399155553168390787207023177967362'
- id: working/successes=1/eta=4
  kind: working
  digits: 40
  tags: [ordinary]
  given: {successes: 1, trials: 1, eta: '4'}
  input: {family: binomial-logit, successes: 1, trials: 1, eta: '4'}
  facts: {}
  values:
    eta: '4'
    probability: '0.9820137900379084419732068620504615751275'
    weight: '0.01766270621329111642156191396526369807803'
    response: '5.018315638888734180293718021273241242212'
    response_mean: '4'
    response_variance: '56.616465672032973258403979224134119645'
- id: working-binomial/successes=0/eta=-2.5
  kind: working
  digits: 40
  tags: [ordinary]
  given: {successes: 0, trials: 20, eta: '-2.5'}
  input: {family: binomial-logit, successes: 0, trials: 20, eta: '-2.5'}
  facts: {}
  values:
    eta: '-2.5'
    probability: '0.07585818002124355119330617664624777313071'
    weight: '1.402074330902163138646656373853188661029'
    response: '-3.582084998623898795169528674467159807838'
    response_mean: '-2.5'
    response_variance: '0.713228947966368611661985231281756299551'
- id: working-binomial/successes=0/eta=0
  kind: working
  digits: 40
  tags: [ordinary]
  given: {successes: 0, trials: 20, eta: '0'}
  input: {family: binomial-logit, successes: 0, trials: 20, eta: '0'}
  facts: {}
  values:
    eta: '0'
    probability: '0.5'
    weight: '5'
    response: '-2'
    response_mean: '0'
    response_variance: '0.2'
- id: working-binomial/successes=0/eta=0.75
  kind: working
  digits: 40
  tags: [ordinary]
  given: {successes: 0, trials: 20, eta: '0.75'}
  input: {family: binomial-logit, successes: 0, trials: 20, eta: '0.75'}
  facts: {}
  values:
    eta: '0.75'
    probability: '0.6791786991753929731596801157765790212342'
    weight: '4.357899875236280589605010003283482462271'
    response: '-2.367000016612674668545369819837095610134'
    response_mean: '0.75'
    response_variance: '0.2294683284676844687841708185390181761552'
- id: working-binomial/successes=7/eta=-2.5
  kind: working
  digits: 40
  tags: [ordinary]
  given: {successes: 7, trials: 20, eta: '-2.5'}
  input: {family: binomial-logit, successes: 7, trials: 20, eta: '-2.5'}
  facts: {}
  values:
    eta: '-2.5'
    probability: '0.07585818002124355119330617664624777313071'
    weight: '1.402074330902163138646656373853188661029'
    response: '1.410517637140681486464367944505134289019'
    response_mean: '-2.5'
    response_variance: '0.713228947966368611661985231281756299551'
- id: working-binomial/successes=7/eta=0
  kind: working
  digits: 40
  tags: [ordinary]
  given: {successes: 7, trials: 20, eta: '0'}
  input: {family: binomial-logit, successes: 7, trials: 20, eta: '0'}
  facts: {}
  values:
    eta: '0'
    probability: '0.5'
    weight: '5'
    response: '-0.6'
    response_mean: '0'
    response_variance: '0.2'
- id: working-binomial/successes=7/eta=0.75
  kind: working
  digits: 40
  tags: [ordinary]
  given: {successes: 7, trials: 20, eta: '0.75'}
  input: {family: binomial-logit, successes: 7, trials: 20, eta: '0.75'}
  facts: {}
  values:
    eta: '0.75'
    probability: '0.6791786991753929731596801157765790212342'
    weight: '4.357899875236280589605010003283482462271'
    response: '-0.7607217173388833870561740900639683770478'
    response_mean: '0.75'
    response_variance: '0.2294683284676844687841708185390181761552'
- id: working-binomial/successes=20/eta=-2.5
  kind: working
  digits: 40
  tags: [ordinary]
  given: {successes: 20, trials: 20, eta: '-2.5'}
  input: {family: binomial-logit, successes: 20, trials: 20, eta: '-2.5'}
  facts: {}
  values:
    eta: '-2.5'
    probability: '0.07585818002124355119330617664624777313071'
    weight: '1.402074330902163138646656373853188661029'
    response: '10.68249396070347343807017595116796618318'
    response_mean: '-2.5'
    response_variance: '0.713228947966368611661985231281756299551'
- id: working-binomial/successes=20/eta=0
  kind: working
  digits: 40
  tags: [ordinary]
  given: {successes: 20, trials: 20, eta: '0'}
  input: {family: binomial-logit, successes: 20, trials: 20, eta: '0'}
  facts: {}
  values:
    eta: '0'
    probability: '0.5'
    weight: '5'
    response: '2'
    response_mean: '0'
    response_variance: '0.2'
- id: working-binomial/successes=20/eta=0.75
  kind: working
  digits: 40
  tags: [ordinary]
  given: {successes: 20, trials: 20, eta: '0.75'}
  input: {family: binomial-logit, successes: 20, trials: 20, eta: '0.75'}
  facts: {}
  values:
    eta: '0.75'
    probability: '0.6791786991753929731596801157765790212342'
    weight: '4.357899875236280589605010003283482462271'
    response: '2.22236655274101470713804655094326791297'
    response_mean: '0.75'
    response_variance: '0.2294683284676844687841708185390181761552'
- id: working-tail/successes=0/eta=10
  kind: working
  digits: 40
  note: A tiny weight makes a huge response, and 1 - p must not be formed by subtraction.
  tags: [hard]
  given: {successes: 0, trials: 1, eta: '10'}
  input: {family: binomial-logit, successes: 0, trials: 1, eta: '10'}
  facts: {}
  values:
    eta: '10'
    probability: '0.9999546021312975656054952237672365105449'
    weight: '0.0000453958077359516710324420431713370951441'
    response: '-22017.46579480671651695790064528424436635'
    response_mean: '10'
    response_variance: '22028.4658402066462794427521808757599269'
- id: working-tail/successes=0/eta=10/reflected
  kind: working
  digits: 40
  note: A tiny weight makes a huge response, and 1 - p must not be formed by subtraction.
  tags: [hard]
  given: {successes: 1, trials: 1, eta: '-10'}
  input: {family: binomial-logit, successes: 1, trials: 1, eta: '-10'}
  facts: {}
  values:
    eta: '-10'
    probability: '0.00004539786870243439450477623276348945509369'
    weight: '0.0000453958077359516710324420431713370951441'
    response: '22017.46579480671651695790064528424436635'
    response_mean: '-10'
    response_variance: '22028.4658402066462794427521808757599269'
- id: working-tail/successes=0/eta=20
  kind: working
  digits: 40
  note: A tiny weight makes a huge response, and 1 - p must not be formed by subtraction.
  tags: [hard]
  given: {successes: 0, trials: 1, eta: '20'}
  input: {family: binomial-logit, successes: 0, trials: 1, eta: '20'}
  facts: {}
  values:
    eta: '20'
    probability: '0.9999999979388463818097964185691378705254'
    weight: '2.061153613941849343652294605392857098312e-9'
    response: '-485165176.4097902779691068305415405586846'
    response_mean: '20'
    response_variance: '485165197.4097902800302604529800983866506'
- id: working-tail/successes=0/eta=20/reflected
  kind: working
  digits: 40
  note: A tiny weight makes a huge response, and 1 - p must not be formed by subtraction.
  tags: [hard]
  given: {successes: 1, trials: 1, eta: '-20'}
  input: {family: binomial-logit, successes: 1, trials: 1, eta: '-20'}
  facts: {}
  values:
    eta: '-20'
    probability: '2.061153618190203581430862129474592690752e-9'
    weight: '2.061153613941849343652294605392857098312e-9'
    response: '485165176.4097902779691068305415405586846'
    response_mean: '-20'
    response_variance: '485165197.4097902800302604529800983866506'
- id: working-tail/successes=0/eta=40
  kind: working
  digits: 40
  note: A tiny weight makes a huge response, and 1 - p must not be formed by subtraction.
  tags: [hard]
  given: {successes: 0, trials: 1, eta: '40'}
  input: {family: binomial-logit, successes: 0, trials: 1, eta: '40'}
  facts: {}
  values:
    eta: '40'
    probability: '0.9999999999999999957516457447084110227193'
    weight: '4.248354255291588959232207025950354801666e-18'
    response: '-2.353852668370199464078999107490348045089e17'
    response_mean: '40'
    response_variance: '2.353852668370199874078999107490348087572e17'
- id: working-tail/successes=0/eta=40/reflected
  kind: working
  digits: 40
  note: A tiny weight makes a huge response, and 1 - p must not be formed by subtraction.
  tags: [hard]
  given: {successes: 1, trials: 1, eta: '-40'}
  input: {family: binomial-logit, successes: 1, trials: 1, eta: '-40'}
  facts: {}
  values:
    eta: '-40'
    probability: '4.248354255291588977280720904404506371435e-18'
    weight: '4.248354255291588959232207025950354801666e-18'
    response: '2.353852668370199464078999107490348045089e17'
    response_mean: '-40'
    response_variance: '2.353852668370199874078999107490348087572e17'
- id: working-tail/successes=1/eta=10
  kind: working
  digits: 40
  note: A tiny weight makes a huge response, and 1 - p must not be formed by subtraction.
  tags: [hard]
  given: {successes: 1, trials: 1, eta: '10'}
  input: {family: binomial-logit, successes: 1, trials: 1, eta: '10'}
  facts: {}
  values:
    eta: '10'
    probability: '0.9999546021312975656054952237672365105449'
    weight: '0.0000453958077359516710324420431713370951441'
    response: '11.00004539992976248485153559151556055061'
    response_mean: '10'
    response_variance: '22028.4658402066462794427521808757599269'
- id: working-tail/successes=1/eta=10/reflected
  kind: working
  digits: 40
  note: A tiny weight makes a huge response, and 1 - p must not be formed by subtraction.
  tags: [hard]
  given: {successes: 0, trials: 1, eta: '-10'}
  input: {family: binomial-logit, successes: 0, trials: 1, eta: '-10'}
  facts: {}
  values:
    eta: '-10'
    probability: '0.00004539786870243439450477623276348945509369'
    weight: '0.0000453958077359516710324420431713370951441'
    response: '-11.00004539992976248485153559151556055061'
    response_mean: '-10'
    response_variance: '22028.4658402066462794427521808757599269'
- id: working-tail/successes=1/eta=20
  kind: working
  digits: 40
  note: A tiny weight makes a huge response, and 1 - p must not be formed by subtraction.
  tags: [hard]
  given: {successes: 1, trials: 1, eta: '20'}
  input: {family: binomial-logit, successes: 1, trials: 1, eta: '20'}
  facts: {}
  values:
    eta: '20'
    probability: '0.9999999979388463818097964185691378705254'
    weight: '2.061153613941849343652294605392857098312e-9'
    response: '21.00000000206115362243855782796594038016'
    response_mean: '20'
    response_variance: '485165197.4097902800302604529800983866506'
- id: working-tail/successes=1/eta=20/reflected
  kind: working
  digits: 40
  note: A tiny weight makes a huge response, and 1 - p must not be formed by subtraction.
  tags: [hard]
  given: {successes: 0, trials: 1, eta: '-20'}
  input: {family: binomial-logit, successes: 0, trials: 1, eta: '-20'}
  facts: {}
  values:
    eta: '-20'
    probability: '2.061153618190203581430862129474592690752e-9'
    weight: '2.061153613941849343652294605392857098312e-9'
    response: '-21.00000000206115362243855782796594038016'
    response_mean: '-20'
    response_variance: '485165197.4097902800302604529800983866506'
- id: working-tail/successes=1/eta=40
  kind: working
  digits: 40
  note: A tiny weight makes a huge response, and 1 - p must not be formed by subtraction.
  tags: [hard]
  given: {successes: 1, trials: 1, eta: '40'}
  input: {family: binomial-logit, successes: 1, trials: 1, eta: '40'}
  facts: {}
  values:
    eta: '40'
    probability: '0.9999999999999999957516457447084110227193'
    weight: '4.248354255291588959232207025950354801666e-18'
    response: '41.00000000000000000424835425529158899533'
    response_mean: '40'
    response_variance: '2.353852668370199874078999107490348087572e17'
- id: working-tail/successes=1/eta=40/reflected
  kind: working
  digits: 40
  note: A tiny weight makes a huge response, and 1 - p must not be formed by subtraction.
  tags: [hard]
  given: {successes: 0, trials: 1, eta: '-40'}
  input: {family: binomial-logit, successes: 0, trials: 1, eta: '-40'}
  facts: {}
  values:
    eta: '-40'
    probability: '4.248354255291588977280720904404506371435e-18'
    weight: '4.248354255291588959232207025950354801666e-18'
    response: '-41.00000000000000000424835425529158899533'
    response_mean: '-40'
    response_variance: '2.353852668370199874078999107490348087572e17'
- id: working-far-tail/successes=0/eta=-1000
  kind: working
  digits: 40
  note: The weight underflows a double, and the response overflows one.
  tags: [extreme]
  given: {successes: 0, trials: 1, eta: '-1000'}
  input: {family: binomial-logit, successes: 0, trials: 1, eta: '-1000'}
  facts: {}
  values:
    eta: '-1000'
    probability: '5.075958897549456765291809479574336919306e-435'
    weight: '5.075958897549456765291809479574336919306e-435'
    response: '-1001'
    response_mean: '-1000'
    response_variance: '1.970071114017046993888879352243323125317e434'
- id: working-far-tail/successes=0/eta=700
  kind: working
  digits: 40
  note: The weight underflows a double, and the response overflows one.
  tags: [extreme]
  given: {successes: 0, trials: 1, eta: '700'}
  input: {family: binomial-logit, successes: 0, trials: 1, eta: '700'}
  facts: {}
  values:
    eta: '700'
    probability: '1'
    weight: '9.859676543759770856705372947849465105116e-305'
    response: '-1.014232054735004509455329595231267615205e304'
    response_mean: '700'
    response_variance: '1.014232054735004509455329595231267615205e304'
- id: working-far-tail/successes=1/eta=-1000
  kind: working
  digits: 40
  note: The weight underflows a double, and the response overflows one.
  tags: [extreme]
  given: {successes: 1, trials: 1, eta: '-1000'}
  input: {family: binomial-logit, successes: 1, trials: 1, eta: '-1000'}
  facts: {}
  values:
    eta: '-1000'
    probability: '5.075958897549456765291809479574336919306e-435'
    weight: '5.075958897549456765291809479574336919306e-435'
    response: '1.970071114017046993888879352243323125317e434'
    response_mean: '-1000'
    response_variance: '1.970071114017046993888879352243323125317e434'
- id: working-far-tail/successes=1/eta=700
  kind: working
  digits: 40
  note: The weight underflows a double, and the response overflows one.
  tags: [extreme]
  given: {successes: 1, trials: 1, eta: '700'}
  input: {family: binomial-logit, successes: 1, trials: 1, eta: '700'}
  facts: {}
  values:
    eta: '700'
    probability: '1'
    weight: '9.859676543759770856705372947849465105116e-305'
    response: '701'
    response_mean: '700'
    response_variance: '1.014232054735004509455329595231267615205e304'
