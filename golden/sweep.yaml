format: 1
suite: sweep
title: One-row groups over sparsity, eta and tau
cases:
- id: bernoulli/successes=0/eta=-4/tau=0.25
  kind: group
  digits: 40
  tags: [ordinary]
  given: {successes: [0], trials: [1], eta: ['-4'], tau: '0.25'}
  input: {family: binomial-logit, successes: [0], trials: [1], eta: ['-4'], tau: '0.25', tau2: '0.0625'}
  facts: {symmetric: false, skew: left}
  values:
    mode: '-0.001122899203408466168440169894363893482779'
    mean: '-0.001156453188945209437099026866658195983558'
    mean_minus_mode: '-0.0000335539855367432686588569722943025007791'
    variance: '0.06242922424185490821097371704634469604854'
    skewness: '-0.0002718221860277296332917208364605649484029'
    excess_kurtosis: '-0.00006231324188980670469476292154996272664583'
    curvature: '-16.01764359618355552451797911365935399144'
    third_derivative: '-0.01700961282036271964380029012392554934136'
    laplace_variance: '0.06243115561881181068102755525819066618582'
    log_likelihood: '-0.01869860366942509232444441810478376507767'
    log_likelihood_laplace: '-0.01869088817296079610838848654206537439543'
    binomial_constant: '0'
    saturated_log_likelihood: '0'
- id: bernoulli/successes=0/eta=-4/tau=0.5
  kind: group
  digits: 40
  tags: [ordinary]
  given: {successes: [0], trials: [1], eta: ['-4'], tau: '0.5'}
  input: {family: binomial-logit, successes: [0], trials: [1], eta: ['-4'], tau: '0.5', tau2: '0.25'}
  facts: {symmetric: false, skew: left}
  values:
    mode: '-0.00447682686979053017377491510982947684067'
    mean: '-0.005027103895674407912069396146551029274481'
    mean_minus_mode: '-0.0005502770258838777382944810367215524338107'
    variance: '0.248781853436966780135110509924034817926'
    skewness: '-0.002305181425857058182321836232932128607378'
    excess_kurtosis: '-0.001015438066350312534886351789373193031344'
    curvature: '-4.017586635818008865069386916500127411789'
    third_derivative: '-0.01695677722777460388944968776740653750062'
    laplace_variance: '0.2489056467593493411710891262366115550336'
    log_likelihood: '-0.02042660103068946739810315676138745363262'
    log_likelihood_laplace: '-0.02030317841406957092455366087345114909927'
    binomial_constant: '0'
    saturated_log_likelihood: '0'
- id: bernoulli/successes=0/eta=-4/tau=1
  kind: group
  digits: 40
  tags: [ordinary]
  given: {successes: [0], trials: [1], eta: ['-4'], tau: '1'}
  input: {family: binomial-logit, successes: [0], trials: [1], eta: ['-4'], tau: '1', tau2: '1'}
  facts: {symmetric: false, skew: left}
  values:
    mode: '-0.01767663841987342213804887890519344290857'
    mean: '-0.02705795693209474523907732815993241789738'
    mean_minus_mode: '-0.009381318512221323101028449254738974988811'
    variance: '0.9754680555228060155658548032117255793323'
    skewness: '-0.02113316940847643512597997078878880545521'
    excess_kurtosis: '-0.01470544965164589838456434543864658625096'
    curvature: '-1.017364174874046476983844236169851366891'
    third_derivative: '-0.01675029439263053559226790704207590291677'
    laplace_variance: '0.982932193502689214172163509569584486543'
    log_likelihood: '-0.02850645997885017549461830274063213276196'
    log_likelihood_laplace: '-0.02659853800454173911486758285792363405407'
    binomial_constant: '0'
    saturated_log_likelihood: '0'
- id: bernoulli/successes=0/eta=-4/tau=1.5
  kind: group
  digits: 40
  tags: [ordinary]
  given: {successes: [0], trials: [1], eta: ['-4'], tau: '1.5'}
  input: {family: binomial-logit, successes: [0], trials: [1], eta: ['-4'], tau: '1.5', tau2: '2.25'}
  facts: {symmetric: false, skew: left}
  values:
    mode: '-0.0389497796413047472221880110270447722269'
    mean: '-0.08638984436556682934202165318655812590758'
    mean_minus_mode: '-0.04744006472426208211983364215951335368068'
    variance: '2.100356498062296586838561890736605961824'
    skewness: '-0.07072166108395713612340930734974392709507'
    excess_kurtosis: '-0.04607652251558052053867295229573218663554'
    curvature: '-0.4614557864412502683430599648689837752617'
    third_derivative: '-0.01642237486598052618667263787066813497447'
    laplace_variance: '2.167054849852476367017457403666250936444'
    log_likelihood: '-0.04495827044718116940203910005844820919263'
    log_likelihood_laplace: '-0.03658032208676935004812833699115101428955'
    binomial_constant: '0'
    saturated_log_likelihood: '0'
- id: bernoulli/successes=0/eta=-4/tau=2
  kind: group
  digits: 40
  tags: [ordinary]
  given: {successes: [0], trials: [1], eta: ['-4'], tau: '2'}
  input: {family: binomial-logit, successes: [0], trials: [1], eta: ['-4'], tau: '2', tau2: '4'}
  facts: {symmetric: false, skew: left}
  values:
    mode: '-0.06733856604623705244264577588675416894582'
    mean: '-0.202392674754712729828929369683051871823'
    mean_minus_mode: '-0.1350541087084756773862835937962977028772'
    variance: '3.501157943099992430650021010334783208932'
    skewness: '-0.1420302410789533463577904418296170207404'
    excess_kurtosis: '-0.06760075056190898908210235679878022191989'
    curvature: '-0.2665512363567365487595835069337556182381'
    third_derivative: '-0.01599396809545905675124526426951548705209'
    laplace_variance: '3.751623941678734600959431391001324303114'
    log_likelihood: '-0.07006592016028141016812825150355188141186'
    log_likelihood_laplace: '-0.04959754697531408392203731782109555328569'
    binomial_constant: '0'
    saturated_log_likelihood: '0'
- id: bernoulli/successes=0/eta=-4/tau=3
  kind: group
  digits: 40
  tags: [ordinary]
  given: {successes: [0], trials: [1], eta: ['-4'], tau: '3'}
  input: {family: binomial-logit, successes: [0], trials: [1], eta: ['-4'], tau: '3', tau2: '9'}
  facts: {symmetric: false, skew: left}
  values:
    mode: '-0.1409304579041156038238539058193550801698'
    mean: '-0.605392866216044796557795594991423160601'
    mean_minus_mode: '-0.4644624083119291927339416891720680804312'
    variance: '6.822489716469842998426741276220305084595'
    skewness: '-0.2909416778285872856666321933376281331371'
    excess_kurtosis: '-0.04240556646820898187910629070205130579765'
    curvature: '-0.1265248484836046510387877379061692645478'
    third_derivative: '-0.01493101180228925230917229031386604516862'
    laplace_variance: '7.903585833019843906608225252799090104908'
    log_likelihood: '-0.134249568832848284176878517087046805591'
    log_likelihood_laplace: '-0.08184025579801185420844700196399900392288'
    binomial_constant: '0'
    saturated_log_likelihood: '0'
- id: bernoulli/successes=0/eta=-3/tau=0.25
  kind: group
  digits: 40
  tags: [ordinary]
  given: {successes: [0], trials: [1], eta: ['-3'], tau: '0.25'}
  input: {family: binomial-logit, successes: [0], trials: [1], eta: ['-3'], tau: '0.25', tau2: '0.0625'}
  facts: {symmetric: false, skew: left}
  values:
    mode: '-0.002955782455334752140317980061465532639477'
    mean: '-0.003035552816353178724066343864200150332081'
    mean_minus_mode: '-0.0000797703610184265837483638027346176926043'
    variance: '0.06232055222258290296341727137110307545775'
    skewness: '-0.000643282717082482400227876132219773522378'
    excess_kurtosis: '-0.0001256577005482711421857149436714639579985'
    curvature: '-16.04505593690500026182105869508421351307'
    third_derivative: '-0.04079431937500124271788838006383873264294'
    laplace_variance: '0.06232449446934706630039733258788252349138'
    log_likelihood: '-0.04993912873228039684648901707762112603488'
    log_likelihood_laplace: '-0.0499232806634223284374602817419062712503'
    binomial_constant: '0'
    saturated_log_likelihood: '0'
- id: bernoulli/successes=0/eta=-3/tau=0.5
  kind: group
  digits: 40
  tags: [ordinary]
  given: {successes: [0], trials: [1], eta: ['-3'], tau: '0.5'}
  input: {family: binomial-logit, successes: [0], trials: [1], eta: ['-3'], tau: '0.5', tau2: '0.25'}
  facts: {symmetric: false, skew: left}
  values:
    mode: '-0.01172474752325024544970265241891194720555'
    mean: '-0.01299171525837571046552147268178103012551'
    mean_minus_mode: '-0.001266967735125465015818820262869082919959'
    variance: '0.2470008482756579422408781419121522658271'
    skewness: '-0.005198384651157808642632538167593911690797'
    excess_kurtosis: '-0.001836672393799872131467201845280139482394'
    curvature: '-4.044699474821257577559416225469960868735'
    third_derivative: '-0.04050675436764856563611331533993533305541'
    laplace_variance: '0.2472371572288919607310047769057973470943'
    log_likelihood: '-0.05410772907076692131338217472074433405168'
    log_likelihood_laplace: '-0.05386577442567615871724523137190360401885'
    binomial_constant: '0'
    saturated_log_likelihood: '0'
- id: bernoulli/successes=0/eta=-3/tau=1
  kind: group
  digits: 40
  tags: [ordinary]
  given: {successes: [0], trials: [1], eta: ['-3'], tau: '1'}
  input: {family: binomial-logit, successes: [0], trials: [1], eta: ['-3'], tau: '1', tau2: '1'}
  facts: {symmetric: false, skew: left}
  values:
    mode: '-0.04541579962085234999198896366756064313491'
    mean: '-0.06427785282013669721800952113610636590386'
    mean_minus_mode: '-0.01886205319928434722602055746854572276895'
    variance: '0.9474725559112359418796271024158447550641'
    skewness: '-0.03894791009678299334183180068219512303398'
    excess_kurtosis: '-0.01732178017008524560056358016552826486951'
    curvature: '-1.043353204765650937534703678408697010623'
    third_derivative: '-0.0394153638445337692513518033431196189315'
    laplace_variance: '0.958448198972668547896775434982541062034'
    log_likelihood: '-0.07184392259232535794620280850639440157347'
    log_likelihood_laplace: '-0.06873060391480817281602855943565295750137'
    binomial_constant: '0'
    saturated_log_likelihood: '0'
- id: bernoulli/successes=0/eta=-3/tau=1.5
  kind: group
  digits: 40
  tags: [ordinary]
  given: {successes: [0], trials: [1], eta: ['-3'], tau: '1.5'}
  input: {family: binomial-logit, successes: [0], trials: [1], eta: ['-3'], tau: '1.5', tau2: '2.25'}
  facts: {symmetric: false, skew: left}
  values:
    mode: '-0.09724713904515930772114025299619853477315'
    mean: '-0.1769875957183406067455043820790916202149'
    mean_minus_mode: '-0.07974045667318129902436412908289308544178'
    variance: '1.986103280098912562622242681260355176303'
    skewness: '-0.1048367801749410479951761528601486474696'
    excess_kurtosis: '-0.0330192317430031560772154106425132816918'
    curvature: '-0.4857973445529165223546317446566639199613'
    third_derivative: '-0.03777827679578837339524429700031140116334'
    laplace_variance: '2.058471523594491047295832321451875617954'
    log_likelihood: '-0.1016019027156695667489605869122130165338'
    log_likelihood_laplace: '-0.0907675933743066200666044454597083956318'
    binomial_constant: '0'
    saturated_log_likelihood: '0'
- id: bernoulli/successes=0/eta=-3/tau=2
  kind: group
  digits: 40
  tags: [ordinary]
  given: {successes: [0], trials: [1], eta: ['-3'], tau: '2'}
  input: {family: binomial-logit, successes: [0], trials: [1], eta: ['-3'], tau: '2', tau2: '4'}
  facts: {symmetric: false, skew: left}
  values:
    mode: '-0.1624188764012483282271741951911659775432'
    mean: '-0.3580297289123700926368149562337824459807'
    mean_minus_mode: '-0.1956108525111217644096407610426164684374'
    variance: '3.247721062280962845244254457775913961832'
    skewness: '-0.1835164919539642071995143296603513159586'
    excess_kurtosis: '-0.02677147408531127328342858450068463909278'
    curvature: '-0.2889559758870968332382889468113283892342'
    third_derivative: '-0.03579238297074863785984992456867054037179'
    laplace_variance: '3.460734795084244659080705097786604995677'
    log_likelihood: '-0.1387957403734451956137184208711866530544'
    log_likelihood_laplace: '-0.1171563081943464804946586970891375242883'
    binomial_constant: '0'
    saturated_log_likelihood: '0'
- id: bernoulli/successes=0/eta=-3/tau=3
  kind: group
  digits: 40
  tags: [ordinary]
  given: {successes: [0], trials: [1], eta: ['-3'], tau: '3'}
  input: {family: binomial-logit, successes: [0], trials: [1], eta: ['-3'], tau: '3', tau2: '9'}
  facts: {symmetric: false, skew: left}
  values:
    mode: '-0.3154151544589528310894189477735942131621'
    mean: '-0.879591525513452903479223518393707087198'
    mean_minus_mode: '-0.5641763710545000723898045706201128740359'
    variance: '6.241488193087629243190581191986788146751'
    skewness: '-0.3340873055240970021423714902802295372195'
    excess_kurtosis: '0.03761103377235350336442127157732284035996'
    curvature: '-0.1449290082773853136765496629436086771265'
    third_derivative: '-0.03144752444223478904224802301605677917863'
    laplace_variance: '6.899929916625530036958634171288907355089'
    log_likelihood: '-0.216150231786656543097206734608157007038'
    log_likelihood_laplace: '-0.1740586814839995506410583890347717456899'
    binomial_constant: '0'
    saturated_log_likelihood: '0'
- id: bernoulli/successes=0/eta=-2/tau=0.25
  kind: group
  digits: 40
  tags: [ordinary]
  given: {successes: [0], trials: [1], eta: ['-2'], tau: '0.25'}
  input: {family: binomial-logit, successes: [0], trials: [1], eta: ['-2'], tau: '0.25', tau2: '0.0625'}
  facts: {symmetric: false, skew: left}
  values:
    mode: '-0.007401748356467436698783831812960921283039'
    mean: '-0.007554687602207826163078408289182964494224'
    mean_minus_mode: '-0.0001529392457403894642945764762220432111847'
    variance: '0.06209040371346747195500506780099064033183'
    skewness: '-0.001221927671292516509208912901912669701644'
    excess_kurtosis: '-0.000135733831236592515722014083954064131386'
    curvature: '-16.10440278874796707668588963906579447201'
    third_derivative: '-0.07967436730713884298611091663142846394833'
    laplace_variance: '0.06209482047348523624452158842232019518723'
    log_likelihood: '-0.1297569041123226165541720558768869321156'
    log_likelihood_laplace: '-0.1297388474769103910528651591098373372979'
    binomial_constant: '0'
    saturated_log_likelihood: '0'
- id: bernoulli/successes=0/eta=-2/tau=0.5
  kind: group
  digits: 40
  tags: [ordinary]
  given: {successes: [0], trials: [1], eta: ['-2'], tau: '0.5'}
  input: {family: binomial-logit, successes: [0], trials: [1], eta: ['-2'], tau: '0.5', tau2: '0.25'}
  facts: {symmetric: false, skew: left}
  values:
    mode: '-0.0290466946780649167307716018569488776417'
    mean: '-0.03134256936444102909409278410042234733724'
    mean_minus_mode: '-0.002295874686376112363321182243473469695534'
    variance: '0.2435137910420720218892715819592638090201'
    skewness: '-0.009096845099709925131465490321280251808904'
    excess_kurtosis: '-0.001530726211242273396592664773186366566955'
    curvature: '-4.102687411164728070817479407313147865196'
    third_derivative: '-0.07882557212966590468183541015623536395534'
    laplace_variance: '0.2437426739552907019031606840945002544086'
    log_likelihood: '-0.1381208066092526977305207463408963760143'
    log_likelihood_laplace: '-0.1378708797504611120188297768438974147362'
    binomial_constant: '0'
    saturated_log_likelihood: '0'
- id: bernoulli/successes=0/eta=-2/tau=1
  kind: group
  digits: 40
  tags: [ordinary]
  given: {successes: [0], trials: [1], eta: ['-2'], tau: '1'}
  input: {family: binomial-logit, successes: [0], trials: [1], eta: ['-2'], tau: '1', tau2: '1'}
  facts: {symmetric: false, skew: left}
  values:
    mode: '-0.1082933598775090756130213750041957828874'
    mean: '-0.1370667213195949168324497114203542976782'
    mean_minus_mode: '-0.02877336144208584121942833641615851479078'
    variance: '0.9050621321914357113460704269344628904436'
    skewness: '-0.0545903710134664511490094010164320288203'
    excess_kurtosis: '-0.005163471708014032964282296184894212875265'
    curvature: '-1.096565908083949383140761059544970517196'
    third_derivative: '-0.07565101481188219629122226703828024341932'
    laplace_variance: '0.9119378895768510219883070466979357479179'
    log_likelihood: '-0.1689661606879465828105208147588648217963'
    log_likelihood_laplace: '-0.1665735025583966102887609696772309240325'
    binomial_constant: '0'
    saturated_log_likelihood: '0'
- id: bernoulli/successes=0/eta=-2/tau=1.5
  kind: group
  digits: 40
  tags: [ordinary]
  given: {successes: [0], trials: [1], eta: ['-2'], tau: '1.5'}
  input: {family: binomial-logit, successes: [0], trials: [1], eta: ['-2'], tau: '1.5', tau2: '2.25'}
  facts: {symmetric: false, skew: left}
  values:
    mode: '-0.2203585314913187186885287570833704854927'
    mean: '-0.3246459084104511093901818784124358752279'
    mean_minus_mode: '-0.1042873769191323907016531213290653897352'
    variance: '1.8475756671437481945630567248541242395'
    skewness: '-0.1266930484974643125507342422858636246559'
    excess_kurtosis: '0.00793326706919724758627302336990603525749'
    curvature: '-0.532789889077423528612697823837936040689'
    third_derivative: '-0.07104084690562719456817754396200836210094'
    laplace_variance: '1.87691249496418805301804465377364326718'
    log_likelihood: '-0.2107870789394934190600570214858789161511'
    log_likelihood_laplace: '-0.2045127354546669810420858992377104108495'
    binomial_constant: '0'
    saturated_log_likelihood: '0'
- id: bernoulli/successes=0/eta=-2/tau=2
  kind: group
  digits: 40
  tags: [ordinary]
  given: {successes: [0], trials: [1], eta: ['-2'], tau: '2'}
  input: {family: binomial-logit, successes: [0], trials: [1], eta: ['-2'], tau: '2', tau2: '4'}
  facts: {symmetric: false, skew: left}
  values:
    mode: '-0.3486822765073262056515646985276118820814'
    mean: '-0.5799785434492689838615900320348524370567'
    mean_minus_mode: '-0.2312962669419427782100253335072405549753'
    variance: '2.977122713256408243398463737821957368615'
    skewness: '-0.2070995567075710132391326983317462029782'
    excess_kurtosis: '0.04040803478085052861008524841183361168237'
    curvature: '-0.3295718610049358333891759769426194182182'
    third_derivative: '-0.06569921218437305141899474111577889384686'
    laplace_variance: '3.03423962516333728730365727135377916566'
    log_likelihood: '-0.254633901846467129480348435237165151452'
    log_likelihood_laplace: '-0.2445704064683602503742410138191612438666'
    binomial_constant: '0'
    saturated_log_likelihood: '0'
- id: bernoulli/successes=0/eta=-2/tau=3
  kind: group
  digits: 40
  tags: [ordinary]
  given: {successes: [0], trials: [1], eta: ['-2'], tau: '3'}
  input: {family: binomial-logit, successes: [0], trials: [1], eta: ['-2'], tau: '3', tau2: '9'}
  facts: {symmetric: false, skew: left}
  values:
    mode: '-0.6141179142771728167386720858928883848091'
    mean: '-1.217741332875518597582028341907900280345'
    mean_minus_mode: '-0.6036234185983457808433562560150118955356'
    variance: '5.677869157704173986010781312873733740042'
    skewness: '-0.3610069806750064244552938550350270647704'
    excess_kurtosis: '0.1315406935025153562060178563623810317508'
    curvature: '-0.1746903755044248193889519609093828034298'
    third_derivative: '-0.05490256100653621186156092201031212012433'
    laplace_variance: '5.724413821382337704876951535178367188353'
    log_likelihood: '-0.332088279963258776869414208078419404755'
    log_likelihood_laplace: '-0.3178694681119999745326122430162314818484'
    binomial_constant: '0'
    saturated_log_likelihood: '0'
- id: bernoulli/successes=0/eta=-1/tau=0.25
  kind: group
  digits: 40
  tags: [ordinary]
  given: {successes: [0], trials: [1], eta: ['-1'], tau: '0.25'}
  input: {family: binomial-logit, successes: [0], trials: [1], eta: ['-1'], tau: '0.25', tau2: '0.0625'}
  facts: {symmetric: false, skew: left}
  values:
    mode: '-0.01660557009265021384684859788511240511004'
    mean: '-0.01677636545414991600103568162416671495763'
    mean_minus_mode: '-0.0001707953614997021541870837390543098475889'
    variance: '0.06175119889723633502164498289083193552502'
    skewness: '-0.001347176797308656133027431397976951217777'
    excess_kurtosis: '0.000137622123160591671425629994348884203794'
    curvature: '-16.19509841220831209823906506208936387962'
    third_derivative: '-0.09142736072383559451310011093331978116653'
    laplace_variance: '0.06174707769890255216341139379161930216117'
    log_likelihood: '-0.3170722099935697297267818441043721665748'
    log_likelihood_laplace: '-0.3170887130196903784216999259138930692344'
    binomial_constant: '0'
    saturated_log_likelihood: '0'
- id: bernoulli/successes=0/eta=-1/tau=0.5
  kind: group
  digits: 40
  tags: [ordinary]
  given: {successes: [0], trials: [1], eta: ['-1'], tau: '0.5'}
  input: {family: binomial-logit, successes: [0], trials: [1], eta: ['-1'], tau: '0.5', tau2: '0.25'}
  facts: {symmetric: false, skew: left}
  values:
    mode: '-0.0641302380814218996961818926806599043385'
    mean: '-0.06659252097411338389193996485537196061515'
    mean_minus_mode: '-0.002462282892691484195758072174712056276655'
    variance: '0.2388508071925687113087679126913510659934'
    skewness: '-0.009397014698948703184031901731773481378783'
    excess_kurtosis: '0.002064275880118495572735656806613231292128'
    curvature: '-4.190717953343609908888950439715640252359'
    third_derivative: '-0.09287165130899217046006074937115926849142'
    laplace_variance: '0.2386225966846895819462773197731206286815'
    log_likelihood: '-0.3276977043318773053014990531666074109332'
    log_likelihood_laplace: '-0.3279289227095819030567964833008577273228'
    binomial_constant: '0'
    saturated_log_likelihood: '0'
- id: bernoulli/successes=0/eta=-1/tau=1
  kind: group
  digits: 40
  tags: [ordinary]
  given: {successes: [0], trials: [1], eta: ['-1'], tau: '1'}
  input: {family: binomial-logit, successes: [0], trials: [1], eta: ['-1'], tau: '1', tau2: '1'}
  facts: {symmetric: false, skew: left}
  values:
    mode: '-0.226750644834348078300905297862764139447'
    mean: '-0.255396189955882771763798686066617319354'
    mean_minus_mode: '-0.02864554512153469346289338820385317990696'
    variance: '0.8592470046378369531424017412979999997761'
    skewness: '-0.05167478511005534368078006728958563488997'
    excess_kurtosis: '0.02206730938283751498358001129153140764801'
    curvature: '-1.175334789901555413454983177951563357013'
    third_derivative: '-0.09582023655741015022246430551680966175745'
    laplace_variance: '0.8508214073062184789628409050393720509826'
    log_likelihood: '-0.3613506148087590829918046083597939373459'
    log_likelihood_laplace: '-0.3636381461049646596517747994465596028272'
    binomial_constant: '0'
    saturated_log_likelihood: '0'
- id: bernoulli/successes=0/eta=-1/tau=1.5
  kind: group
  digits: 40
  tags: [ordinary]
  given: {successes: [0], trials: [1], eta: ['-1'], tau: '1.5'}
  input: {family: binomial-logit, successes: [0], trials: [1], eta: ['-1'], tau: '1.5', tau2: '2.25'}
  facts: {symmetric: false, skew: left}
  values:
    mode: '-0.4333120827417672582493620834222623958634'
    mean: '-0.533902432219316437547973286161754870897'
    mean_minus_mode: '-0.1005903494775491792986112027394924750336'
    variance: '1.714438387160675963867869838764968821993'
    skewness: '-0.1197949689649666465759100450769546030732'
    excess_kurtosis: '0.06410854575739587393084941677193736447192'
    curvature: '-0.5999393234802900101625521981649774145359'
    third_derivative: '-0.0956034924663332058905375565142768821397'
    laplace_variance: '1.666835229601103661337408109744350622577'
    log_likelihood: '-0.3993752122333332360773661915316894723204'
    log_likelihood_laplace: '-0.4056412310617972622316169200628701842071'
    binomial_constant: '0'
    saturated_log_likelihood: '0'
- id: bernoulli/successes=0/eta=-1/tau=2
  kind: group
  digits: 40
  tags: [ordinary]
  given: {successes: [0], trials: [1], eta: ['-1'], tau: '2'}
  input: {family: binomial-logit, successes: [0], trials: [1], eta: ['-1'], tau: '2', tau2: '4'}
  facts: {symmetric: false, skew: left}
  values:
    mode: '-0.6463898663600440701328381490924376474588'
    mean: '-0.8676393521044228268968120601970926747536'
    mean_minus_mode: '-0.2212494857443787567639739111046550272948'
    variance: '2.728190665948907716788515822440865723119'
    skewness: '-0.2011150915888268681647499003529983670626'
    excess_kurtosis: '0.1168085912966943819850811850782152535141'
    curvature: '-0.385483725381701290494200072321802058063'
    third_derivative: '-0.09169607180998188652531982132634337737985'
    laplace_variance: '2.594143239146638883109588252405541024669'
    log_likelihood: '-0.43428683453437259413855569659594192031'
    log_likelihood_laplace: '-0.4450034547872607244148573335012071658297'
    binomial_constant: '0'
    saturated_log_likelihood: '0'
- id: bernoulli/successes=0/eta=-1/tau=3
  kind: group
  digits: 40
  tags: [ordinary]
  given: {successes: [0], trials: [1], eta: ['-1'], tau: '3'}
  input: {family: binomial-logit, successes: [0], trials: [1], eta: ['-1'], tau: '3', tau2: '9'}
  facts: {symmetric: false, skew: left}
  values:
    mode: '-1.037705349846039118974762796797186205797'
    mean: '-1.615926268380997323398704792224878108462'
    mean_minus_mode: '-0.5782209185349582044239419954276919026653'
    variance: '5.165596545442976367541281625865343005844'
    skewness: '-0.3665233161550857183576727815318623357306'
    excess_kurtosis: '0.2269710575596044102983513608426380635666'
    curvature: '-0.2131174784631513781556835244426395385888'
    third_derivative: '-0.07848357776991303852459966451063144375173'
    laplace_variance: '4.692247708687595332155216239747165511969'
    log_likelihood: '-0.4889868444800013427769651773127340811243'
    log_likelihood_laplace: '-0.5079877952792307382244489023470951215552'
    binomial_constant: '0'
    saturated_log_likelihood: '0'
- id: bernoulli/successes=0/eta=0/tau=0.25
  kind: group
  digits: 40
  tags: [ordinary]
  given: {successes: [0], trials: [1], eta: ['0'], tau: '0.25'}
  input: {family: binomial-logit, successes: [0], trials: [1], eta: ['0'], tau: '0.25', tau2: '0.0625'}
  facts: {symmetric: false, skew: left}
  values:
    mode: '-0.03076926811279623507133929184845000145139'
    mean: '-0.03077633803478209285557039618914581385336'
    mean_minus_mode: '-7.069921985857784231104340695812401973928e-6'
    variance: '0.06155281701716882510664936662476435180567'
    skewness: '-0.00005537166024086847871263262997194921849552'
    excess_kurtosis: '0.0004461141445812542794351403702868327028003'
    curvature: '-16.24994083759427212969821171574501019417'
    third_derivative: '-0.003844944977471493063779985957111649868246'
    laplace_variance: '0.06153868558625751470837961810507537187133'
    log_likelihood: '-0.6931471805599453094172321214581765680755'
    log_likelihood_laplace: '-0.6932051410825044197396254477424026199341'
    binomial_constant: '0'
    saturated_log_likelihood: '0'
- id: bernoulli/successes=0/eta=0/tau=0.5
  kind: group
  digits: 40
  tags: [ordinary]
  given: {successes: [0], trials: [1], eta: ['0'], tau: '0.5'}
  input: {family: binomial-logit, successes: [0], trials: [1], eta: ['0'], tau: '0.5', tau2: '0.25'}
  facts: {symmetric: false, skew: left}
  values:
    mode: '-0.1176550314348086100542595572795796277142'
    mean: '-0.1180222112199398312178398760809535423989'
    mean_minus_mode: '-0.0003671797851312211635803188013739146847737'
    variance: '0.2360707576587559086170339010057878037675'
    skewness: '-0.001375807321026991494630976784330533102447'
    excess_kurtosis: '0.00562628638039644930837418572367197625948'
    curvature: '-4.249136822988421605352075554480437248549'
    third_derivative: '-0.01463921706625286666649224799055470065438'
    laplace_variance: '0.2353419157015280892914638109920679329935'
    log_likelihood: '-0.6931471805599453094172321214581765680755'
    log_likelihood_laplace: '-0.6939451692433566993402949499488118069591'
    binomial_constant: '0'
    saturated_log_likelihood: '0'
- id: bernoulli/successes=0/eta=0/tau=1
  kind: group
  digits: 40
  tags: [ordinary]
  given: {successes: [0], trials: [1], eta: ['0'], tau: '1'}
  input: {family: binomial-logit, successes: [0], trials: [1], eta: ['0'], tau: '1', tau2: '1'}
  facts: {symmetric: false, skew: left}
  values:
    mode: '-0.4010581375415470356506253750064566290956'
    mean: '-0.4132419282838140745247016574361976811526'
    mean_minus_mode: '-0.01218379074226703887407628242974105205696'
    variance: '0.8292311087082750652192027780142273601644'
    skewness: '-0.02164538291663305585016653694818046430438'
    excess_kurtosis: '0.04552873496401192388441972432922564189157'
    curvature: '-1.240210507853252575925527391614445200939'
    third_derivative: '-0.04753375005818330402312086006553638763368'
    laplace_variance: '0.8063147293687698778376843801885122174229'
    log_likelihood: '-0.6931471805599453094172321214581765680755'
    log_likelihood_laplace: '-0.7006551228897814643213715204575155462559'
    binomial_constant: '0'
    saturated_log_likelihood: '0'
- id: bernoulli/successes=0/eta=0/tau=1.5
  kind: group
  digits: 40
  tags: [ordinary]
  given: {successes: [0], trials: [1], eta: ['0'], tau: '1.5'}
  input: {family: binomial-logit, successes: [0], trials: [1], eta: ['0'], tau: '1.5', tau2: '2.25'}
  facts: {symmetric: false, skew: left}
  values:
    mode: '-0.7311302094416271144120143497503447331805'
    mean: '-0.7952747555493784933265862754761366162079'
    mean_minus_mode: '-0.06414454610775137891457192572579188302742'
    variance: '1.61753806318587628133304320063891588758'
    skewness: '-0.07747354166511558761444752446712077722171'
    excess_kurtosis: '0.1119889056202437346950372716620887889377'
    curvature: '-0.6638008075230624152714571558452258670396'
    third_derivative: '-0.07679808425193036363036036882796619411674'
    laplace_variance: '1.506476022123936666620106355995803836046'
    log_likelihood: '-0.6931471805599453094172321214581765680755'
    log_likelihood_laplace: '-0.7123314395531421623721369076362654997692'
    binomial_constant: '0'
    saturated_log_likelihood: '0'
- id: bernoulli/successes=0/eta=0/tau=2
  kind: group
  digits: 40
  tags: [ordinary]
  given: {successes: [0], trials: [1], eta: ['0'], tau: '2'}
  input: {family: binomial-logit, successes: [0], trials: [1], eta: ['0'], tau: '2', tau2: '4'}
  facts: {symmetric: false, skew: left}
  values:
    mode: '-1.04259691400055788848847132347826017225'
    mean: '-1.211411019204317651167080455111760878852'
    mean_minus_mode: '-0.1688141052037597626786091316335007066021'
    variance: '2.532483342550356330958255350657723216469'
    skewness: '-0.1604830209029339185834192247153292332069'
    excess_kurtosis: '0.1829273494944170379874015221176616338823'
    curvature: '-0.4427112081824215532700632706126009698018'
    third_derivative: '-0.09225115271026566734451379649714228641374'
    laplace_variance: '2.258808861211267501946004069653325456523'
    log_likelihood: '-0.6931471805599453094172321214581765680755'
    log_likelihood_laplace: '-0.7235872239837205291920638672603831350477'
    binomial_constant: '0'
    saturated_log_likelihood: '0'
- id: bernoulli/successes=0/eta=0/tau=3
  kind: group
  digits: 40
  tags: [ordinary]
  given: {successes: [0], trials: [1], eta: ['0'], tau: '3'}
  input: {family: binomial-logit, successes: [0], trials: [1], eta: ['0'], tau: '3', tau2: '9'}
  facts: {symmetric: false, skew: left}
  values:
    mode: '-1.561230867894063305833907726960770629906'
    mean: '-2.067082285930389769721865269965463133832'
    mean_minus_mode: '-0.5058514180363264638879575430046925039257'
    variance: '4.727170823192794351859780722992191703404'
    skewness: '-0.3474910966933332507581169412142132501613'
    excess_kurtosis: '0.3125435288364083707584828908294137886853'
    curvature: '-0.2544893331874236987958753643294611559946'
    third_derivative: '-0.09363455405646608798515664891422355144758'
    laplace_variance: '3.929437778295918742509856189375450993002'
    log_likelihood: '-0.6931471805599453094172321214581765680755'
    log_likelihood_laplace: '-0.7402967263378662672546378358318672641136'
    binomial_constant: '0'
    saturated_log_likelihood: '0'
- id: bernoulli/successes=0/eta=0.5/tau=0.25
  kind: group
  digits: 40
  tags: [ordinary]
  given: {successes: [0], trials: [1], eta: ['0.5'], tau: '0.25'}
  input: {family: binomial-logit, successes: [0], trials: [1], eta: ['0.5'], tau: '0.25', tau2: '0.0625'}
  facts: {symmetric: false, skew: right}
  values:
    mode: '-0.0383380230707774501923344613473471931349'
    mean: '-0.03823875942960473125335118027116503447352'
    mean_minus_mode: '0.00009926364117271893898328107618215866138322'
    variance: '0.06159869699836430213707072899512660885275'
    skewness: '0.0007786867164951085330072437820237773151654'
    excess_kurtosis: '0.0003654190814764081813587405779841917160772'
    curvature: '-16.23713854181072041095713545544355807554'
    third_derivative: '0.05378699057039709603599088565304969047503'
    laplace_variance: '0.06158720623248945861497864841702445024335'
    log_likelihood: '-0.9694540275107169495637634833921861184246'
    log_likelihood_laplace: '-0.9695009919888186107851295864718636601275'
    binomial_constant: '0'
    saturated_log_likelihood: '0'
- id: bernoulli/successes=0/eta=0.5/tau=0.5
  kind: group
  digits: 40
  tags: [ordinary]
  given: {successes: [0], trials: [1], eta: ['0.5'], tau: '0.5'}
  input: {family: binomial-logit, successes: [0], trials: [1], eta: ['0.5'], tau: '0.5', tau2: '0.25'}
  facts: {symmetric: false, skew: right}
  values:
    mode: '-0.1468455771644268054076746635624813433193'
    mean: '-0.1457765843533298226410191174213710963808'
    mean_minus_mode: '0.001068992811096982766655546141110246938507'
    variance: '0.2363822850370585240175264799414271852709'
    skewness: '0.004013188648915168876583986176503285095964'
    excess_kurtosis: '0.00518019918983480663854420648102948893604'
    curvature: '-4.242364332133649185538705266493122064362'
    third_derivative: '0.04235670975624320360938910808474757295601'
    laplace_variance: '0.2357176144503980646826675600618734192881'
    log_likelihood: '-0.957050361321819765388412571540069523855'
    log_likelihood_laplace: '-0.9577742377277169251891285118393774493415'
    binomial_constant: '0'
    saturated_log_likelihood: '0'
- id: bernoulli/successes=0/eta=0.5/tau=1
  kind: group
  digits: 40
  tags: [ordinary]
  given: {successes: [0], trials: [1], eta: ['0.5'], tau: '1'}
  input: {family: binomial-logit, successes: [0], trials: [1], eta: ['0.5'], tau: '1', tau2: '1'}
  facts: {symmetric: true, symmetry_point: '-0.5', skew: none}
  values:
    mode: '-0.5'
    mean: '-0.5'
    mean_minus_mode: '0'
    variance: '0.8251015347803342805827307427729242769877'
    skewness: '0'
    excess_kurtosis: '0.04903841894296665596947915970961240557131'
    curvature: '-1.25'
    third_derivative: '0'
    laplace_variance: '0.8'
    log_likelihood: '-0.9213714489279849767080816694249403966123'
    log_likelihood_laplace: '-0.9297189562170501873003796666130938197628'
    binomial_constant: '0'
    saturated_log_likelihood: '0'
- id: bernoulli/successes=0/eta=0.5/tau=1.5
  kind: group
  digits: 40
  tags: [ordinary]
  given: {successes: [0], trials: [1], eta: ['0.5'], tau: '1.5'}
  input: {family: binomial-logit, successes: [0], trials: [1], eta: ['0.5'], tau: '1.5', tau2: '2.25'}
  facts: {symmetric: false, skew: left}
  values:
    mode: '-0.9019167769501452965202831828767480301009'
    mean: '-0.9392067683433412813911061413801904352426'
    mean_minus_mode: '-0.03728999139319598487082295850344240514164'
    variance: '1.589609066547231384123355674973656977561'
    skewness: '-0.04539980474372233662002358638753205084298'
    excess_kurtosis: '0.1265606035954511894749430236412560224447'
    curvature: '-0.6846140988827039555811526761794837010398'
    third_derivative: '-0.04762472941409490947700155369550433724941'
    laplace_variance: '1.460676900507904413758734742633778367717'
    log_likelihood: '-0.885752325113895170129098485220717289812'
    log_likelihood_laplace: '-0.9090291234237298152274275357806165469688'
    binomial_constant: '0'
    saturated_log_likelihood: '0'
- id: bernoulli/successes=0/eta=0.5/tau=2
  kind: group
  digits: 40
  tags: [ordinary]
  given: {successes: [0], trials: [1], eta: ['0.5'], tau: '2'}
  input: {family: binomial-logit, successes: [0], trials: [1], eta: ['0.5'], tau: '2', tau2: '4'}
  facts: {symmetric: false, skew: left}
  values:
    mode: '-1.267811152278987083230140019238069141256'
    mean: '-1.399513757059700555033843208004641828541'
    mean_minus_mode: '-0.1317026047807134718037031887665726872852'
    variance: '2.461048170677186492460375592143873085859'
    skewness: '-0.1280635843269954157558889093564765936181'
    excess_kurtosis: '0.20769847708641957293392700652894220986'
    curvature: '-0.4664937182045609598797799304074986431382'
    third_derivative: '-0.07925714303551758329030597888676399492045'
    laplace_variance: '2.143651588383217142127762150604984073645'
    log_likelihood: '-0.8562369358598518286769135869699051296957'
    log_likelihood_laplace: '-0.8940012554493862917246745960196092961178'
    binomial_constant: '0'
    saturated_log_likelihood: '0'
- id: bernoulli/successes=0/eta=0.5/tau=3
  kind: group
  digits: 40
  tags: [ordinary]
  given: {successes: [0], trials: [1], eta: ['0.5'], tau: '3'}
  input: {family: binomial-logit, successes: [0], trials: [1], eta: ['0.5'], tau: '3', tau2: '9'}
  facts: {symmetric: false, skew: left}
  values:
    mode: '-1.851146688877804924979125267795287741771'
    mean: '-2.309771803529426532960699897501443832634'
    mean_minus_mode: '-0.458625114651621607981574629706156090863'
    variance: '4.539660246609162528996134932124480362936'
    skewness: '-0.3284584014761299834942344257133351548733'
    excess_kurtosis: '0.3490691453120421692378786004573205734989'
    curvature: '-0.27448859427354300766507646304453409884'
    third_derivative: '-0.09616955271947075640238570591982831603708'
    laplace_variance: '3.643138625291821426637724564833743474292'
    log_likelihood: '-0.8146782300319081592181560692539189595398'
    log_likelihood_laplace: '-0.8728367835288793469473912406669156616801'
    binomial_constant: '0'
    saturated_log_likelihood: '0'
- id: bernoulli/successes=0/eta=1.5/tau=0.25
  kind: group
  digits: 40
  tags: [ordinary]
  given: {successes: [0], trials: [1], eta: ['1.5'], tau: '0.25'}
  input: {family: binomial-logit, successes: [0], trials: [1], eta: ['1.5'], tau: '0.25', tau2: '0.0625'}
  facts: {symmetric: false, skew: right}
  values:
    mode: '-0.05061894744341129938524645881562657964141'
    mean: '-0.05043850155532608765036317305267779046216'
    mean_minus_mode: '0.0001804458880852117348832857629487891792436'
    variance: '0.0619032700422788995796535594827662679084'
    skewness: '0.001431345961853837432944497747878984492889'
    excess_kurtosis: '-0.00002579474339652675396119709533535734163406'
    curvature: '-16.1539600319831989476860101355551296995'
    third_derivative: '0.09542540057179210058401445269071761455193'
    laplace_variance: '0.06190432550409321563754482657508874043834'
    log_likelihood: '-1.685512737845983833985267867342832187585'
    log_likelihood_laplace: '-1.685508120710428965507203668457778656686'
    binomial_constant: '0'
    saturated_log_likelihood: '0'
- id: bernoulli/successes=0/eta=1.5/tau=0.5
  kind: group
  digits: 40
  tags: [ordinary]
  given: {successes: [0], trials: [1], eta: ['1.5'], tau: '0.5'}
  input: {family: binomial-logit, successes: [0], trials: [1], eta: ['1.5'], tau: '0.5', tau2: '0.25'}
  facts: {symmetric: false, skew: right}
  values:
    mode: '-0.1966015934285385479886887853012049944685'
    mean: '-0.1939913999989332652586263387436493132254'
    mean_minus_mode: '0.002610193429605282730062446557555681243078'
    variance: '0.2399953582421648384100532147950038602847'
    skewness: '0.01004527630256681552289640295445799047864'
    excess_kurtosis: '0.0008876550183789122092590081632950756171584'
    curvature: '-4.167971389095908246728969389922300067186'
    third_derivative: '0.09621615287737660347547871932651576362218'
    laplace_variance: '0.239924871513312882346775847455480324169'
    log_likelihood: '-1.641492615875255363910144795336621122263'
    log_likelihood_laplace: '-1.6415519243479486469176428386910668489'
    binomial_constant: '0'
    saturated_log_likelihood: '0'
- id: bernoulli/successes=0/eta=1.5/tau=1
  kind: group
  digits: 40
  tags: [ordinary]
  given: {successes: [0], trials: [1], eta: ['1.5'], tau: '1'}
  input: {family: binomial-logit, successes: [0], trials: [1], eta: ['1.5'], tau: '1', tau2: '1'}
  facts: {symmetric: false, skew: right}
  values:
    mode: '-0.6917388435551983328644313728188524302086'
    mean: '-0.66947264874821845061106905903610424664'
    mean_minus_mode: '0.02226619480697988225336231378274818356867'
    variance: '0.8411054473427065469482480676141100681755'
    skewness: '0.03973731415304263377697410381037480117703'
    excess_kurtosis: '0.03579918419908336913762101484465652279569'
    curvature: '-1.213236215872115178733844916630179235506'
    third_derivative: '0.08177133087081198378336795324408857845715'
    laplace_variance: '0.8242417980254292170096052534387850851579'
    log_likelihood: '-1.507452763564818917976391290467146504592'
    log_likelihood_laplace: '-1.512704932544786963435449790208598298373'
    binomial_constant: '0'
    saturated_log_likelihood: '0'
- id: bernoulli/successes=0/eta=1.5/tau=1.5
  kind: group
  digits: 40
  tags: [ordinary]
  given: {successes: [0], trials: [1], eta: ['1.5'], tau: '1.5'}
  input: {family: binomial-logit, successes: [0], trials: [1], eta: ['1.5'], tau: '1.5', tau2: '2.25'}
  facts: {symmetric: false, skew: right}
  values:
    mode: '-1.259585523114220647205052829999108402789'
    mean: '-1.236928406201322313797399392729999226604'
    mean_minus_mode: '0.02265711691289833340765343726910917618488'
    variance: '1.581490564973902446753896963426193306013'
    skewness: '0.02765720347334418284784523690998970022939'
    excess_kurtosis: '0.1308468144414509820247338534830553089404'
    curvature: '-0.690866515944310435536587179657469366773'
    third_derivative: '0.02947986079973275318522121623149014424755'
    laplace_variance: '1.447457615793046024831176886007472944097'
    log_likelihood: '-1.36920388017496207081681398440556784034'
    log_likelihood_laplace: '-1.393690690859720863511375442354670466996'
    binomial_constant: '0'
    saturated_log_likelihood: '0'
- id: bernoulli/successes=0/eta=1.5/tau=2
  kind: group
  digits: 40
  tags: [ordinary]
  given: {successes: [0], trials: [1], eta: ['1.5'], tau: '2'}
  input: {family: binomial-logit, successes: [0], trials: [1], eta: ['1.5'], tau: '2', tau2: '4'}
  facts: {symmetric: false, skew: left}
  values:
    mode: '-1.750652052817216207406441031344737786407'
    mean: '-1.796355016599640987059858009347104380594'
    mean_minus_mode: '-0.04570296378242477965341697800236659418725'
    variance: '2.377843052331034663349391966754895739835'
    skewness: '-0.04579809690589856657617696291620028662325'
    excess_kurtosis: '0.2365856289640961091640394528994010141294'
    curvature: '-0.4961141000772332290069021635406163031314'
    third_derivative: '-0.03068402281349815785795965859417872182165'
    laplace_variance: '2.015665347637415781177439637638926725973'
    log_likelihood: '-1.255286747396736090852816590027733612459'
    log_likelihood_laplace: '-1.301424325853157244461785294465845542998'
    binomial_constant: '0'
    saturated_log_likelihood: '0'
- id: bernoulli/successes=0/eta=1.5/tau=3
  kind: group
  digits: 40
  tags: [ordinary]
  given: {successes: [0], trials: [1], eta: ['1.5'], tau: '3'}
  input: {family: binomial-logit, successes: [0], trials: [1], eta: ['1.5'], tau: '3', tau2: '9'}
  facts: {symmetric: false, skew: left}
  values:
    mode: '-2.471404964379858496377951398038167430207'
    mean: '-2.823319947879847425848131501876847803218'
    mean_minus_mode: '-0.351914983499988929470180103838680373011'
    variance: '4.231443267962816011520153520257087503874'
    skewness: '-0.2721905725495041397433819436612043050479'
    excess_kurtosis: '0.4071409209358890386894039579760199650976'
    curvature: '-0.3103061997710779854830269122783759883892'
    third_derivative: '-0.08979692621678283253579028389061521409486'
    laplace_variance: '3.22262333378362864035314809696873797526'
    log_likelihood: '-1.099532879360442972055084264668570405799'
    log_likelihood_laplace: '-1.173871820526143239188541038213724220416'
    binomial_constant: '0'
    saturated_log_likelihood: '0'
- id: bernoulli/successes=0/eta=2.5/tau=0.25
  kind: group
  digits: 40
  tags: [ordinary]
  given: {successes: [0], trials: [1], eta: ['2.5'], tau: '0.25'}
  input: {family: binomial-logit, successes: [0], trials: [1], eta: ['2.5'], tau: '0.25', tau2: '0.0625'}
  facts: {symmetric: false, skew: right}
  values:
    mode: '-0.05750070037080519700303785437942683285445'
    mean: '-0.05738090086995257934746544660661792026054'
    mean_minus_mode: '0.00011979950085261765557240777280891259391'
    variance: '0.06220904173904881437665059845260441701157'
    skewness: '0.0009616884926102287871244280951382583948713'
    excess_kurtosis: '-0.0001511355924868198585738391327823542420137'
    curvature: '-16.07359058689080522049746285251129515375'
    third_derivative: '0.06181774229063144548246249165693536743326'
    laplace_variance: '0.06221385287837140230297300724163156405361'
    log_likelihood: '-2.554633285961818605123078790050274493051'
    log_likelihood_laplace: '-2.554613805979755384994467398490419299507'
    binomial_constant: '0'
    saturated_log_likelihood: '0'
- id: bernoulli/successes=0/eta=2.5/tau=0.5
  kind: group
  digits: 40
  tags: [ordinary]
  given: {successes: [0], trials: [1], eta: ['2.5'], tau: '0.5'}
  input: {family: binomial-logit, successes: [0], trials: [1], eta: ['2.5'], tau: '0.5', tau2: '0.25'}
  facts: {symmetric: false, skew: right}
  values:
    mode: '-0.2266611921276969073819868772997506994387'
    mean: '-0.2246132192262080521568087947124756103115'
    mean_minus_mode: '0.002047972901488855225178082587275089127144'
    variance: '0.2445575713385949475535931122312191028346'
    skewness: '0.008194081633138696857014853095446819935089'
    excess_kurtosis: '-0.001861645584138511100841476781327041825868'
    curvature: '-4.084640032242807941525771668732407528752'
    third_derivative: '0.06883685263624447296555580241619201158082'
    laplace_variance: '0.2448196149737377526742838203902767553129'
    log_likelihood: '-2.484843141743322492541241974421304321225'
    log_likelihood_laplace: '-2.484563582889149222036483700030786376507'
    binomial_constant: '0'
    saturated_log_likelihood: '0'
- id: bernoulli/successes=0/eta=2.5/tau=1
  kind: group
  digits: 40
  tags: [ordinary]
  given: {successes: [0], trials: [1], eta: ['2.5'], tau: '1'}
  input: {family: binomial-logit, successes: [0], trials: [1], eta: ['2.5'], tau: '1', tau2: '1'}
  facts: {symmetric: false, skew: right}
  values:
    mode: '-0.8402098334071499705442492222160062268038'
    mean: '-0.8095500035723251454352926291365368251279'
    mean_minus_mode: '0.03065982983482482510895659307946940167596'
    variance: '0.881429681998374177815085401595304067035'
    skewness: '0.05642272484115562558838739864000737455881'
    excess_kurtosis: '0.007403914061205059622174096244810260630421'
    curvature: '-1.134257269253079263864601007484842254012'
    third_derivative: '0.09135128641257794863376280485195526828667'
    laplace_variance: '0.8816341998482503581861975883787446796746'
    log_likelihood: '-2.250352126686789323780940338426185805065'
    log_likelihood_laplace: '-2.249859089537025509461756097486662784394'
    binomial_constant: '0'
    saturated_log_likelihood: '0'
- id: bernoulli/successes=0/eta=2.5/tau=1.5
  kind: group
  digits: 40
  tags: [ordinary]
  given: {successes: [0], trials: [1], eta: ['2.5'], tau: '1.5'}
  input: {family: binomial-logit, successes: [0], trials: [1], eta: ['2.5'], tau: '1.5', tau2: '2.25'}
  facts: {symmetric: false, skew: right}
  values:
    mode: '-1.599751346301251546829533051355398056039'
    mean: '-1.523949023417259855487969136545533345717'
    mean_minus_mode: '0.07580232288399169134156391480986471032257'
    variance: '1.637017479878344435997554126020808945752'
    skewness: '0.09113639675457810479309225366058023697661'
    excess_kurtosis: '0.1020041718116839939778791554559438435311'
    curvature: '-0.6499231919378072354025564065516817682989'
    third_derivative: '0.08671227734112791253035632136975337894855'
    laplace_variance: '1.538643354176061598253740771238668731052'
    log_likelihood: '-1.983649129043223591905754931951646736912'
    log_likelihood_laplace: '-2.000057306974896821264586608418536093374'
    binomial_constant: '0'
    saturated_log_likelihood: '0'
- id: bernoulli/successes=0/eta=2.5/tau=2
  kind: group
  digits: 40
  tags: [ordinary]
  given: {successes: [0], trials: [1], eta: ['2.5'], tau: '2'}
  input: {family: binomial-logit, successes: [0], trials: [1], eta: ['2.5'], tau: '2', tau2: '4'}
  facts: {symmetric: false, skew: right}
  values:
    mode: '-2.249347947182783792593558968655262213593'
    mean: '-2.203644983400359012940141990652895619406'
    mean_minus_mode: '0.04570296378242477965341697800236659418725'
    variance: '2.377843052331034663349391966754895739835'
    skewness: '0.04579809690589856657617696291620028662325'
    excess_kurtosis: '0.2365856289640961091640394528994010141294'
    curvature: '-0.4961141000772332290069021635406163031314'
    third_derivative: '0.03068402281349815785795965859417872182165'
    laplace_variance: '2.015665347637415781177439637638926725973'
    log_likelihood: '-1.755286747396736090852816590027733612459'
    log_likelihood_laplace: '-1.801424325853157244461785294465845542998'
    binomial_constant: '0'
    saturated_log_likelihood: '0'
- id: bernoulli/successes=0/eta=2.5/tau=3
  kind: group
  digits: 40
  tags: [ordinary]
  given: {successes: [0], trials: [1], eta: ['2.5'], tau: '3'}
  input: {family: binomial-logit, successes: [0], trials: [1], eta: ['2.5'], tau: '3', tau2: '9'}
  facts: {symmetric: false, skew: left}
  values:
    mode: '-3.129209081068136149663538679517417835361'
    mean: '-3.366122593878751317222463928735382014734'
    mean_minus_mode: '-0.2369135128106151675589252492179641793732'
    variance: '4.013008040160899716081265495893103312186'
    skewness: '-0.1946587081216673087217816937843806470128'
    excess_kurtosis: '0.4452868263215913648258256955816909132031'
    curvature: '-0.3379127439083202008570884557985738666663'
    third_derivative: '-0.06908835969718519972707470658123692216943'
    laplace_variance: '2.959343848456073765662012742469739871051'
    log_likelihood: '-1.443166096877145407605188025436300758774'
    log_likelihood_laplace: '-1.527360909544770566437464051884595939434'
    binomial_constant: '0'
    saturated_log_likelihood: '0'
- id: bernoulli/successes=0/eta=4/tau=0.25
  kind: group
  digits: 40
  tags: [ordinary]
  given: {successes: [0], trials: [1], eta: ['4'], tau: '0.25'}
  input: {family: binomial-logit, successes: [0], trials: [1], eta: ['4'], tau: '0.25', tau2: '0.0625'}
  facts: {symmetric: false, skew: right}
  values:
    mode: '-0.06130614656672030497604011795143118696562'
    mean: '-0.06127061004443335610571947553659627778921'
    mean_minus_mode: '0.0000355365222869488703206424148349091764163'
    variance: '0.06242486068991944366106203538089870164174'
    skewness: '0.0002878294397782148909370104441336364440767'
    excess_kurtosis: '-0.00006560552065079346738326429844286507268615'
    curvature: '-16.0187367817113157692875057545864204788'
    third_derivative: '0.01802097463372644030444648249093152998096'
    laplace_variance: '0.06242689505590139736743833995419665473852'
    log_likelihood: '-3.988641161630124909415082375469570872323'
    log_likelihood_laplace: '-3.988633032715670229863272007248305762021'
    binomial_constant: '0'
    saturated_log_likelihood: '0'
- id: bernoulli/successes=0/eta=4/tau=0.5
  kind: group
  digits: 40
  tags: [ordinary]
  given: {successes: [0], trials: [1], eta: ['4'], tau: '0.5'}
  input: {family: binomial-logit, successes: [0], trials: [1], eta: ['4'], tau: '0.5', tau2: '0.25'}
  facts: {symmetric: false, skew: right}
  values:
    mode: '-0.2442876301461756709817531414903617404314'
    mean: '-0.2436007517404854092723319938873860634136'
    mean_minus_mode: '0.0006868784056902617094211476029756770177667'
    variance: '0.2484623717601037998886143490232757582315'
    skewness: '0.002866226143308605699951211565109675988083'
    excess_kurtosis: '-0.001218011644431048625455905771138697779724'
    curvature: '-4.022327380705747220295783395618470605676'
    third_derivative: '0.02130704265408026515279639346537681875799'
    laplace_variance: '0.2486122847177453196584578777416052309484'
    log_likelihood: '-3.901113170797167500847841939352380679957'
    log_likelihood_laplace: '-3.900962999290765823196001321198952979344'
    binomial_constant: '0'
    saturated_log_likelihood: '0'
- id: bernoulli/successes=0/eta=4/tau=1
  kind: group
  digits: 40
  tags: [ordinary]
  given: {successes: [0], trials: [1], eta: ['4'], tau: '1'}
  input: {family: binomial-logit, successes: [0], trials: [1], eta: ['4'], tau: '1', tau2: '1'}
  facts: {symmetric: false, skew: right}
  values:
    mode: '-0.9545842003791476500080110363324393568651'
    mean: '-0.9357221471798633027819904788638936340961'
    mean_minus_mode: '0.01886205319928434722602055746854572276895'
    variance: '0.9474725559112359418796271024158447550641'
    skewness: '0.03894791009678299334183180068219512303398'
    excess_kurtosis: '-0.01732178017008524560056358016552826486951'
    curvature: '-1.043353204765650937534703678408697010623'
    third_derivative: '0.0394153638445337692513518033431196189315'
    laplace_variance: '0.958448198972668547896775434982541062034'
    log_likelihood: '-3.571843922592325357946202808506394401573'
    log_likelihood_laplace: '-3.568730603914808172816028559435652957501'
    binomial_constant: '0'
    saturated_log_likelihood: '0'
- id: bernoulli/successes=0/eta=4/tau=1.5
  kind: group
  digits: 40
  tags: [ordinary]
  given: {successes: [0], trials: [1], eta: ['4'], tau: '1.5'}
  input: {family: binomial-logit, successes: [0], trials: [1], eta: ['4'], tau: '1.5', tau2: '2.25'}
  facts: {symmetric: false, skew: right}
  values:
    mode: '-1.985256789492964609433899232695793402279'
    mean: '-1.87868495169066506832882711953341099277'
    mean_minus_mode: '0.1065718378022995411050721131623824095089'
    variance: '1.812480172606920468185017706545314838187'
    skewness: '0.1281701137752540468311336729582914003957'
    excess_kurtosis: '0.02141386045934549114298699675229693665074'
    curvature: '-0.5482633592358038863708632830634645126965'
    third_derivative: '0.0793874900684964704341571695240030985089'
    laplace_variance: '1.823940964053933124801549106521068079739'
    log_likelihood: '-3.124415460893493069451007695106072098703'
    log_likelihood_laplace: '-3.120722617216723727465004776964942846038'
    binomial_constant: '0'
    saturated_log_likelihood: '0'
- id: bernoulli/successes=0/eta=4/tau=2
  kind: group
  digits: 40
  tags: [ordinary]
  given: {successes: [0], trials: [1], eta: ['4'], tau: '2'}
  input: {family: binomial-logit, successes: [0], trials: [1], eta: ['4'], tau: '2', tau2: '4'}
  facts: {symmetric: false, skew: right}
  values:
    mode: '-2.95740308599944211151152867652173982775'
    mean: '-2.788588980795682348832919544888239121148'
    mean_minus_mode: '0.1688141052037597626786091316335007066021'
    variance: '2.532483342550356330958255350657723216469'
    skewness: '0.1604830209029339185834192247153292332069'
    excess_kurtosis: '0.1829273494944170379874015221176616338823'
    curvature: '-0.4427112081824215532700632706126009698018'
    third_derivative: '0.09225115271026566734451379649714228641374'
    laplace_variance: '2.258808861211267501946004069653325456523'
    log_likelihood: '-2.693147180559945309417232121458176568076'
    log_likelihood_laplace: '-2.723587223983720529192063867260383135048'
    binomial_constant: '0'
    saturated_log_likelihood: '0'
- id: bernoulli/successes=0/eta=4/tau=3
  kind: group
  digits: 40
  tags: [ordinary]
  given: {successes: [0], trials: [1], eta: ['4'], tau: '3'}
  input: {family: binomial-logit, successes: [0], trials: [1], eta: ['4'], tau: '3', tau2: '9'}
  facts: {symmetric: false, skew: left}
  values:
    mode: '-4.154056594338891191111621047059636274852'
    mean: '-4.213532895826130427760037310449350695601'
    mean_minus_mode: '-0.05947630148723923664841626338971442074848'
    variance: '3.850764126096016321409308816966476305656'
    skewness: '-0.05126745279230915879946094707311526645512'
    excess_kurtosis: '0.4709531589337385916613667370140678497494'
    curvature: '-0.3596336192602418951817068516418412401965'
    third_derivative: '-0.01910549396723354901691687896052267623861'
    laplace_variance: '2.780607669708346677895845710446692307716'
    log_likelihood: '-2.074428698329064616396155615453469835067'
    log_likelihood_laplace: '-2.165037187723168712109801998658929958203'
    binomial_constant: '0'
    saturated_log_likelihood: '0'
- id: bernoulli/successes=1/eta=-4/tau=0.25
  kind: group
  digits: 40
  tags: [ordinary]
  given: {successes: [1], trials: [1], eta: ['-4'], tau: '0.25'}
  input: {family: binomial-logit, successes: [1], trials: [1], eta: ['-4'], tau: '0.25', tau2: '0.0625'}
  facts: {symmetric: false, skew: left}
  values:
    mode: '0.06130614656672030497604011795143118696562'
    mean: '0.06127061004443335610571947553659627778921'
    mean_minus_mode: '-0.0000355365222869488703206424148349091764163'
    variance: '0.06242486068991944366106203538089870164174'
    skewness: '-0.0002878294397782148909370104441336364440767'
    excess_kurtosis: '-0.00006560552065079346738326429844286507268615'
    curvature: '-16.0187367817113157692875057545864204788'
    third_derivative: '-0.01802097463372644030444648249093152998096'
    laplace_variance: '0.06242689505590139736743833995419665473852'
    log_likelihood: '-3.988641161630124909415082375469570872323'
    log_likelihood_laplace: '-3.988633032715670229863272007248305762021'
    binomial_constant: '0'
    saturated_log_likelihood: '0'
- id: bernoulli/successes=1/eta=-4/tau=0.5
  kind: group
  digits: 40
  tags: [ordinary]
  given: {successes: [1], trials: [1], eta: ['-4'], tau: '0.5'}
  input: {family: binomial-logit, successes: [1], trials: [1], eta: ['-4'], tau: '0.5', tau2: '0.25'}
  facts: {symmetric: false, skew: left}
  values:
    mode: '0.2442876301461756709817531414903617404314'
    mean: '0.2436007517404854092723319938873860634136'
    mean_minus_mode: '-0.0006868784056902617094211476029756770177667'
    variance: '0.2484623717601037998886143490232757582315'
    skewness: '-0.002866226143308605699951211565109675988083'
    excess_kurtosis: '-0.001218011644431048625455905771138697779724'
    curvature: '-4.022327380705747220295783395618470605676'
    third_derivative: '-0.02130704265408026515279639346537681875799'
    laplace_variance: '0.2486122847177453196584578777416052309484'
    log_likelihood: '-3.901113170797167500847841939352380679957'
    log_likelihood_laplace: '-3.900962999290765823196001321198952979344'
    binomial_constant: '0'
    saturated_log_likelihood: '0'
- id: bernoulli/successes=1/eta=-4/tau=1
  kind: group
  digits: 40
  tags: [ordinary]
  given: {successes: [1], trials: [1], eta: ['-4'], tau: '1'}
  input: {family: binomial-logit, successes: [1], trials: [1], eta: ['-4'], tau: '1', tau2: '1'}
  facts: {symmetric: false, skew: left}
  values:
    mode: '0.9545842003791476500080110363324393568651'
    mean: '0.9357221471798633027819904788638936340961'
    mean_minus_mode: '-0.01886205319928434722602055746854572276895'
    variance: '0.9474725559112359418796271024158447550641'
    skewness: '-0.03894791009678299334183180068219512303398'
    excess_kurtosis: '-0.01732178017008524560056358016552826486951'
    curvature: '-1.043353204765650937534703678408697010623'
    third_derivative: '-0.0394153638445337692513518033431196189315'
    laplace_variance: '0.958448198972668547896775434982541062034'
    log_likelihood: '-3.571843922592325357946202808506394401573'
    log_likelihood_laplace: '-3.568730603914808172816028559435652957501'
    binomial_constant: '0'
    saturated_log_likelihood: '0'
- id: bernoulli/successes=1/eta=-4/tau=1.5
  kind: group
  digits: 40
  tags: [ordinary]
  given: {successes: [1], trials: [1], eta: ['-4'], tau: '1.5'}
  input: {family: binomial-logit, successes: [1], trials: [1], eta: ['-4'], tau: '1.5', tau2: '2.25'}
  facts: {symmetric: false, skew: left}
  values:
    mode: '1.985256789492964609433899232695793402279'
    mean: '1.87868495169066506832882711953341099277'
    mean_minus_mode: '-0.1065718378022995411050721131623824095089'
    variance: '1.812480172606920468185017706545314838187'
    skewness: '-0.1281701137752540468311336729582914003957'
    excess_kurtosis: '0.02141386045934549114298699675229693665074'
    curvature: '-0.5482633592358038863708632830634645126965'
    third_derivative: '-0.0793874900684964704341571695240030985089'
    laplace_variance: '1.823940964053933124801549106521068079739'
    log_likelihood: '-3.124415460893493069451007695106072098703'
    log_likelihood_laplace: '-3.120722617216723727465004776964942846038'
    binomial_constant: '0'
    saturated_log_likelihood: '0'
- id: bernoulli/successes=1/eta=-4/tau=2
  kind: group
  digits: 40
  tags: [ordinary]
  given: {successes: [1], trials: [1], eta: ['-4'], tau: '2'}
  input: {family: binomial-logit, successes: [1], trials: [1], eta: ['-4'], tau: '2', tau2: '4'}
  facts: {symmetric: false, skew: left}
  values:
    mode: '2.95740308599944211151152867652173982775'
    mean: '2.788588980795682348832919544888239121148'
    mean_minus_mode: '-0.1688141052037597626786091316335007066021'
    variance: '2.532483342550356330958255350657723216469'
    skewness: '-0.1604830209029339185834192247153292332069'
    excess_kurtosis: '0.1829273494944170379874015221176616338823'
    curvature: '-0.4427112081824215532700632706126009698018'
    third_derivative: '-0.09225115271026566734451379649714228641374'
    laplace_variance: '2.258808861211267501946004069653325456523'
    log_likelihood: '-2.693147180559945309417232121458176568076'
    log_likelihood_laplace: '-2.723587223983720529192063867260383135048'
    binomial_constant: '0'
    saturated_log_likelihood: '0'
- id: bernoulli/successes=1/eta=-4/tau=3
  kind: group
  digits: 40
  tags: [ordinary]
  given: {successes: [1], trials: [1], eta: ['-4'], tau: '3'}
  input: {family: binomial-logit, successes: [1], trials: [1], eta: ['-4'], tau: '3', tau2: '9'}
  facts: {symmetric: false, skew: right}
  values:
    mode: '4.154056594338891191111621047059636274852'
    mean: '4.213532895826130427760037310449350695601'
    mean_minus_mode: '0.05947630148723923664841626338971442074848'
    variance: '3.850764126096016321409308816966476305656'
    skewness: '0.05126745279230915879946094707311526645512'
    excess_kurtosis: '0.4709531589337385916613667370140678497494'
    curvature: '-0.3596336192602418951817068516418412401965'
    third_derivative: '0.01910549396723354901691687896052267623861'
    laplace_variance: '2.780607669708346677895845710446692307716'
    log_likelihood: '-2.074428698329064616396155615453469835067'
    log_likelihood_laplace: '-2.165037187723168712109801998658929958203'
    binomial_constant: '0'
    saturated_log_likelihood: '0'
- id: bernoulli/successes=1/eta=-3/tau=0.25
  kind: group
  digits: 40
  tags: [ordinary]
  given: {successes: [1], trials: [1], eta: ['-3'], tau: '0.25'}
  input: {family: binomial-logit, successes: [1], trials: [1], eta: ['-3'], tau: '0.25', tau2: '0.0625'}
  facts: {symmetric: false, skew: left}
  values:
    mode: '0.05936369148398072234134556066187388039631'
    mean: '0.05927991340269454764433850078239589897012'
    mean_minus_mode: '-0.00008377808128617469700705987947798142619427'
    variance: '0.06231029758752880878863145559425229860158'
    skewness: '-0.000675315056638858725632750058606762585878'
    excess_kurtosis: '-0.0001296521203193401713649800952870438539363'
    curvature: '-16.04766280989274875137021162716416475478'
    third_derivative: '-0.04287928104269960631579929948846970261638'
    laplace_variance: '0.0623143701264423123807920862944071222908'
    log_likelihood: '-3.021816093907510655580155371384626181249'
    log_likelihood_laplace: '-3.021799711898936937039864566985550182936'
    binomial_constant: '0'
    saturated_log_likelihood: '0'
- id: bernoulli/successes=1/eta=-3/tau=0.5
  kind: group
  digits: 40
  tags: [ordinary]
  given: {successes: [1], trials: [1], eta: ['-3'], tau: '0.5'}
  input: {family: binomial-logit, successes: [1], trials: [1], eta: ['-3'], tau: '0.5', tau2: '0.25'}
  facts: {symmetric: false, skew: left}
  values:
    mode: '0.2351861372965910053106759155842203367923'
    mean: '0.2336710265210266428323010067627620694366'
    mean_minus_mode: '-0.001515110775564362478374908821458267355699'
    variance: '0.2463052768239604858293960068199222973822'
    skewness: '-0.006169921347924488943207075757987840429103'
    excess_kurtosis: '-0.001965378317886804213573747883341371965829'
    curvature: '-4.055744242362508745980384761191614987243'
    third_derivative: '-0.04913794193959866584697049148403748195446'
    laplace_variance: '0.2465638709549127531834304369615542348119'
    log_likelihood: '-2.943710119208301325457853402812042229242'
    log_likelihood_laplace: '-2.943442467978764286394594048840446470234'
    binomial_constant: '0'
    saturated_log_likelihood: '0'
- id: bernoulli/successes=1/eta=-3/tau=1
  kind: group
  digits: 40
  tags: [ordinary]
  given: {successes: [1], trials: [1], eta: ['-3'], tau: '1'}
  input: {family: binomial-logit, successes: [1], trials: [1], eta: ['-3'], tau: '1', tau2: '1'}
  facts: {symmetric: false, skew: left}
  values:
    mode: '0.8917066401224909243869786249958042171126'
    mean: '0.8629332786804050831675502885796457023218'
    mean_minus_mode: '-0.02877336144208584121942833641615851479078'
    variance: '0.9050621321914357113460704269344628904436'
    skewness: '-0.0545903710134664511490094010164320288203'
    excess_kurtosis: '-0.005163471708014032964282296184894212875265'
    curvature: '-1.096565908083949383140761059544970517196'
    third_derivative: '-0.07565101481188219629122226703828024341932'
    laplace_variance: '0.9119378895768510219883070466979357479179'
    log_likelihood: '-2.668966160687946582810520814758864821796'
    log_likelihood_laplace: '-2.666573502558396610288760969677230924033'
    binomial_constant: '0'
    saturated_log_likelihood: '0'
- id: bernoulli/successes=1/eta=-3/tau=1.5
  kind: group
  digits: 40
  tags: [ordinary]
  given: {successes: [1], trials: [1], eta: ['-3'], tau: '1.5'}
  input: {family: binomial-logit, successes: [1], trials: [1], eta: ['-3'], tau: '1.5', tau2: '2.25'}
  facts: {symmetric: false, skew: left}
  values:
    mode: '1.749226061127541442511746795443301866151'
    mean: '1.654975739494730476496193132510752813609'
    mean_minus_mode: '-0.09425032163281096601555366293254905254226'
    variance: '1.68579076604805329072742085531027661471'
    skewness: '-0.1124522322361356408120611181659254745574'
    excess_kurtosis: '0.07776384865819961826419469965197170743912'
    curvature: '-0.6174749283178656581603954338260015094905'
    third_derivative: '-0.09600901102515404830530572593569065649222'
    laplace_variance: '1.619498953138412932242306316035067996001'
    log_likelihood: '-2.337063882073097347326594965959897320528'
    log_likelihood_laplace: '-2.346891153464347000935294133624650504685'
    binomial_constant: '0'
    saturated_log_likelihood: '0'
- id: bernoulli/successes=1/eta=-3/tau=2
  kind: group
  digits: 40
  tags: [ordinary]
  given: {successes: [1], trials: [1], eta: ['-3'], tau: '2'}
  input: {family: binomial-logit, successes: [1], trials: [1], eta: ['-3'], tau: '2', tau2: '4'}
  facts: {symmetric: false, skew: left}
  values:
    mode: '2.494759913680274828885426601094403814524'
    mean: '2.40466895922656664311656936460211752865'
    mean_minus_mode: '-0.09009095445370818576885723649228628587359'
    variance: '2.409226460723148317697830647209420217717'
    skewness: '-0.08921819398053552444866517018332612302847'
    excess_kurtosis: '0.2257058509508557287906451849474792538529'
    curvature: '-0.4847007892384429375141461908083873553477'
    third_derivative: '-0.05806027111215220162920987401422911679627'
    laplace_variance: '2.063128474726005832883534366393252812336'
    log_likelihood: '-2.043347241940265494223745854355611569528'
    log_likelihood_laplace: '-2.086355754856709429355391867091558894123'
    binomial_constant: '0'
    saturated_log_likelihood: '0'
- id: bernoulli/successes=1/eta=-3/tau=3
  kind: group
  digits: 40
  tags: [ordinary]
  given: {successes: [1], trials: [1], eta: ['-3'], tau: '3'}
  input: {family: binomial-logit, successes: [1], trials: [1], eta: ['-3'], tau: '3', tau2: '9'}
  facts: {symmetric: false, skew: right}
  values:
    mode: '3.467299829297197707482047433976384361593'
    mean: '3.645388255479770297016929297980797838684'
    mean_minus_mode: '0.1780884261825725895348818640044134770913'
    variance: '3.937096837899827362186630310149053335788'
    skewness: '0.1495960256884592112716503913502450009949'
    excess_kurtosis: '0.4576364014869634383302527715944620747862'
    curvature: '-0.3479448192275358395751445710081785437906'
    third_derivative: '0.05435071351111321553039158261581783766162'
    laplace_variance: '2.87401893846293393976925567091539912994'
    log_likelihood: '-1.63791076367871596972825903828098501745'
    log_likelihood_laplace: '-1.725203432354013416397995429142249865678'
    binomial_constant: '0'
    saturated_log_likelihood: '0'
- id: bernoulli/successes=1/eta=-2/tau=0.25
  kind: group
  digits: 40
  tags: [ordinary]
  given: {successes: [1], trials: [1], eta: ['-2'], tau: '0.25'}
  input: {family: binomial-logit, successes: [1], trials: [1], eta: ['-2'], tau: '0.25', tau2: '0.0625'}
  facts: {symmetric: false, skew: left}
  values:
    mode: '0.05468344134976849497655069956693447890609'
    mean: '0.05452617727287066523736062733522541625722'
    mean_minus_mode: '-0.0001572640768978297391900722317090626488648'
    variance: '0.06207124085557182725104736571026058520262'
    skewness: '-0.001255537341887896789387758900639496791794'
    excess_kurtosis: '-0.0001292321323843507395223605900649630424722'
    curvature: '-16.10942369958578178464727181266372063165'
    third_derivative: '-0.08205356308857934746533308292557483998959'
    laplace_variance: '0.06207546704639178303921222790424815019424'
    log_likelihood: '-2.106269562336935397114385747593107544748'
    log_likelihood_laplace: '-2.106252250145998972433019154556166184615'
    binomial_constant: '0'
    saturated_log_likelihood: '0'
- id: bernoulli/successes=1/eta=-2/tau=0.5
  kind: group
  digits: 40
  tags: [ordinary]
  given: {successes: [1], trials: [1], eta: ['-2'], tau: '0.5'}
  input: {family: binomial-logit, successes: [1], trials: [1], eta: ['-2'], tau: '0.5', tau2: '0.25'}
  facts: {symmetric: false, skew: left}
  values:
    mode: '0.2141057891793178922544325975949575200485'
    mean: '0.2116107742769523471053341780881581755747'
    mean_minus_mode: '-0.002495014902365545149098419506799344473813'
    variance: '0.2423803879043974302384084051163029849009'
    skewness: '-0.009787689884559920292505908544419965532599'
    excess_kurtosis: '-0.0009619149061099462905311037909161700795362'
    curvature: '-4.122962533355695270808778924886261077293'
    third_derivative: '-0.08765338859317941645274842522326045482815'
    laplace_variance: '0.2425440425203418240989072370107024279875'
    log_likelihood: '-2.047892206313260357171239220922745430692'
    log_likelihood_laplace: '-2.047706274435974121221057836731594198709'
    binomial_constant: '0'
    saturated_log_likelihood: '0'
- id: bernoulli/successes=1/eta=-2/tau=1
  kind: group
  digits: 40
  tags: [ordinary]
  given: {successes: [1], trials: [1], eta: ['-2'], tau: '1'}
  input: {family: binomial-logit, successes: [1], trials: [1], eta: ['-2'], tau: '1', tau2: '1'}
  facts: {symmetric: false, skew: left}
  values:
    mode: '0.773249355165651921699094702137235860553'
    mean: '0.744603810044117228236201313933382680646'
    mean_minus_mode: '-0.02864554512153469346289338820385317990696'
    variance: '0.8592470046378369531424017412979999997761'
    skewness: '-0.05167478511005534368078006728958563488997'
    excess_kurtosis: '0.02206730938283751498358001129153140764801'
    curvature: '-1.175334789901555413454983177951563357013'
    third_derivative: '-0.09582023655741015022246430551680966175745'
    laplace_variance: '0.8508214073062184789628409050393720509826'
    log_likelihood: '-1.861350614808759082991804608359793937346'
    log_likelihood_laplace: '-1.863638146104964659651774799446559602827'
    binomial_constant: '0'
    saturated_log_likelihood: '0'
- id: bernoulli/successes=1/eta=-2/tau=1.5
  kind: group
  digits: 40
  tags: [ordinary]
  given: {successes: [1], trials: [1], eta: ['-2'], tau: '1.5'}
  input: {family: binomial-logit, successes: [1], trials: [1], eta: ['-2'], tau: '1.5', tau2: '2.25'}
  facts: {symmetric: false, skew: left}
  values:
    mode: '1.434749629799578945168296763077597346837'
    mean: '1.3835358081162260398442684336891709883'
    mean_minus_mode: '-0.05121382168335290532402832938842635853742'
    variance: '1.601671712874028450774704934611759958593'
    skewness: '-0.0621244568878371443069938204074958661371'
    excess_kurtosis: '0.1202325612505119991602733612810356260464'
    curvature: '-0.6754923786348688978007883418455665235845'
    third_derivative: '-0.06361512185017018069595463108737151868427'
    laplace_variance: '1.480401602784834185260743012730236968206'
    log_likelihood: '-1.66044968430218660200705819571762015815'
    log_likelihood_laplace: '-1.681944521378819011644745154747510674787'
    binomial_constant: '0'
    saturated_log_likelihood: '0'
- id: bernoulli/successes=1/eta=-2/tau=2
  kind: group
  digits: 40
  tags: [ordinary]
  given: {successes: [1], trials: [1], eta: ['-2'], tau: '2'}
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
- id: bernoulli/successes=1/eta=-2/tau=3
  kind: group
  digits: 40
  tags: [ordinary]
  given: {successes: [1], trials: [1], eta: ['-2'], tau: '3'}
  input: {family: binomial-logit, successes: [1], trials: [1], eta: ['-2'], tau: '3', tau2: '9'}
  facts: {symmetric: false, skew: right}
  values:
    mode: '2.796661322553683832153312199974886442114'
    mean: '3.091687890037730541744886872812360664691'
    mean_minus_mode: '0.2950265674840467095915746728374742225772'
    variance: '4.1110507879384952452507000492668695122'
    skewness: '0.2357808975027996022523078115771516824125'
    excess_kurtosis: '0.4285882725444289067785980707803140289054'
    curvature: '-0.3252918191347584504823879951366050890648'
    third_derivative: '0.08107161865322556813134342173088155306893'
    laplace_variance: '3.074162770708139415239110315076754920699'
    log_likelihood: '-1.263807688114741867986538402499919628149'
    log_likelihood_laplace: '-1.343750400449564194520310266372486146659'
    binomial_constant: '0'
    saturated_log_likelihood: '0'
- id: bernoulli/successes=1/eta=-1/tau=0.25
  kind: group
  digits: 40
  tags: [ordinary]
  given: {successes: [1], trials: [1], eta: ['-1'], tau: '0.25'}
  input: {family: binomial-logit, successes: [1], trials: [1], eta: ['-1'], tau: '0.25', tau2: '0.0625'}
  facts: {symmetric: false, skew: left}
  values:
    mode: '0.04513083446659112479271790272112298013574'
    mean: '0.0449645888890788985641275494345208545516'
    mean_minus_mode: '-0.0001662455775122262285903532866021255841342'
    variance: '0.06173080571492122948179782642828091257079'
    skewness: '-0.00131031687730828762208916602345498011806'
    excess_kurtosis: '0.0001644306682751216974107801835369631609863'
    curvature: '-16.2006745432348405463169840721065564464'
    third_derivative: '-0.08913696372165137552334453744041326957587'
    laplace_variance: '0.06172582489274096601178306978946562634233'
    log_likelihood: '-1.30297639870280966914472277571205871393'
    log_likelihood_laplace: '-1.302996434880853906745473184716369344685'
    binomial_constant: '0'
    saturated_log_likelihood: '0'
- id: bernoulli/successes=1/eta=-1/tau=0.5
  kind: group
  digits: 40
  tags: [ordinary]
  given: {successes: [1], trials: [1], eta: ['-1'], tau: '0.5'}
  input: {family: binomial-logit, successes: [1], trials: [1], eta: ['-1'], tau: '0.5', tau2: '0.25'}
  facts: {symmetric: false, skew: left}
  values:
    mode: '0.173883300218244803444935377098191770745'
    mean: '0.1717322777761858940381465845013952547182'
    mean_minus_mode: '-0.0021510224420589094067887925967965160268'
    variance: '0.2378240612926354523336411409681877305245'
    skewness: '-0.008151072818408093402521210231543696473915'
    excess_kurtosis: '0.003267554924503800439692819197660629272672'
    curvature: '-4.211766767356367160830233387690775164532'
    third_derivative: '-0.08281486771942799480697804849710673333645'
    laplace_variance: '0.2374300513861734753299868419393378280333'
    log_likelihood: '-1.275042170390919962293046751481222471477'
    log_likelihood_laplace: '-1.275457965155267946005051555157195604815'
    binomial_constant: '0'
    saturated_log_likelihood: '0'
- id: bernoulli/successes=1/eta=-1/tau=1
  kind: group
  digits: 40
  tags: [ordinary]
  given: {successes: [1], trials: [1], eta: ['-1'], tau: '1'}
  input: {family: binomial-logit, successes: [1], trials: [1], eta: ['-1'], tau: '1', tau2: '1'}
  facts: {symmetric: false, skew: left}
  values:
    mode: '0.5989418624584529643493746249935433709044'
    mean: '0.5867580717161859254752983425638023188474'
    mean_minus_mode: '-0.01218379074226703887407628242974105205696'
    variance: '0.8292311087082750652192027780142273601644'
    skewness: '-0.02164538291663305585016653694818046430438'
    excess_kurtosis: '0.04552873496401192388441972432922564189157'
    curvature: '-1.240210507853252575925527391614445200939'
    third_derivative: '-0.04753375005818330402312086006553638763368'
    laplace_variance: '0.8063147293687698778376843801885122174229'
    log_likelihood: '-1.193147180559945309417232121458176568076'
    log_likelihood_laplace: '-1.200655122889781464321371520457515546256'
    binomial_constant: '0'
    saturated_log_likelihood: '0'
- id: bernoulli/successes=1/eta=-1/tau=1.5
  kind: group
  digits: 40
  tags: [ordinary]
  given: {successes: [1], trials: [1], eta: ['-1'], tau: '1.5'}
  input: {family: binomial-logit, successes: [1], trials: [1], eta: ['-1'], tau: '1.5', tau2: '2.25'}
  facts: {symmetric: false, skew: right}
  values:
    mode: '1.080015359015021816449921826875148107171'
    mean: '1.087614866658695014399390778549356851264'
    mean_minus_mode: '0.007599507643673197949468951674208744092723'
    variance: '1.577408469600882289545037920843620905119'
    skewness: '0.009289354831518902967215112218188237160588'
    excess_kurtosis: '0.1330097999350919967748202259300011539763'
    curvature: '-0.6940447174470029868721204149630874541922'
    third_derivative: '0.009980603262909012111731074868163688280302'
    laplace_variance: '1.440829351282195519404607732874789596853'
    log_likelihood: '-1.110904483065350582110229641930975153773'
    log_likelihood_laplace: '-1.136002632249161494797065972586486303013'
    binomial_constant: '0'
    saturated_log_likelihood: '0'
- id: bernoulli/successes=1/eta=-1/tau=2
  kind: group
  digits: 40
  tags: [ordinary]
  given: {successes: [1], trials: [1], eta: ['-1'], tau: '2'}
  input: {family: binomial-logit, successes: [1], trials: [1], eta: ['-1'], tau: '2', tau2: '4'}
  facts: {symmetric: false, skew: right}
  values:
    mode: '1.505240086319725171114573398905596185476'
    mean: '1.59533104077343335688343063539788247135'
    mean_minus_mode: '0.09009095445370818576885723649228628587359'
    variance: '2.409226460723148317697830647209420217717'
    skewness: '0.08921819398053552444866517018332612302847'
    excess_kurtosis: '0.2257058509508557287906451849474792538529'
    curvature: '-0.4847007892384429375141461908083873553477'
    third_derivative: '0.05806027111215220162920987401422911679627'
    laplace_variance: '2.063128474726005832883534366393252812336'
    log_likelihood: '-1.043347241940265494223745854355611569528'
    log_likelihood_laplace: '-1.086355754856709429355391867091558894123'
    binomial_constant: '0'
    saturated_log_likelihood: '0'
- id: bernoulli/successes=1/eta=-1/tau=3
  kind: group
  digits: 40
  tags: [ordinary]
  given: {successes: [1], trials: [1], eta: ['-1'], tau: '3'}
  input: {family: binomial-logit, successes: [1], trials: [1], eta: ['-1'], tau: '3', tau2: '9'}
  facts: {symmetric: false, skew: right}
  values:
    mode: '2.155451985476769881095463497147752340587'
    mean: '2.562264765171329970935401708343029404582'
    mean_minus_mode: '0.4068127796945600898399382111952770639959'
    variance: '4.374322015675082767827440148947872259497'
    skewness: '0.3032472558409167323612566928411122720367'
    excess_kurtosis: '0.3806622895152526286259311313358899820282'
    curvature: '-0.2932480815752491300177901285921686348433'
    third_derivative: '0.09489530499399355536942482899449936000636'
    laplace_variance: '3.410081984605905417898075583573448555344'
    log_likelihood: '-0.9499700527170680969327909732338522443869'
    log_likelihood_laplace: '-1.017125899866877642368141552611031936581'
    binomial_constant: '0'
    saturated_log_likelihood: '0'
- id: bernoulli/successes=1/eta=0/tau=0.25
  kind: group
  digits: 40
  tags: [ordinary]
  given: {successes: [1], trials: [1], eta: ['0'], tau: '0.25'}
  input: {family: binomial-logit, successes: [1], trials: [1], eta: ['0'], tau: '0.25', tau2: '0.0625'}
  facts: {symmetric: false, skew: right}
  values:
    mode: '0.03076926811279623507133929184845000145139'
    mean: '0.03077633803478209285557039618914581385336'
    mean_minus_mode: '7.069921985857784231104340695812401973928e-6'
    variance: '0.06155281701716882510664936662476435180567'
    skewness: '0.00005537166024086847871263262997194921849552'
    excess_kurtosis: '0.0004461141445812542794351403702868327028003'
    curvature: '-16.24994083759427212969821171574501019417'
    third_derivative: '0.003844944977471493063779985957111649868246'
    laplace_variance: '0.06153868558625751470837961810507537187133'
    log_likelihood: '-0.6931471805599453094172321214581765680755'
    log_likelihood_laplace: '-0.6932051410825044197396254477424026199341'
    binomial_constant: '0'
    saturated_log_likelihood: '0'
- id: bernoulli/successes=1/eta=0/tau=0.5
  kind: group
  digits: 40
  tags: [ordinary]
  given: {successes: [1], trials: [1], eta: ['0'], tau: '0.5'}
  input: {family: binomial-logit, successes: [1], trials: [1], eta: ['0'], tau: '0.5', tau2: '0.25'}
  facts: {symmetric: false, skew: right}
  values:
    mode: '0.1176550314348086100542595572795796277142'
    mean: '0.1180222112199398312178398760809535423989'
    mean_minus_mode: '0.0003671797851312211635803188013739146847737'
    variance: '0.2360707576587559086170339010057878037675'
    skewness: '0.001375807321026991494630976784330533102447'
    excess_kurtosis: '0.00562628638039644930837418572367197625948'
    curvature: '-4.249136822988421605352075554480437248549'
    third_derivative: '0.01463921706625286666649224799055470065438'
    laplace_variance: '0.2353419157015280892914638109920679329935'
    log_likelihood: '-0.6931471805599453094172321214581765680755'
    log_likelihood_laplace: '-0.6939451692433566993402949499488118069591'
    binomial_constant: '0'
    saturated_log_likelihood: '0'
- id: bernoulli/successes=1/eta=0/tau=1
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
- id: bernoulli/successes=1/eta=0/tau=1.5
  kind: group
  digits: 40
  tags: [ordinary]
  given: {successes: [1], trials: [1], eta: ['0'], tau: '1.5'}
  input: {family: binomial-logit, successes: [1], trials: [1], eta: ['0'], tau: '1.5', tau2: '2.25'}
  facts: {symmetric: false, skew: right}
  values:
    mode: '0.7311302094416271144120143497503447331805'
    mean: '0.7952747555493784933265862754761366162079'
    mean_minus_mode: '0.06414454610775137891457192572579188302742'
    variance: '1.61753806318587628133304320063891588758'
    skewness: '0.07747354166511558761444752446712077722171'
    excess_kurtosis: '0.1119889056202437346950372716620887889377'
    curvature: '-0.6638008075230624152714571558452258670396'
    third_derivative: '0.07679808425193036363036036882796619411674'
    laplace_variance: '1.506476022123936666620106355995803836046'
    log_likelihood: '-0.6931471805599453094172321214581765680755'
    log_likelihood_laplace: '-0.7123314395531421623721369076362654997692'
    binomial_constant: '0'
    saturated_log_likelihood: '0'
- id: bernoulli/successes=1/eta=0/tau=2
  kind: group
  digits: 40
  tags: [ordinary]
  given: {successes: [1], trials: [1], eta: ['0'], tau: '2'}
  input: {family: binomial-logit, successes: [1], trials: [1], eta: ['0'], tau: '2', tau2: '4'}
  facts: {symmetric: false, skew: right}
  values:
    mode: '1.04259691400055788848847132347826017225'
    mean: '1.211411019204317651167080455111760878852'
    mean_minus_mode: '0.1688141052037597626786091316335007066021'
    variance: '2.532483342550356330958255350657723216469'
    skewness: '0.1604830209029339185834192247153292332069'
    excess_kurtosis: '0.1829273494944170379874015221176616338823'
    curvature: '-0.4427112081824215532700632706126009698018'
    third_derivative: '0.09225115271026566734451379649714228641374'
    laplace_variance: '2.258808861211267501946004069653325456523'
    log_likelihood: '-0.6931471805599453094172321214581765680755'
    log_likelihood_laplace: '-0.7235872239837205291920638672603831350477'
    binomial_constant: '0'
    saturated_log_likelihood: '0'
- id: bernoulli/successes=1/eta=0/tau=3
  kind: group
  digits: 40
  tags: [ordinary]
  given: {successes: [1], trials: [1], eta: ['0'], tau: '3'}
  input: {family: binomial-logit, successes: [1], trials: [1], eta: ['0'], tau: '3', tau2: '9'}
  facts: {symmetric: false, skew: right}
  values:
    mode: '1.561230867894063305833907726960770629906'
    mean: '2.067082285930389769721865269965463133832'
    mean_minus_mode: '0.5058514180363264638879575430046925039257'
    variance: '4.727170823192794351859780722992191703404'
    skewness: '0.3474910966933332507581169412142132501613'
    excess_kurtosis: '0.3125435288364083707584828908294137886853'
    curvature: '-0.2544893331874236987958753643294611559946'
    third_derivative: '0.09363455405646608798515664891422355144758'
    laplace_variance: '3.929437778295918742509856189375450993002'
    log_likelihood: '-0.6931471805599453094172321214581765680755'
    log_likelihood_laplace: '-0.7402967263378662672546378358318672641136'
    binomial_constant: '0'
    saturated_log_likelihood: '0'
- id: bernoulli/successes=1/eta=0.5/tau=0.25
  kind: group
  digits: 40
  tags: [ordinary]
  given: {successes: [1], trials: [1], eta: ['0.5'], tau: '0.25'}
  input: {family: binomial-logit, successes: [1], trials: [1], eta: ['0.5'], tau: '0.25', tau2: '0.0625'}
  facts: {symmetric: false, skew: right}
  values:
    mode: '0.02325570356174848671154280019493981604351'
    mean: '0.02336611779639488935553211809037199530401'
    mean_minus_mode: '0.0001104142346464026439893178954321792605'
    variance: '0.06161128201425737568930392613293924940811'
    skewness: '0.0008665442677656801039580736030974696864941'
    excess_kurtosis: '0.0003442561480861470591462807462104215808936'
    curvature: '-16.23363935346108394715747599954729871346'
    third_derivative: '0.05976903203869855271942406011845919220347'
    laplace_variance: '0.06160048145869370705750854749172642716474'
    log_likelihood: '-0.4768913971894667386107513513658374912387'
    log_likelihood_laplace: '-0.4769354939060998233637671346234521181991'
    binomial_constant: '0'
    saturated_log_likelihood: '0'
- id: bernoulli/successes=1/eta=0.5/tau=0.5
  kind: group
  digits: 40
  tags: [ordinary]
  given: {successes: [1], trials: [1], eta: ['0.5'], tau: '0.5'}
  input: {family: binomial-logit, successes: [1], trials: [1], eta: ['0.5'], tau: '0.5', tau2: '0.25'}
  facts: {symmetric: false, skew: right}
  values:
    mode: '0.08920435808100067734594356505920756840627'
    mean: '0.09088291580289528162969428890219102530135'
    mean_minus_mode: '0.001678557721894604283750723842983456895076'
    variance: '0.2369815192450861723641871863763637906255'
    skewness: '0.00632555687709335279509591893273473100666'
    excess_kurtosis: '0.004354518235146112274155333002823456679979'
    curvature: '-4.229498752313708455832075236537992812446'
    third_derivative: '0.06572044126942900151902767543289802384329'
    laplace_variance: '0.2364346364809681483703952253098658981529'
    log_likelihood: '-0.4845471943450662660558399184597216977508'
    log_likelihood_laplace: '-0.4851360623026468803916896842971627525706'
    binomial_constant: '0'
    saturated_log_likelihood: '0'
- id: bernoulli/successes=1/eta=0.5/tau=1
  kind: group
  digits: 40
  tags: [ordinary]
  given: {successes: [1], trials: [1], eta: ['0.5'], tau: '1'}
  input: {family: binomial-logit, successes: [1], trials: [1], eta: ['0.5'], tau: '1', tau2: '1'}
  facts: {symmetric: false, skew: right}
  values:
    mode: '0.3082611564448016671355686271811475697914'
    mean: '0.33052735125178154938893094096389575336'
    mean_minus_mode: '0.02226619480697988225336231378274818356867'
    variance: '0.8411054473427065469482480676141100681755'
    skewness: '0.03973731415304263377697410381037480117703'
    excess_kurtosis: '0.03579918419908336913762101484465652279569'
    curvature: '-1.213236215872115178733844916630179235506'
    third_derivative: '0.08177133087081198378336795324408857845715'
    laplace_variance: '0.8242417980254292170096052534387850851579'
    log_likelihood: '-0.5074527635648189179763912904671465045919'
    log_likelihood_laplace: '-0.5127049325447869634354497902085982983728'
    binomial_constant: '0'
    saturated_log_likelihood: '0'
- id: bernoulli/successes=1/eta=0.5/tau=1.5
  kind: group
  digits: 40
  tags: [ordinary]
  given: {successes: [1], trials: [1], eta: ['0.5'], tau: '1.5'}
  input: {family: binomial-logit, successes: [1], trials: [1], eta: ['0.5'], tau: '1.5', tau2: '2.25'}
  facts: {symmetric: false, skew: right}
  values:
    mode: '0.5732621985926720110589759955289456647589'
    mean: '0.6591813084450315524052219258529625090078'
    mean_minus_mode: '0.08591910985235954134624593032401684424888'
    variance: '1.659867156424374234278095951645222436272'
    skewness: '0.102859165574924776131549110512104329271'
    excess_kurtosis: '0.09050371090073374891722879511802038177981'
    curvature: '-0.6343131651354484742767285142903928201793'
    third_derivative: '0.09311800045340142938993286803915996101633'
    laplace_variance: '1.576508347870194921141919125982913985968'
    log_likelihood: '-0.531715292853421232646839236979871427357'
    log_likelihood_laplace: '-0.5449677444227225006970340431114809196203'
    binomial_constant: '0'
    saturated_log_likelihood: '0'
- id: bernoulli/successes=1/eta=0.5/tau=2
  kind: group
  digits: 40
  tags: [ordinary]
  given: {successes: [1], trials: [1], eta: ['0.5'], tau: '2'}
  input: {family: binomial-logit, successes: [1], trials: [1], eta: ['0.5'], tau: '2', tau2: '4'}
  facts: {symmetric: false, skew: right}
  values:
    mode: '0.8339963569442928551754789332182467700742'
    mean: '1.03339702377598150698534521180481656345'
    mean_minus_mode: '0.1994006668316886518098662785865697933755'
    variance: '2.622194944306324958811691428080910031296'
    skewness: '0.1851027358052717613500313144446157192499'
    excess_kurtosis: '0.1521808860107712750343877376208631060152'
    curvature: '-0.4150272190238011927114910246762474207302'
    third_derivative: '0.09621116929255214479974521694079438469558'
    laplace_variance: '2.409480521186374259902840911019482983245'
    log_likelihood: '-0.5529635327886883646434614792453928074179'
    log_likelihood_laplace: '-0.5742095835187892858038618264536900903827'
    binomial_constant: '0'
    saturated_log_likelihood: '0'
- id: bernoulli/successes=1/eta=0.5/tau=3
  kind: group
  digits: 40
  tags: [ordinary]
  given: {successes: [1], trials: [1], eta: ['0.5'], tau: '3'}
  input: {family: binomial-logit, successes: [1], trials: [1], eta: ['0.5'], tau: '3', tau2: '9'}
  facts: {symmetric: false, skew: right}
  values:
    mode: '1.288885152695769299215320538158288098031'
    mean: '1.83541174155985160440505472338965087525'
    mean_minus_mode: '0.5465265888640823051897341852313627772192'
    variance: '4.936196928778498477866039505350125045098'
    skewness: '0.3601788371862210394321666672023808367871'
    excess_kurtosis: '0.2715746437112713270932536819558069937009'
    curvature: '-0.2338116226842262611173042733405960584057'
    third_derivative: '0.08755676321872325485512144440908058321502'
    laplace_variance: '4.276947349835331563743259594924005425407'
    log_likelihood: '-0.5847983353868270995034129295824108637534'
    log_likelihood_laplace: '-0.6188446060259989338673501836743432538834'
    binomial_constant: '0'
    saturated_log_likelihood: '0'
- id: bernoulli/successes=1/eta=1.5/tau=0.25
  kind: group
  digits: 40
  tags: [ordinary]
  given: {successes: [1], trials: [1], eta: ['1.5'], tau: '0.25'}
  input: {family: binomial-logit, successes: [1], trials: [1], eta: ['1.5'], tau: '0.25', tau2: '0.0625'}
  facts: {symmetric: false, skew: right}
  values:
    mode: '0.0112966691469171715290593298143028603387'
    mean: '0.01147577165410156793989722934435301386194'
    mean_minus_mode: '0.0001791025071843964108378995300501535232454'
    variance: '0.06192525398322300443139312474547709980067'
    skewness: '0.001421870887902986388848723387387936300808'
    excess_kurtosis: '-0.00004400437171267923562891433698959740685763'
    curvature: '-16.14807733449405769846311387206319761365'
    third_derivative: '0.09454835350408152445130667721223614410115'
    laplace_variance: '0.06192687706937659564481347665536675274121'
    log_likelihood: '-0.2049959348887627937419363604086854764225'
    log_likelihood_laplace: '-0.204989023882214648497875905474627612549'
    binomial_constant: '0'
    saturated_log_likelihood: '0'
- id: bernoulli/successes=1/eta=1.5/tau=0.5
  kind: group
  digits: 40
  tags: [ordinary]
  given: {successes: [1], trials: [1], eta: ['1.5'], tau: '0.5'}
  input: {family: binomial-logit, successes: [1], trials: [1], eta: ['1.5'], tau: '0.5', tau2: '0.25'}
  facts: {symmetric: false, skew: right}
  values:
    mode: '0.04398903367814822150667367734320696565063'
    mean: '0.04660039889215348942461249363109484707893'
    mean_minus_mode: '0.0026113652140052679179388162878878814283'
    variance: '0.2411916301453332191934654682439680972363'
    skewness: '0.01014375293935264411715577871977791702478'
    excess_kurtosis: '-0.0001459605358069525852434609110606892841583'
    curvature: '-4.144995573369596750836586444437981235914'
    third_derivative: '0.09396985208849592782717979534512732734665'
    laplace_variance: '0.2412547811690589269433036715239409233977'
    log_likelihood: '-0.2152878887093534052779401288114967899351'
    log_likelihood_laplace: '-0.2152052658464477453478152899201088549804'
    binomial_constant: '0'
    saturated_log_likelihood: '0'
- id: bernoulli/successes=1/eta=1.5/tau=1
  kind: group
  digits: 40
  tags: [ordinary]
  given: {successes: [1], trials: [1], eta: ['1.5'], tau: '1'}
  input: {family: binomial-logit, successes: [1], trials: [1], eta: ['1.5'], tau: '1', tau2: '1'}
  facts: {symmetric: false, skew: right}
  values:
    mode: '0.1597901665928500294557507777839937731962'
    mean: '0.1904499964276748545647073708634631748721'
    mean_minus_mode: '0.03065982983482482510895659307946940167596'
    variance: '0.881429681998374177815085401595304067035'
    skewness: '0.05642272484115562558838739864000737455881'
    excess_kurtosis: '0.007403914061205059622174096244810260630421'
    curvature: '-1.134257269253079263864601007484842254012'
    third_derivative: '0.09135128641257794863376280485195526828667'
    laplace_variance: '0.8816341998482503581861975883787446796746'
    log_likelihood: '-0.2503521266867893237809403384261858050653'
    log_likelihood_laplace: '-0.249859089537025509461756097486662784394'
    binomial_constant: '0'
    saturated_log_likelihood: '0'
- id: bernoulli/successes=1/eta=1.5/tau=1.5
  kind: group
  digits: 40
  tags: [ordinary]
  given: {successes: [1], trials: [1], eta: ['1.5'], tau: '1.5'}
  input: {family: binomial-logit, successes: [1], trials: [1], eta: ['1.5'], tau: '1.5', tau2: '2.25'}
  facts: {symmetric: false, skew: right}
  values:
    mode: '0.315061812132356203244087397899345871864'
    mean: '0.4218403997357459138606681644718058942164'
    mean_minus_mode: '0.1067785876033897106165807665724600223524'
    variance: '1.778251862277236988601014071448932415808'
    skewness: '0.1276005214387134714945515058001157119039'
    excess_kurtosis: '0.03553560992668081186538902926039171641818'
    curvature: '-0.5648642235720844133994337921973871076057'
    third_derivative: '0.08669562461338900658751493039424033979563'
    laplace_variance: '1.770336938098516873582486107558217005341'
    log_likelihood: '-0.2934444292388782729640102250880789617242'
    log_likelihood_laplace: '-0.2927936526664513479725889062853132803328'
    binomial_constant: '0'
    saturated_log_likelihood: '0'
- id: bernoulli/successes=1/eta=1.5/tau=2
  kind: group
  digits: 40
  tags: [ordinary]
  given: {successes: [1], trials: [1], eta: ['1.5'], tau: '2'}
  input: {family: binomial-logit, successes: [1], trials: [1], eta: ['1.5'], tau: '2', tau2: '4'}
  facts: {symmetric: false, skew: right}
  values:
    mode: '0.4836999103667156020721049412479901458983'
    mean: '0.716008943966947004415547704109702883927'
    mean_minus_mode: '0.2323090336002314023434427628617127380287'
    variance: '2.847700289004180098854608487581623301704'
    skewness: '0.208317424673786621778717307951821378995'
    excess_kurtosis: '0.0787483020247273220347215356038279886924'
    curvature: '-0.3563021273861308562948870928127773702006'
    third_derivative: '0.08059296264189951675288189665259217006556'
    laplace_variance: '2.806606874160710481521229982476155343795'
    log_likelihood: '-0.3354645058129521768691149314123162351249'
    log_likelihood_laplace: '-0.3352897983770381010637438246618112355939'
    binomial_constant: '0'
    saturated_log_likelihood: '0'
- id: bernoulli/successes=1/eta=1.5/tau=3
  kind: group
  digits: 40
  tags: [ordinary]
  given: {successes: [1], trials: [1], eta: ['1.5'], tau: '3'}
  input: {family: binomial-logit, successes: [1], trials: [1], eta: ['1.5'], tau: '3', tau2: '9'}
  facts: {symmetric: false, skew: right}
  values:
    mode: '0.811543163427722519804906746849593366011'
    mean: '1.409712425423381644438258161501627546447'
    mean_minus_mode: '0.598169261995659124633351414652034180436'
    variance: '5.413630643858628362683254489897387534342'
    skewness: '0.3666913247380271922120263389098099895776'
    excess_kurtosis: '0.1798408559290238850612209059752600503631'
    curvature: '-0.1931516810462126856276988375207575664046'
    third_derivative: '0.06724513356742476655917792203482125726032'
    laplace_variance: '5.177278264333324995308975690176086633826'
    log_likelihood: '-0.4050051303747824473295416614397522229883'
    log_likelihood_laplace: '-0.4075606800475848071049800928135263589868'
    binomial_constant: '0'
    saturated_log_likelihood: '0'
- id: bernoulli/successes=1/eta=2.5/tau=0.25
  kind: group
  digits: 40
  tags: [ordinary]
  given: {successes: [1], trials: [1], eta: ['2.5'], tau: '0.25'}
  input: {family: binomial-logit, successes: [1], trials: [1], eta: ['2.5'], tau: '0.25', tau2: '0.0625'}
  facts: {symmetric: false, skew: right}
  values:
    mode: '0.004720494852457364043113710633709442158516'
    mean: '0.004835504312005282065258120949995961620187'
    mean_minus_mode: '0.0001150094595479180221444103162865194616714'
    variance: '0.06222367143720991292765046956020448155795'
    skewness: '0.000923783023734427444764185302129287555085'
    excess_kurtosis: '-0.0001500280551160676864231328993847778357083'
    curvature: '-16.06982345129638624808150563290747408794'
    third_derivative: '0.05927621153877348820114049079049539721307'
    laplace_variance: '0.06222843723397147276874882257133258493713'
    log_likelihood: '-0.08090720337672232140832156461637970184589'
    log_likelihood_laplace: '-0.08088792634886090191593035725580697976055'
    binomial_constant: '0'
    saturated_log_likelihood: '0'
- id: bernoulli/successes=1/eta=2.5/tau=0.5
  kind: group
  digits: 40
  tags: [ordinary]
  given: {successes: [1], trials: [1], eta: ['2.5'], tau: '0.5'}
  input: {family: binomial-logit, successes: [1], trials: [1], eta: ['2.5'], tau: '0.5', tau2: '0.25'}
  facts: {symmetric: false, skew: right}
  values:
    mode: '0.01864042614598911994578073023636682920961'
    mean: '0.02042079830469962182370875270164840166831'
    mean_minus_mode: '0.001780372158710501877928022465281572458701'
    variance: '0.2454910102715924429839233700044671263867'
    skewness: '0.007189254336435441170354886568116992320364'
    excess_kurtosis: '-0.001990355752699166393935410037730538150158'
    curvature: '-4.069002256793491283053175359810467799707'
    third_derivative: '0.05871240502016608075755670761215908324014'
    laplace_variance: '0.245760492840825594079482019815480242735'
    log_likelihood: '-0.08701715064823878992361994700229524100733'
    log_likelihood_laplace: '-0.08673448304991062535134627074615065951656'
    binomial_constant: '0'
    saturated_log_likelihood: '0'
- id: bernoulli/successes=1/eta=2.5/tau=1
  kind: group
  digits: 40
  tags: [ordinary]
  given: {successes: [1], trials: [1], eta: ['2.5'], tau: '1'}
  input: {family: binomial-logit, successes: [1], trials: [1], eta: ['2.5'], tau: '1', tau2: '1'}
  facts: {symmetric: false, skew: right}
  values:
    mode: '0.07102654124051182555094193364681205594167'
    mean: '0.09534125930700555901978610862517775931868'
    mean_minus_mode: '0.02431471806649373346884417497836570337701'
    variance: '0.9276906351565924668716587318755046265161'
    skewness: '0.04799738907148954107408055838346542583343'
    excess_kurtosis: '-0.01358610032542712205326064054504181174673'
    curvature: '-1.065981771679921698416138345739396178756'
    third_derivative: '0.05660885762522971091780455835284625035419'
    laplace_variance: '0.9381023452437291820572052470862942199992'
    log_likelihood: '-0.1113362428211119956698302206018448386001'
    log_likelihood_laplace: '-0.1081456079751229107274796795287310525557'
    binomial_constant: '0'
    saturated_log_likelihood: '0'
- id: bernoulli/successes=1/eta=2.5/tau=1.5
  kind: group
  digits: 40
  tags: [ordinary]
  given: {successes: [1], trials: [1], eta: ['2.5'], tau: '1.5'}
  input: {family: binomial-logit, successes: [1], trials: [1], eta: ['2.5'], tau: '1.5', tau2: '2.25'}
  facts: {symmetric: false, skew: right}
  values:
    mode: '0.1486610601678659767282096184672530865984'
    mean: '0.2430842732493304197225005198931152547972'
    mean_minus_mode: '0.09442321308146444299429090142586216819877'
    variance: '1.91823850100107517254682902549553385196'
    skewness: '0.118433639941507571708086698329708625827'
    excess_kurtosis: '-0.01567644912029407583429461735518703635327'
    curvature: '-0.5061505727540670774387339669810032184413'
    third_derivative: '0.05355208523996675004341567009220624827819'
    laplace_variance: '1.975696667809341501247112340002761914508'
    log_likelihood: '-0.1479970292706453546419741980297429040909'
    log_likelihood_laplace: '-0.1382711884346518372791726833213765910224'
    binomial_constant: '0'
    saturated_log_likelihood: '0'
- id: bernoulli/successes=1/eta=2.5/tau=2
  kind: group
  digits: 40
  tags: [ordinary]
  given: {successes: [1], trials: [1], eta: ['2.5'], tau: '2'}
  input: {family: binomial-logit, successes: [1], trials: [1], eta: ['2.5'], tau: '2', tau2: '4'}
  facts: {symmetric: false, skew: right}
  values:
    mode: '0.2421305215791932200182494828934158708958'
    mean: '0.46052162977686559273847151293163221409'
    mean_minus_mode: '0.2183911081976723727202220300382163431943'
    variance: '3.112094879955215560070790200403107190634'
    skewness: '0.1983827774586175606884022236126553843137'
    excess_kurtosis: '0.00440794539915103009050830219658954741859'
    curvature: '-0.3068684310522850454057600244910392740927'
    third_derivative: '0.04998363961624496241417796729250900896776'
    laplace_variance: '3.258725560563176295254181877040364941665'
    log_likelihood: '-0.189778493202219622101769058874925535751'
    log_likelihood_laplace: '-0.1722496783359584150936612562977848749305'
    binomial_constant: '0'
    saturated_log_likelihood: '0'
- id: bernoulli/successes=1/eta=2.5/tau=3
  kind: group
  digits: 40
  tags: [ordinary]
  given: {successes: [1], trials: [1], eta: ['2.5'], tau: '3'}
  input: {family: binomial-logit, successes: [1], trials: [1], eta: ['2.5'], tau: '3', tau2: '9'}
  facts: {symmetric: false, skew: right}
  values:
    mode: '0.4483366606826899933697793626941962507624'
    mean: '1.04082844675372630019709100199994734139'
    mean_minus_mode: '0.5924917860710363068273116393057510906279'
    variance: '5.955132487291207848510662968517046071489'
    skewness: '0.3499395706627125919637525239407134517761'
    excess_kurtosis: '0.08359773784429605288779454725683355942847'
    curvature: '-0.1584447430226185732960035875109388613551'
    third_derivative: '0.04261776469613215818114012050006808198361'
    laplace_variance: '6.311348555485026726958909315872847615481'
    log_likelihood: '-0.2694215600023953536348098816429777207937'
    log_likelihood_laplace: '-0.2397033606502637939981517472410859770075'
    binomial_constant: '0'
    saturated_log_likelihood: '0'
- id: bernoulli/successes=1/eta=4/tau=0.25
  kind: group
  digits: 40
  tags: [ordinary]
  given: {successes: [1], trials: [1], eta: ['4'], tau: '0.25'}
  input: {family: binomial-logit, successes: [1], trials: [1], eta: ['4'], tau: '0.25', tau2: '0.0625'}
  facts: {symmetric: false, skew: right}
  values:
    mode: '0.001122899203408466168440169894363893482779'
    mean: '0.001156453188945209437099026866658195983558'
    mean_minus_mode: '0.0000335539855367432686588569722943025007791'
    variance: '0.06242922424185490821097371704634469604854'
    skewness: '0.0002718221860277296332917208364605649484029'
    excess_kurtosis: '-0.00006231324188980670469476292154996272664583'
    curvature: '-16.01764359618355552451797911365935399144'
    third_derivative: '0.01700961282036271964380029012392554934136'
    laplace_variance: '0.06243115561881181068102755525819066618582'
    log_likelihood: '-0.01869860366942509232444441810478376507767'
    log_likelihood_laplace: '-0.01869088817296079610838848654206537439543'
    binomial_constant: '0'
    saturated_log_likelihood: '0'
- id: bernoulli/successes=1/eta=4/tau=0.5
  kind: group
  digits: 40
  tags: [ordinary]
  given: {successes: [1], trials: [1], eta: ['4'], tau: '0.5'}
  input: {family: binomial-logit, successes: [1], trials: [1], eta: ['4'], tau: '0.5', tau2: '0.25'}
  facts: {symmetric: false, skew: right}
  values:
    mode: '0.00447682686979053017377491510982947684067'
    mean: '0.005027103895674407912069396146551029274481'
    mean_minus_mode: '0.0005502770258838777382944810367215524338107'
    variance: '0.248781853436966780135110509924034817926'
    skewness: '0.002305181425857058182321836232932128607378'
    excess_kurtosis: '-0.001015438066350312534886351789373193031344'
    curvature: '-4.017586635818008865069386916500127411789'
    third_derivative: '0.01695677722777460388944968776740653750062'
    laplace_variance: '0.2489056467593493411710891262366115550336'
    log_likelihood: '-0.02042660103068946739810315676138745363262'
    log_likelihood_laplace: '-0.02030317841406957092455366087345114909927'
    binomial_constant: '0'
    saturated_log_likelihood: '0'
- id: bernoulli/successes=1/eta=4/tau=1
  kind: group
  digits: 40
  tags: [ordinary]
  given: {successes: [1], trials: [1], eta: ['4'], tau: '1'}
  input: {family: binomial-logit, successes: [1], trials: [1], eta: ['4'], tau: '1', tau2: '1'}
  facts: {symmetric: false, skew: right}
  values:
    mode: '0.01767663841987342213804887890519344290857'
    mean: '0.02705795693209474523907732815993241789738'
    mean_minus_mode: '0.009381318512221323101028449254738974988811'
    variance: '0.9754680555228060155658548032117255793323'
    skewness: '0.02113316940847643512597997078878880545521'
    excess_kurtosis: '-0.01470544965164589838456434543864658625096'
    curvature: '-1.017364174874046476983844236169851366891'
    third_derivative: '0.01675029439263053559226790704207590291677'
    laplace_variance: '0.982932193502689214172163509569584486543'
    log_likelihood: '-0.02850645997885017549461830274063213276196'
    log_likelihood_laplace: '-0.02659853800454173911486758285792363405407'
    binomial_constant: '0'
    saturated_log_likelihood: '0'
- id: bernoulli/successes=1/eta=4/tau=1.5
  kind: group
  digits: 40
  tags: [ordinary]
  given: {successes: [1], trials: [1], eta: ['4'], tau: '1.5'}
  input: {family: binomial-logit, successes: [1], trials: [1], eta: ['4'], tau: '1.5', tau2: '2.25'}
  facts: {symmetric: false, skew: right}
  values:
    mode: '0.0389497796413047472221880110270447722269'
    mean: '0.08638984436556682934202165318655812590758'
    mean_minus_mode: '0.04744006472426208211983364215951335368068'
    variance: '2.100356498062296586838561890736605961824'
    skewness: '0.07072166108395713612340930734974392709507'
    excess_kurtosis: '-0.04607652251558052053867295229573218663554'
    curvature: '-0.4614557864412502683430599648689837752617'
    third_derivative: '0.01642237486598052618667263787066813497447'
    laplace_variance: '2.167054849852476367017457403666250936444'
    log_likelihood: '-0.04495827044718116940203910005844820919263'
    log_likelihood_laplace: '-0.03658032208676935004812833699115101428955'
    binomial_constant: '0'
    saturated_log_likelihood: '0'
- id: bernoulli/successes=1/eta=4/tau=2
  kind: group
  digits: 40
  tags: [ordinary]
  given: {successes: [1], trials: [1], eta: ['4'], tau: '2'}
  input: {family: binomial-logit, successes: [1], trials: [1], eta: ['4'], tau: '2', tau2: '4'}
  facts: {symmetric: false, skew: right}
  values:
    mode: '0.06733856604623705244264577588675416894582'
    mean: '0.202392674754712729828929369683051871823'
    mean_minus_mode: '0.1350541087084756773862835937962977028772'
    variance: '3.501157943099992430650021010334783208932'
    skewness: '0.1420302410789533463577904418296170207404'
    excess_kurtosis: '-0.06760075056190898908210235679878022191989'
    curvature: '-0.2665512363567365487595835069337556182381'
    third_derivative: '0.01599396809545905675124526426951548705209'
    laplace_variance: '3.751623941678734600959431391001324303114'
    log_likelihood: '-0.07006592016028141016812825150355188141186'
    log_likelihood_laplace: '-0.04959754697531408392203731782109555328569'
    binomial_constant: '0'
    saturated_log_likelihood: '0'
- id: bernoulli/successes=1/eta=4/tau=3
  kind: group
  digits: 40
  tags: [ordinary]
  given: {successes: [1], trials: [1], eta: ['4'], tau: '3'}
  input: {family: binomial-logit, successes: [1], trials: [1], eta: ['4'], tau: '3', tau2: '9'}
  facts: {symmetric: false, skew: right}
  values:
    mode: '0.1409304579041156038238539058193550801698'
    mean: '0.605392866216044796557795594991423160601'
    mean_minus_mode: '0.4644624083119291927339416891720680804312'
    variance: '6.822489716469842998426741276220305084595'
    skewness: '0.2909416778285872856666321933376281331371'
    excess_kurtosis: '-0.04240556646820898187910629070205130579765'
    curvature: '-0.1265248484836046510387877379061692645478'
    third_derivative: '0.01493101180228925230917229031386604516862'
    laplace_variance: '7.903585833019843906608225252799090104908'
    log_likelihood: '-0.134249568832848284176878517087046805591'
    log_likelihood_laplace: '-0.08184025579801185420844700196399900392288'
    binomial_constant: '0'
    saturated_log_likelihood: '0'
- id: trials-3/successes=0/eta=-4/tau=0.25
  kind: group
  digits: 40
  tags: [ordinary]
  given: {successes: [0], trials: [3], eta: ['-4'], tau: '0.25', agq: [25]}
  input: {family: binomial-logit, successes: [0], trials: [3], eta: ['-4'], tau: '0.25', tau2: '0.0625'}
  facts: {symmetric: false, skew: left}
  values:
    mode: '-0.003361300572755901157375088618420805679419'
    mean: '-0.003461295580928801470371867516967388458251'
    mean_minus_mode: '-0.00009999500817290031299677889854658277883207'
    variance: '0.06228864672238366279720174039558011467078'
    skewness: '-0.0008107934551405999377745339913721384951121'
    excess_kurtosis: '-0.0001843451010046925543641760579730731909728'
    curvature: '-16.05281668401931283778883729362012868085'
    third_derivative: '-0.05092300135003087839379222768169477987755'
    laplace_variance: '0.06229436364245701113245294592818934733216'
    log_likelihood: '-0.05602981102880553688582479053038612089765'
    log_likelihood_laplace: '-0.05600690146323695062057206871055407902312'
    log_likelihood_agq[25]: '-0.05602981102880553688582479053038612089728'
    binomial_constant: '0'
    saturated_log_likelihood: '0'
- id: trials-3/successes=0/eta=-4/tau=0.5
  kind: group
  digits: 40
  tags: [ordinary]
  given: {successes: [0], trials: [3], eta: ['-4'], tau: '0.5', agq: [25]}
  input: {family: binomial-logit, successes: [0], trials: [3], eta: ['-4'], tau: '0.5', tau2: '0.25'}
  facts: {symmetric: false, skew: left}
  values:
    mode: '-0.0133144083984819526365540986481863726334'
    mean: '-0.01491912583883302688683777494326168025104'
    mean_minus_mode: '-0.001604717440351074250283676295075307617633'
    variance: '0.2464218836988559522390568742270523147483'
    skewness: '-0.006730359148043818264586827753803283516943'
    excess_kurtosis: '-0.002855432688781445945638461878087532361173'
    curvature: '-4.052312175081919454520257031691468969885'
    third_derivative: '-0.050454826646576609949780498394365644535'
    laplace_variance: '0.2467726958818972320075172145413045389329'
    log_likelihood: '-0.06094199848338866777905937711731895911448'
    log_likelihood_laplace: '-0.06058721238178639516974627567367863479801'
    log_likelihood_agq[25]: '-0.06094199848338866777905783960706281943722'
    binomial_constant: '0'
    saturated_log_likelihood: '0'
- id: trials-3/successes=0/eta=-4/tau=1
  kind: group
  digits: 40
  tags: [ordinary]
  given: {successes: [0], trials: [3], eta: ['-4'], tau: '1', agq: [25]}
  input: {family: binomial-logit, successes: [0], trials: [3], eta: ['-4'], tau: '1', tau2: '1'}
  facts: {symmetric: false, skew: left}
  values:
    mode: '-0.0513061889122749565187353591342916523165'
    mean: '-0.0759377882088165510078224488285033015095'
    mean_minus_mode: '-0.024631599296541594489087089694211649193'
    variance: '0.9346792191635098717364374699649797317234'
    skewness: '-0.05448607001790927376313771582619905904243'
    excess_kurtosis: '-0.03150483162768243500404720353285659118795'
    curvature: '-1.050428747238707607956758785798543832433'
    third_derivative: '-0.04870387601708194355319475847186876529287'
    laplace_variance: '0.951992224726073888800575396363041096078'
    log_likelihood: '-0.0824209141009166101007713045014915986994'
    log_likelihood_laplace: '-0.07766534509381226051321048703950008520059'
    log_likelihood_agq[25]: '-0.0824209141009499152017878654268154974437'
    binomial_constant: '0'
    saturated_log_likelihood: '0'
- id: trials-3/successes=0/eta=-4/tau=2
  kind: group
  digits: 40
  tags: [ordinary]
  given: {successes: [0], trials: [3], eta: ['-4'], tau: '2', agq: [25]}
  input: {family: binomial-logit, successes: [0], trials: [3], eta: ['-4'], tau: '2', tau2: '4'}
  facts: {symmetric: false, skew: left}
  values:
    mode: '-0.1806925771466822036855811527057727027935'
    mean: '-0.4330301190545496259516078135944449575445'
    mean_minus_mode: '-0.252337541907867422266026660888672254751'
    variance: '3.066014171770626389675838988529156250319'
    skewness: '-0.2602192818306290200970082790148861178814'
    excess_kurtosis: '-0.05912115277581998383582799060993736781798'
    curvature: '-0.2944929399650890988424476052321071027403'
    third_derivative: '-0.0431530159672350052112844205729575015998'
    laplace_variance: '3.395667142711624258235711444210954906944'
    log_likelihood: '-0.1646029768724977666242207556586838785681'
    log_likelihood_laplace: '-0.1314949815054481798287601559982843198481'
    log_likelihood_agq[25]: '-0.1646037874918258748212486213586873718065'
    binomial_constant: '0'
    saturated_log_likelihood: '0'
- id: trials-3/successes=0/eta=-4/tau=3
  kind: group
  digits: 40
  tags: [ordinary]
  given: {successes: [0], trials: [3], eta: ['-4'], tau: '3', agq: [25]}
  input: {family: binomial-logit, successes: [0], trials: [3], eta: ['-4'], tau: '3', tau2: '9'}
  facts: {symmetric: false, skew: left}
  values:
    mode: '-0.345556115964579443642288166454460885023'
    mean: '-1.031835417569076639499032140406311331397'
    mean_minus_mode: '-0.686279301604497195856743973951850446374'
    variance: '5.763300118984901049170722654731756913332'
    skewness: '-0.4424946387622034790069958793446708077505'
    excess_kurtosis: '0.03939320527148572151198416777289065468145'
    curvature: '-0.1490148399249511074160641394821079179705'
    third_derivative: '-0.03693351656869293963784370433025988135643'
    laplace_variance: '6.710741027562313139658676939362197966365'
    log_likelihood: '-0.2531208154656476718791886511699649929095'
    log_likelihood_laplace: '-0.1920343713070378245427426198177221414196'
    log_likelihood_agq[25]: '-0.2530701460960953253119478660634109373474'
    binomial_constant: '0'
    saturated_log_likelihood: '0'
- id: trials-3/successes=0/eta=-2/tau=0.25
  kind: group
  digits: 40
  tags: [ordinary]
  given: {successes: [0], trials: [3], eta: ['-2'], tau: '0.25', agq: [25]}
  input: {family: binomial-logit, successes: [0], trials: [3], eta: ['-2'], tau: '0.25', tau2: '0.0625'}
  facts: {symmetric: false, skew: left}
  values:
    mode: '-0.02192256374525728342593090370059655842594'
    mean: '-0.02236666735109742798409489372832812983175'
    mean_minus_mode: '-0.0004441036058401445581639900277315714058083'
    variance: '0.06130066942880072071849225189627351494743'
    skewness: '-0.003570432527951488360122152875327771898204'
    excess_kurtosis: '-0.0003760470128733494960568180201208193958342'
    curvature: '-16.30974992222471437591261643131025297654'
    third_derivative: '-0.2373177897974099850695867593286694781235'
    laplace_variance: '0.06131301857898726421040854881242510686278'
    log_likelihood: '-0.386503057118482510136991206298789570275'
    log_likelihood_laplace: '-0.386451572882442711592374582626176110424'
    log_likelihood_agq[25]: '-0.3865030571184825101369912062987879277091'
    binomial_constant: '0'
    saturated_log_likelihood: '0'
- id: trials-3/successes=0/eta=-2/tau=0.5
  kind: group
  digits: 40
  tags: [ordinary]
  given: {successes: [0], trials: [3], eta: ['-2'], tau: '0.5', agq: [25]}
  input: {family: binomial-logit, successes: [0], trials: [3], eta: ['-2'], tau: '0.5', tau2: '0.25'}
  facts: {symmetric: false, skew: left}
  values:
    mode: '-0.08306528587246178631199254454588569170593'
    mean: '-0.08917415365903170207061091942386789795432'
    mean_minus_mode: '-0.006108867786569915758618374877982206248394'
    variance: '0.2322729888006023942586839574742543621224'
    skewness: '-0.0247705037463946298109421885286402384902'
    excess_kurtosis: '-0.003357653316119898161808585674431856982872'
    curvature: '-4.295461987665453547251068376392229046921'
    third_derivative: '-0.2300149624124490749775631205987884381926'
    laplace_variance: '0.2328038294533928245135712323705260962178'
    log_likelihood: '-0.4021986434032567420292489611855957626296'
    log_likelihood_laplace: '-0.4015751955553558419028448899128935530446'
    log_likelihood_agq[25]: '-0.402198643403256742038251196627710330515'
    binomial_constant: '0'
    saturated_log_likelihood: '0'
- id: trials-3/successes=0/eta=-2/tau=1
  kind: group
  digits: 40
  tags: [ordinary]
  given: {successes: [0], trials: [3], eta: ['-2'], tau: '1', agq: [25]}
  input: {family: binomial-logit, successes: [0], trials: [3], eta: ['-2'], tau: '1', tau2: '1'}
  facts: {symmetric: false, skew: left}
  values:
    mode: '-0.2787058625112017294152766678049218905391'
    mean: '-0.3392231897076976757303603556674269092898'
    mean_minus_mode: '-0.06051732719649594631508368786250501875068'
    variance: '0.7886126147087874612524449671773991680469'
    skewness: '-0.1247838247876369169110478667431806714366'
    excess_kurtosis: '-0.0007960743866586396223118203149476402894323'
    curvature: '-1.252813543245164102226450638639826374188'
    third_derivative: '-0.2058397988287264629137767918369831071361'
    laplace_variance: '0.7982033762260416320175592881190205149597'
    log_likelihood: '-0.4482507546475516247229878017364585211357'
    log_likelihood_laplace: '-0.4440486141942659554348002118580467182911'
    log_likelihood_agq[25]: '-0.4482507546495183315167541052450541971568'
    binomial_constant: '0'
    saturated_log_likelihood: '0'
- id: trials-3/successes=0/eta=-2/tau=2
  kind: group
  digits: 40
  tags: [ordinary]
  given: {successes: [0], trials: [3], eta: ['-2'], tau: '2', agq: [25]}
  input: {family: binomial-logit, successes: [0], trials: [3], eta: ['-2'], tau: '2', tau2: '4'}
  facts: {symmetric: false, skew: left}
  values:
    mode: '-0.7327911614552424896477733355180612013618'
    mean: '-1.078951639368630425283267254895558067638'
    mean_minus_mode: '-0.3461604779133879356354939193774968662764'
    variance: '2.35525682101439013654518006834276036387'
    skewness: '-0.3718266025610435981285648649162873847807'
    excess_kurtosis: '0.1158887298277641721341081265986310430097'
    curvature: '-0.4220106468990830543648956186382872124032'
    third_derivative: '-0.1510026666117752749676055203051206120649'
    laplace_variance: '2.369608462127576720473149482629720095073'
    log_likelihood: '-0.5276837451306722582244516628497545821897'
    log_likelihood_laplace: '-0.5179377196073302824819271753862203424948'
    log_likelihood_agq[25]: '-0.5276835261551796806997471282479964019898'
    binomial_constant: '0'
    saturated_log_likelihood: '0'
- id: trials-3/successes=0/eta=-2/tau=3
  kind: group
  digits: 40
  tags: [ordinary]
  given: {successes: [0], trials: [3], eta: ['-2'], tau: '3', agq: [25]}
  input: {family: binomial-logit, successes: [0], trials: [3], eta: ['-2'], tau: '3', tau2: '9'}
  facts: {symmetric: false, skew: left}
  values:
    mode: '-1.130450425237012678368971586198441485095'
    mean: '-1.897263300590961816609183297217815299467'
    mean_minus_mode: '-0.7668128753539491382402117110193738143728'
    variance: '4.480237122820759966281891567504442172893'
    skewness: '-0.5552296978937347856875214931177049151816'
    excess_kurtosis: '0.2802476143488518739438168822780818489315'
    curvature: '-0.2314577914299621379626373388674419008378'
    third_derivative: '-0.1102692021009022884921795968412282489594'
    laplace_variance: '4.32044215846842439017749313963517637634'
    log_likelihood: '-0.5732815046429524371562910306529260739687'
    log_likelihood_laplace: '-0.5662397111444263081238113185958556596753'
    log_likelihood_agq[25]: '-0.5732863803903782248705509278983907770144'
    binomial_constant: '0'
    saturated_log_likelihood: '0'
- id: trials-3/successes=0/eta=-1/tau=0.25
  kind: group
  digits: 40
  tags: [ordinary]
  given: {successes: [0], trials: [3], eta: ['-1'], tau: '0.25', agq: [25]}
  input: {family: binomial-logit, successes: [0], trials: [3], eta: ['-1'], tau: '0.25', tau2: '0.0625'}
  facts: {symmetric: false, skew: left}
  values:
    mode: '-0.04865321337519800814224000428636869976134'
    mean: '-0.04914828670082064601922957398557503649328'
    mean_minus_mode: '-0.0004950733256226378769895696992063367319427'
    variance: '0.06033743877854531895457516319274902647509'
    skewness: '-0.003955687640523592327865698617673990583834'
    excess_kurtosis: '0.0003835451116337540740478241737349659397725'
    curvature: '-16.57645587934865750794719411528179336198'
    third_derivative: '-0.2772939497557227590223541232963157015053'
    laplace_variance: '0.06032652620550957180332962127827843376132'
    log_likelihood: '-0.9378134637874760148515172648669190276737'
    log_likelihood_laplace: '-0.9378577284109100063422526715468873896797'
    log_likelihood_agq[25]: '-0.9378134637874760148515172648669862247347'
    binomial_constant: '0'
    saturated_log_likelihood: '0'
- id: trials-3/successes=0/eta=-1/tau=0.5
  kind: group
  digits: 40
  tags: [ordinary]
  given: {successes: [0], trials: [3], eta: ['-1'], tau: '0.5', agq: [25]}
  input: {family: binomial-logit, successes: [0], trials: [3], eta: ['-1'], tau: '0.5', tau2: '0.25'}
  facts: {symmetric: false, skew: left}
  values:
    mode: '-0.176730436253869111453957287597470635153'
    mean: '-0.1832709990959104946457440624822527520609'
    mean_minus_mode: '-0.006540562842041383191786774884782116907834'
    variance: '0.220697509156562003524673636574358142927'
    skewness: '-0.02633112406002294850323046649699306330656'
    excess_kurtosis: '0.004890263648165280782895023227568612785995'
    curvature: '-4.540342293823567680094066715854530311437'
    third_derivative: '-0.2856891489866198369140262583126245454334'
    laplace_variance: '0.2202477115790025532176002730351396062117'
    log_likelihood: '-0.931501850424931838024153278394302989109'
    log_likelihood_laplace: '-0.9319727886039670008450036072586261485355'
    log_likelihood_agq[25]: '-0.9315018504249318380053512805342284007424'
    binomial_constant: '0'
    saturated_log_likelihood: '0'
- id: trials-3/successes=0/eta=-1/tau=1
  kind: group
  digits: 40
  tags: [ordinary]
  given: {successes: [0], trials: [3], eta: ['-1'], tau: '1', agq: [25]}
  input: {family: binomial-logit, successes: [0], trials: [3], eta: ['-1'], tau: '1', tau2: '1'}
  facts: {symmetric: false, skew: left}
  values:
    mode: '-0.5327674199472517358457380210782914640386'
    mean: '-0.5934143352449335399773276133078579067861'
    mean_minus_mode: '-0.06064691529768180413158959222956644274753'
    variance: '0.7048141844861406377863038222553182253261'
    skewness: '-0.1295830677989845085499548511274325046354'
    excess_kurtosis: '0.04130862939298774803053144857326426653428'
    curvature: '-1.438153712028167973580106985630670890102'
    third_derivative: '-0.2825310302297958596676606365224552269004'
    laplace_variance: '0.6953359655761287600753718491606643035102'
    log_likelihood: '-0.9075567725314549032619336860823911926218'
    log_likelihood_laplace: '-0.9101461724173153756208038767147544015419'
    log_likelihood_agq[25]: '-0.9075567725303738785716790420021433431208'
    binomial_constant: '0'
    saturated_log_likelihood: '0'
- id: trials-3/successes=0/eta=-1/tau=2
  kind: group
  digits: 40
  tags: [ordinary]
  given: {successes: [0], trials: [3], eta: ['-1'], tau: '2', agq: [25]}
  input: {family: binomial-logit, successes: [0], trials: [3], eta: ['-1'], tau: '2', tau2: '4'}
  facts: {symmetric: false, skew: left}
  values:
    mode: '-1.198559285053047790952928685413948250571'
    mean: '-1.530263436763535660143445558425367868655'
    mean_minus_mode: '-0.3317041517104878691905168730114196180841'
    variance: '2.042401814074017723819064562556971042337'
    skewness: '-0.3937859145490492480185624325667458590953'
    excess_kurtosis: '0.2087640936056236482545398547153083869749'
    curvature: '-0.5197118137677020921175330585239777061647'
    third_derivative: '-0.2158342139877391268615865831760041382573'
    laplace_variance: '1.924143291549217045685566718051409062782'
    log_likelihood: '-0.8522049501953091088522636964474937411679'
    log_likelihood_laplace: '-0.8611561879374332237982623103102300008227'
    log_likelihood_agq[25]: '-0.8522049350231108511801850096145481990127'
    binomial_constant: '0'
    saturated_log_likelihood: '0'
- id: trials-3/successes=0/eta=-1/tau=3
  kind: group
  digits: 40
  tags: [ordinary]
  given: {successes: [0], trials: [3], eta: ['-1'], tau: '3', agq: [25]}
  input: {family: binomial-logit, successes: [0], trials: [3], eta: ['-1'], tau: '3', tau2: '9'}
  facts: {symmetric: false, skew: left}
  values:
    mode: '-1.700108214098757423595192023483577106759'
    mean: '-2.4306286034982844760313677966689214726'
    mean_minus_mode: '-0.730520389399527052436175773185344365841'
    variance: '3.931501623022884229282005754059113436259'
    skewness: '-0.5903458967155105252100920403598948292109'
    excess_kurtosis: '0.3990696530417222873147774005740174556397'
    curvature: '-0.288117505518602403403148579692502061834'
    third_derivative: '-0.1547152814385890475045762809436414740277'
    laplace_variance: '3.470806115025991242709032824691995159623'
    log_likelihood: '-0.8131552878236177264209757228053250616597'
    log_likelihood_laplace: '-0.8321050894740420637144478085858935765491'
    log_likelihood_agq[25]: '-0.8131577842473643892558728992589406964118'
    binomial_constant: '0'
    saturated_log_likelihood: '0'
- id: trials-3/successes=0/eta=0/tau=0.25
  kind: group
  digits: 40
  tags: [ordinary]
  given: {successes: [0], trials: [3], eta: ['0'], tau: '0.25', agq: [25]}
  input: {family: binomial-logit, successes: [0], trials: [3], eta: ['0'], tau: '0.25', tau2: '0.0625'}
  facts: {symmetric: false, skew: left}
  values:
    mode: '-0.08955491665040140152356455286480947566088'
    mean: '-0.08961300813928470071018861029903542749878'
    mean_minus_mode: '-0.00005809148888329918662405743422595183790076'
    variance: '0.05974538795156853740844690031522481521856'
    skewness: '-0.0004628331101240987259843259616413209516256'
    excess_kurtosis: '0.001256686159968056947648780671851222872544'
    curvature: '-16.74849824219220655813940731337076003159'
    third_derivative: '-0.03349346680559301223477432747826874328898'
    laplace_variance: '0.05970684568487677503698358817126177502205'
    log_likelihood: '-2.034973515304727173143591742457880075726'
    log_likelihood_laplace: '-2.035136295560018231554281220159732347316'
    log_likelihood_agq[25]: '-2.034973515304727173143591742457804737016'
    binomial_constant: '0'
    saturated_log_likelihood: '0'
- id: trials-3/successes=0/eta=0/tau=0.5
  kind: group
  digits: 40
  tags: [ordinary]
  given: {successes: [0], trials: [3], eta: ['0'], tau: '0.5', agq: [25]}
  input: {family: binomial-logit, successes: [0], trials: [3], eta: ['0'], tau: '0.5', tau2: '0.25'}
  facts: {symmetric: false, skew: left}
  values:
    mode: '-0.316201341053897025476270287640248636247'
    mean: '-0.3185744777649095147518089898187888930756'
    mean_minus_mode: '-0.00237313671101248927553870217854025682861'
    variance: '0.2128570993246876939537703611386241418802'
    skewness: '-0.009585388668738780254915747114292757516142'
    excess_kurtosis: '0.01334504532665276404502984052698488447185'
    curvature: '-4.731561161099412611420171568610090986931'
    third_derivative: '-0.1147061738925318845385846937544534817712'
    laplace_variance: '0.211346734397414559642089263075718854143'
    log_likelihood: '-1.924605156383936620496041251683385192363'
    log_likelihood_laplace: '-1.926425095891518815589434041407412130639'
    log_likelihood_agq[25]: '-1.924605156383936620513465598480020722921'
    binomial_constant: '0'
    saturated_log_likelihood: '0'
- id: trials-3/successes=0/eta=0/tau=1
  kind: group
  digits: 40
  tags: [ordinary]
  given: {successes: [0], trials: [3], eta: ['0'], tau: '1', agq: [25]}
  input: {family: binomial-logit, successes: [0], trials: [3], eta: ['0'], tau: '1', tau2: '1'}
  facts: {symmetric: false, skew: left}
  values:
    mode: '-0.8797122401179832366075015451641140079684'
    mean: '-0.9229444780157369701727117385624934974446'
    mean_minus_mode: '-0.04323223789775373356521019339837948947617'
    variance: '0.640599639245026422870484140117495740257'
    skewness: '-0.09753269643864845926481543851409226093519'
    excess_kurtosis: '0.07571774414800454681996164801255421423656'
    curvature: '-1.62174769831351650503057140705746417602'
    third_derivative: '-0.2571083246657940832187658415820752490569'
    laplace_variance: '0.616618726229682523659772881542135853337'
    log_likelihood: '-1.660370462491714662428035738035104774786'
    log_likelihood_laplace: '-1.669880429837384987897059147897814267766'
    log_likelihood_agq[25]: '-1.660370462491653498490015044153212962066'
    binomial_constant: '0'
    saturated_log_likelihood: '0'
- id: trials-3/successes=0/eta=0/tau=2
  kind: group
  digits: 40
  tags: [ordinary]
  given: {successes: [0], trials: [3], eta: ['0'], tau: '2', agq: [25]}
  input: {family: binomial-logit, successes: [0], trials: [3], eta: ['0'], tau: '2', tau2: '4'}
  facts: {symmetric: false, skew: left}
  values:
    mode: '-1.760593014203918436360188325058197507003'
    mean: '-2.053269796433829174375998326315329387165'
    mean_minus_mode: '-0.2926767822299107380158100012571318801612'
    variance: '1.782881783909977814039666891820295729914'
    skewness: '-0.388988338061582015646067164544173593641'
    excess_kurtosis: '0.2801106184105016492955411193483958380903'
    curvature: '-0.6255714251829871310691161430493153866576'
    third_derivative: '-0.2653666872643576723396044055894202578395'
    laplace_variance: '1.598538487763388534283857531508909817908'
    log_likelihood: '-1.298794845658867435677397982049737487091'
    log_likelihood_laplace: '-1.322052097632381647102400719809853275079'
    log_likelihood_agq[25]: '-1.29879485447579246296029033686963755018'
    binomial_constant: '0'
    saturated_log_likelihood: '0'
- id: trials-3/successes=0/eta=0/tau=3
  kind: group
  digits: 40
  tags: [ordinary]
  given: {successes: [0], trials: [3], eta: ['0'], tau: '3', agq: [25]}
  input: {family: binomial-logit, successes: [0], trials: [3], eta: ['0'], tau: '3', tau2: '9'}
  facts: {symmetric: false, skew: left}
  values:
    mode: '-2.350246625620445056194297520584592090233'
    mean: '-3.020791981633448179936085152463867265807'
    mean_minus_mode: '-0.6705453560130031237417876318792751755747'
    variance: '3.458191144351239258615998955528708027184'
    skewness: '-0.6096722628098202007407023087846849964214'
    excess_kurtosis: '0.5020426261693777054139061106859379919995'
    curvature: '-0.3495185172449042308363124066009400421976'
    third_derivative: '-0.1969025022975805067934832765467389114762'
    laplace_variance: '2.861078743073602910330029229396128617921'
    log_likelihood: '-1.115525078482032837984882707147447829334'
    log_likelihood_laplace: '-1.153092787973584333313559640170012822682'
    log_likelihood_agq[25]: '-1.115526059846206662810529888296028387162'
    binomial_constant: '0'
    saturated_log_likelihood: '0'
- id: trials-3/successes=0/eta=1.5/tau=0.25
  kind: group
  digits: 40
  tags: [ordinary]
  given: {successes: [0], trials: [3], eta: ['1.5'], tau: '0.25', agq: [25]}
  input: {family: binomial-logit, successes: [0], trials: [3], eta: ['1.5'], tau: '0.25', tau2: '0.0625'}
  facts: {symmetric: false, skew: right}
  values:
    mode: '-0.1489320324340039546197435221622076921843'
    mean: '-0.1484091929289397500770811483921419886684'
    mean_minus_mode: '0.0005228395050642045426623737700657035158115'
    variance: '0.06064277857250564058727555684346187164045'
    skewness: '0.004184847518442574622511846047032868355228'
    excess_kurtosis: '0.00005008106573151237290761707038602716312263'
    curvature: '-16.49015516129728303681997633117254803847'
    third_derivative: '0.2885094187562785325989995269479111796443'
    laplace_variance: '0.06064224321836701544766430342851457051332'
    log_likelihood: '-4.936602910209952397958984819618172691707'
    log_likelihood_laplace: '-4.93660372192344767680867386457430559821'
    log_likelihood_agq[25]: '-4.936602910209952397958984819618123846603'
    binomial_constant: '0'
    saturated_log_likelihood: '0'
- id: trials-3/successes=0/eta=1.5/tau=0.5
  kind: group
  digits: 40
  tags: [ordinary]
  given: {successes: [0], trials: [3], eta: ['1.5'], tau: '0.5', agq: [25]}
  input: {family: binomial-logit, successes: [0], trials: [3], eta: ['1.5'], tau: '0.5', tau2: '0.25'}
  facts: {symmetric: false, skew: right}
  values:
    mode: '-0.5420355515598031818234248087626266008714'
    mean: '-0.5361061864744165752248115551833769301434'
    mean_minus_mode: '0.005929365085386606598613253579249670727975'
    variance: '0.2181064772348874381836703765225843441409'
    skewness: '0.02388052783395268703873737611735946624745'
    excess_kurtosis: '0.007473587034685254238289057932801604743185'
    curvature: '-4.601195330747265775102733345828798180454'
    third_derivative: '0.2677893164441275720998207579495438759096'
    laplace_variance: '0.2173348289122933454372681831038865632162'
    log_likelihood: '-4.504868174156551707327063701589880239936'
    log_likelihood_laplace: '-4.5057341470688764501815048960749510435'
    log_likelihood_agq[25]: '-4.504868174156551707326045479995389025954'
    binomial_constant: '0'
    saturated_log_likelihood: '0'
- id: trials-3/successes=0/eta=1.5/tau=1
  kind: group
  digits: 40
  tags: [ordinary]
  given: {successes: [0], trials: [3], eta: ['1.5'], tau: '1', agq: [25]}
  input: {family: binomial-logit, successes: [0], trials: [3], eta: ['1.5'], tau: '1', tau2: '1'}
  facts: {symmetric: true, symmetry_point: '-1.5', skew: none}
  values:
    mode: '-1.5'
    mean: '-1.5'
    mean_minus_mode: '0'
    variance: '0.6025449855456424454774927946048770347719'
    skewness: '0'
    excess_kurtosis: '0.09429462384111789397457871825693655241039'
    curvature: '-1.75'
    third_derivative: '0'
    laplace_variance: '0.5714285714285714285714285714285714285714'
    log_likelihood: '-3.470423673453575814919097365371614775486'
    log_likelihood_laplace: '-3.48424943564754727138714061463794300097'
    log_likelihood_agq[25]: '-3.470423673453489248844321957343220102923'
    binomial_constant: '0'
    saturated_log_likelihood: '0'
- id: trials-3/successes=0/eta=1.5/tau=2
  kind: group
  digits: 40
  tags: [ordinary]
  given: {successes: [0], trials: [3], eta: ['1.5'], tau: '2', agq: [25]}
  input: {family: binomial-logit, successes: [0], trials: [3], eta: ['1.5'], tau: '2', tau2: '4'}
  facts: {symmetric: false, skew: left}
  values:
    mode: '-2.724901125515861428692977436528164294086'
    mean: '-2.942215583920725972709252076267057888216'
    mean_minus_mode: '-0.2173144584048645440162746397388935941303'
    variance: '1.495495131935750977815822559748710924162'
    skewness: '-0.3367642771742553017335537943865086324559'
    excess_kurtosis: '0.3340849200686446156343604814962566603652'
    curvature: '-0.7765359867156818488389669423319664526315'
    third_derivative: '-0.2874095695779874936041670770239671333834'
    laplace_variance: '1.287770325016677530913688862644067383344'
    log_likelihood: '-2.232084620783491768838929493615107902957'
    log_likelihood_laplace: '-2.267546945280896839413166566534257957075'
    log_likelihood_agq[25]: '-2.232084620932096790336616681539794074989'
    binomial_constant: '0'
    saturated_log_likelihood: '0'
- id: trials-3/successes=0/eta=1.5/tau=3
  kind: group
  digits: 40
  tags: [ordinary]
  given: {successes: [0], trials: [3], eta: ['1.5'], tau: '3', agq: [25]}
  input: {family: binomial-logit, successes: [0], trials: [3], eta: ['1.5'], tau: '3', tau2: '9'}
  facts: {symmetric: false, skew: left}
  values:
    mode: '-3.428061887427473295968683101429216668354'
    mean: '-3.994394337667281203339099963861474781273'
    mean_minus_mode: '-0.5663324502398079073704168624322581129182'
    variance: '2.884499611706257725343202740309402801218'
    skewness: '-0.6101128056659261940105681269799621566655'
    excess_kurtosis: '0.613175508780033678735053235414064970635'
    curvature: '-0.4436463483806953431881921141919408021694'
    third_derivative: '-0.2480943948169535962088616347243883837854'
    laplace_variance: '2.254047629716754850966222830800290710868'
    log_likelihood: '-1.698796933750542120177849642053844762048'
    log_likelihood_laplace: '-1.752455416861616862563913587766076294308'
    log_likelihood_agq[25]: '-1.698797143008144504529013520177871277864'
    binomial_constant: '0'
    saturated_log_likelihood: '0'
- id: trials-3/successes=1/eta=-4/tau=0.25
  kind: group
  digits: 40
  tags: [ordinary]
  given: {successes: [1], trials: [3], eta: ['-4'], tau: '0.25', agq: [25]}
  input: {family: binomial-logit, successes: [1], trials: [3], eta: ['-4'], tau: '0.25', tau2: '0.0625'}
  facts: {symmetric: false, skew: left}
  values:
    mode: '0.05892678917377758933678809661814108218016'
    mean: '0.05882092819635807109362883686495580807945'
    mean_minus_mode: '-0.0001058609774195182431592597531852741007131'
    variance: '0.06227567857791509007824470331169880871027'
    skewness: '-0.0008582476241341984132144994434414055687165'
    excess_kurtosis: '-0.0001939199558028530379713752302370408279135'
    curvature: '-16.05608185124762188430480803766640538779'
    third_derivative: '-0.05394433361527417949966036344301085974099'
    laplace_variance: '0.06228169545126577651093586075308069302667'
    log_likelihood: '-2.929736625425437535829987431300238149624'
    log_likelihood_laplace: '-2.929712503279057046390088260723577813452'
    log_likelihood_agq[25]: '-2.929736625425437535829987431300238149625'
    binomial_constant: '1.098612288668109691395245236922525704647'
    saturated_log_likelihood: '-0.810930216216328763956026230928698273144'
- id: trials-3/successes=1/eta=-4/tau=0.5
  kind: group
  digits: 40
  tags: [ordinary]
  given: {successes: [1], trials: [3], eta: ['-4'], tau: '0.5', agq: [25]}
  input: {family: binomial-logit, successes: [1], trials: [3], eta: ['-4'], tau: '0.5', tau2: '0.25'}
  facts: {symmetric: false, skew: left}
  values:
    mode: '0.2330500639073912223561754460446917481607'
    mean: '0.2310609784944990703223870368741705862427'
    mean_minus_mode: '-0.001989085412892152033788409170521161917955'
    variance: '0.2455069540173690735855260106300075128784'
    skewness: '-0.008315454353948166374927716594619480254554'
    excess_kurtosis: '-0.003371499917408413358548785113735961159574'
    curvature: '-4.066267475924869661419146217601364303564'
    third_derivative: '-0.06327219730634957738623968714672496495015'
    laplace_variance: '0.2459257798265104799279382754306276060915'
    log_likelihood: '-2.854182580830495950518559485575090642559'
    log_likelihood_laplace: '-2.85375550063446954355211965559569745091'
    log_likelihood_agq[25]: '-2.854182580830495950518560961329833259938'
    binomial_constant: '1.098612288668109691395245236922525704647'
    saturated_log_likelihood: '-0.810930216216328763956026230928698273144'
- id: trials-3/successes=1/eta=-4/tau=1
  kind: group
  digits: 40
  tags: [ordinary]
  given: {successes: [1], trials: [3], eta: ['-4'], tau: '1', agq: [25]}
  input: {family: binomial-logit, successes: [1], trials: [3], eta: ['-4'], tau: '1', tau2: '1'}
  facts: {symmetric: false, skew: left}
  values:
    mode: '0.8738730495288185718546363364109862036283'
    mean: '0.8295403389393170060208627545670339750863'
    mean_minus_mode: '-0.04433271058950156583377358184395222854202'
    variance: '0.8718500069130275138816170501578198810593'
    skewness: '-0.09271792698079468072729353958758669135919'
    excess_kurtosis: '-0.02869047126413666857598911629911918467458'
    curvature: '-1.120824281259461477118947100493106720209'
    third_derivative: '-0.1106648158340426823522952721792276471215'
    laplace_variance: '0.8922005141397434953633183327481011458838'
    log_likelihood: '-2.601763749604644680434446089846503860269'
    log_likelihood_laplace: '-2.5952289272733486957837676054568133179'
    log_likelihood_agq[25]: '-2.601763749606833425701596201347892103105'
    binomial_constant: '1.098612288668109691395245236922525704647'
    saturated_log_likelihood: '-0.810930216216328763956026230928698273144'
- id: trials-3/successes=1/eta=-4/tau=2
  kind: group
  digits: 40
  tags: [ordinary]
  given: {successes: [1], trials: [3], eta: ['-4'], tau: '2', agq: [25]}
  input: {family: binomial-logit, successes: [1], trials: [3], eta: ['-4'], tau: '2', tau2: '4'}
  facts: {symmetric: false, skew: left}
  values:
    mode: '2.239406985796081563639811674941802492997'
    mean: '1.946730203566170825624001673684670612835'
    mean_minus_mode: '-0.2926767822299107380158100012571318801612'
    variance: '1.782881783909977814039666891820295729914'
    skewness: '-0.388988338061582015646067164544173593641'
    excess_kurtosis: '0.2801106184105016492955411193483958380903'
    curvature: '-0.6255714251829871310691161430493153866576'
    third_derivative: '-0.2653666872643576723396044055894202578395'
    laplace_variance: '1.598538487763388534283857531508909817908'
    log_likelihood: '-2.200182556990757744282152745127211782444'
    log_likelihood_laplace: '-2.223439808964271955707155482887327570431'
    log_likelihood_agq[25]: '-2.200182565807682771565045099947111845532'
    binomial_constant: '1.098612288668109691395245236922525704647'
    saturated_log_likelihood: '-0.810930216216328763956026230928698273144'
- id: trials-3/successes=1/eta=-4/tau=3
  kind: group
  digits: 40
  tags: [ordinary]
  given: {successes: [1], trials: [3], eta: ['-4'], tau: '3', agq: [25]}
  input: {family: binomial-logit, successes: [1], trials: [3], eta: ['-4'], tau: '3', tau2: '9'}
  facts: {symmetric: false, skew: left}
  values:
    mode: '2.791396682025019970862641964147546645581'
    mean: '2.445177434751308798918479984645560365534'
    mean_minus_mode: '-0.3462192472737111719441619795019862800473'
    variance: '2.045051577968617889774413347320466257468'
    skewness: '-0.5059304584910881942309242019175873050335'
    excess_kurtosis: '0.6684499711628388703465254293327140238432'
    curvature: '-0.6423273021619527975758689934599969687534'
    third_derivative: '-0.2869117016937834207124648621627545792901'
    laplace_variance: '1.556838696773729256308529973601282136966'
    log_likelihood: '-2.140916383972861995898844277290610061214'
    log_likelihood_laplace: '-2.204050511154703297095895264005855165585'
    log_likelihood_agq[25]: '-2.140916404441124649243064071678652625568'
    binomial_constant: '1.098612288668109691395245236922525704647'
    saturated_log_likelihood: '-0.810930216216328763956026230928698273144'
- id: trials-3/successes=1/eta=-2/tau=0.25
  kind: group
  digits: 40
  tags: [ordinary]
  given: {successes: [1], trials: [3], eta: ['-2'], tau: '0.25', agq: [25]}
  input: {family: binomial-logit, successes: [1], trials: [3], eta: ['-2'], tau: '0.25', tau2: '0.0625'}
  facts: {symmetric: false, skew: left}
  values:
    mode: '0.03936285431325093549077112708599034182889'
    mean: '0.03890667459232189703102213643984005751361'
    mean_minus_mode: '-0.0004561797209290384597489906461502843152777'
    variance: '0.06124578504900889027829465667886821654769'
    skewness: '-0.00366603163724714846669939907349645944305'
    excess_kurtosis: '-0.0003564933560029350340127776304660727487753'
    curvature: '-16.32451305008943776047166903684094148197'
    third_derivative: '-0.2444244557729511684453630322488767733111'
    laplace_variance: '0.06125756994598508162741763830377698308568'
    log_likelihood: '-1.279616191026080117799218797719364164208'
    log_likelihood_laplace: '-1.279566899369661453681133504902560375879'
    log_likelihood_agq[25]: '-1.279616191026080117799218797719360244721'
    binomial_constant: '1.098612288668109691395245236922525704647'
    saturated_log_likelihood: '-0.810930216216328763956026230928698273144'
- id: trials-3/successes=1/eta=-2/tau=0.5
  kind: group
  digits: 40
  tags: [ordinary]
  given: {successes: [1], trials: [3], eta: ['-2'], tau: '0.5', agq: [25]}
  input: {family: binomial-logit, successes: [1], trials: [3], eta: ['-2'], tau: '0.5', tau2: '0.25'}
  facts: {symmetric: false, skew: left}
  values:
    mode: '0.1482493856321633418469461868166692245444'
    mean: '0.1416852918286704059237754013450740853845'
    mean_minus_mode: '-0.006564093803492935923170785471595139159908'
    variance: '0.2294220927711494453719077914878332243093'
    skewness: '-0.02653020569148873933511038216759158727057'
    excess_kurtosis: '-0.001900182915170536794091459467291442653597'
    curvature: '-4.35178545734210819115692741265813924993'
    third_derivative: '-0.2563337602481617817696967994057713069905'
    laplace_variance: '0.2297907398704252587970162827012684157113'
    log_likelihood: '-1.27709309818167245826370707190981994897'
    log_likelihood_laplace: '-1.276633200781506671341437029320107801044'
    log_likelihood_agq[25]: '-1.277093098181672458256547884475677811982'
    binomial_constant: '1.098612288668109691395245236922525704647'
    saturated_log_likelihood: '-0.810930216216328763956026230928698273144'
- id: trials-3/successes=1/eta=-2/tau=1
  kind: group
  digits: 40
  tags: [ordinary]
  given: {successes: [1], trials: [3], eta: ['-2'], tau: '1', agq: [25]}
  input: {family: binomial-logit, successes: [1], trials: [3], eta: ['-2'], tau: '1', tau2: '1'}
  facts: {symmetric: false, skew: left}
  values:
    mode: '0.4672325800527482641542619789217085359614'
    mean: '0.4065856647550664600226723866921420932139'
    mean_minus_mode: '-0.06064691529768180413158959222956644274753'
    variance: '0.7048141844861406377863038222553182253261'
    skewness: '-0.1295830677989845085499548511274325046354'
    excess_kurtosis: '0.04130862939298774803053144857326426653428'
    curvature: '-1.438153712028167973580106985630670890102'
    third_derivative: '-0.2825310302297958596676606365224552269004'
    laplace_variance: '0.6953359655761287600753718491606643035102'
    log_likelihood: '-1.308944483863345211866688449159865487974'
    log_likelihood_laplace: '-1.311533883749205684225558639792228696894'
    log_likelihood_agq[25]: '-1.308944483862264187176433805079617638473'
    binomial_constant: '1.098612288668109691395245236922525704647'
    saturated_log_likelihood: '-0.810930216216328763956026230928698273144'
- id: trials-3/successes=1/eta=-2/tau=2
  kind: group
  digits: 40
  tags: [ordinary]
  given: {successes: [1], trials: [3], eta: ['-2'], tau: '2', agq: [25]}
  input: {family: binomial-logit, successes: [1], trials: [3], eta: ['-2'], tau: '2', tau2: '4'}
  facts: {symmetric: false, skew: left}
  values:
    mode: '0.9315726698195515225774812532349823099901'
    mean: '0.7401481206899036328315342224817437206386'
    mean_minus_mode: '-0.1914245491296478897459470307532385893515'
    variance: '1.424193769061028981993723041729902748009'
    skewness: '-0.309565323148062733067014915322738586018'
    excess_kurtosis: '0.3396694552959117076390781467722267916619'
    curvature: '-0.8209558683659805572807786322532051726314'
    third_derivative: '-0.2789664365624663403922678210834037541311'
    laplace_variance: '1.218092273328146685453686713664712560461'
    log_likelihood: '-1.521008728024451813088343478181575313177'
    log_likelihood_laplace: '-1.558740193412672613129831949881063124715'
    log_likelihood_agq[25]: '-1.521008727609736540665714067250026683809'
    binomial_constant: '1.098612288668109691395245236922525704647'
    saturated_log_likelihood: '-0.810930216216328763956026230928698273144'
- id: trials-3/successes=1/eta=-2/tau=3
  kind: group
  digits: 40
  tags: [ordinary]
  given: {successes: [1], trials: [3], eta: ['-2'], tau: '3', agq: [25]}
  input: {family: binomial-logit, successes: [1], trials: [3], eta: ['-2'], tau: '3', tau2: '9'}
  facts: {symmetric: false, skew: left}
  values:
    mode: '1.114566507075747995102024268567068192102'
    mean: '0.8677792642052648447015114137607553089505'
    mean_minus_mode: '-0.2467872428704831504005128548063128831518'
    variance: '1.777627769084659442707995647728815875862'
    skewness: '-0.4042712128824842957993488016301412039775'
    excess_kurtosis: '0.6198413375647870129219373656419645126803'
    curvature: '-0.731385361883223187812550663493178418923'
    third_derivative: '-0.2579682247101188064005566865156191408148'
    laplace_variance: '1.367268272125557293042822170730913046667'
    log_likelihood: '-1.771712402643039875283917962390492505538'
    log_likelihood_laplace: '-1.834198992116234699958014974666575901259'
    log_likelihood_agq[25]: '-1.771712418875036214102296274697917581977'
    binomial_constant: '1.098612288668109691395245236922525704647'
    saturated_log_likelihood: '-0.810930216216328763956026230928698273144'
- id: trials-3/successes=1/eta=-1/tau=0.25
  kind: group
  digits: 40
  tags: [ordinary]
  given: {successes: [1], trials: [3], eta: ['-1'], tau: '0.25', agq: [25]}
  input: {family: binomial-logit, successes: [1], trials: [3], eta: ['-1'], tau: '0.25', tau2: '0.0625'}
  facts: {symmetric: false, skew: left}
  values:
    mode: '0.01164311034145454846092109406755532566533'
    mean: '0.01116008180763101173670504888259873171556'
    mean_minus_mode: '-0.0004830285338235367242160451849565939497652'
    variance: '0.06027955262446928938139346868840779032597'
    skewness: '-0.003858252910471161167108049181202853696696'
    excess_kurtosis: '0.0004559688662236040432551308860283054094146'
    curvature: '-16.5930021192734553488332418523330979909'
    third_derivative: '-0.2713141902369355864584489020017517723692'
    laplace_variance: '0.06026636969077818743411775832907424282126'
    log_likelihood: '-0.8581904533579379258933324747024983259136'
    log_likelihood_laplace: '-0.8582443174938273501375455434086655993026'
    log_likelihood_agq[25]: '-0.8581904533579379258933324747024797446035'
    binomial_constant: '1.098612288668109691395245236922525704647'
    saturated_log_likelihood: '-0.810930216216328763956026230928698273144'
- id: trials-3/successes=1/eta=-1/tau=0.5
  kind: group
  digits: 40
  tags: [ordinary]
  given: {successes: [1], trials: [3], eta: ['-1'], tau: '0.5', agq: [25]}
  input: {family: binomial-logit, successes: [1], trials: [3], eta: ['-1'], tau: '0.5', tau2: '0.25'}
  facts: {symmetric: false, skew: left}
  values:
    mode: '0.04203555155980318182342480876262660087135'
    mean: '0.03610618647441657522481155518337693014338'
    mean_minus_mode: '-0.005929365085386606598613253579249670727975'
    variance: '0.2181064772348874381836703765225843441409'
    skewness: '-0.02388052783395268703873737611735946624745'
    excess_kurtosis: '0.007473587034685254238289057932801604743185'
    curvature: '-4.601195330747265775102733345828798180454'
    third_derivative: '-0.2677893164441275720998207579495438759096'
    laplace_variance: '0.2173348289122933454372681831038865632162'
    log_likelihood: '-0.906255885488442015931818464667354535288'
    log_likelihood_laplace: '-0.9071218584007667587862596591524253388521'
    log_likelihood_agq[25]: '-0.9062558854884420159308002430728633213069'
    binomial_constant: '1.098612288668109691395245236922525704647'
    saturated_log_likelihood: '-0.810930216216328763956026230928698273144'
- id: trials-3/successes=1/eta=-1/tau=1
  kind: group
  digits: 40
  tags: [ordinary]
  given: {successes: [1], trials: [3], eta: ['-1'], tau: '1', agq: [25]}
  input: {family: binomial-logit, successes: [1], trials: [3], eta: ['-1'], tau: '1', tau2: '1'}
  facts: {symmetric: false, skew: left}
  values:
    mode: '0.1202877598820167633924984548358859920316'
    mean: '0.07705552198426302982728826143750650255543'
    mean_minus_mode: '-0.04323223789775373356521019339837948947617'
    variance: '0.640599639245026422870484140117495740257'
    skewness: '-0.09753269643864845926481543851409226093519'
    excess_kurtosis: '0.07571774414800454681996164801255421423656'
    curvature: '-1.62174769831351650503057140705746417602'
    third_derivative: '-0.2571083246657940832187658415820752490569'
    laplace_variance: '0.616618726229682523659772881542135853337'
    log_likelihood: '-1.061758173823604971032790501112579070139'
    log_likelihood_laplace: '-1.071268141169275296501813910975288563118'
    log_likelihood_agq[25]: '-1.061758173823543807094769807230687257418'
    binomial_constant: '1.098612288668109691395245236922525704647'
    saturated_log_likelihood: '-0.810930216216328763956026230928698273144'
- id: trials-3/successes=1/eta=-1/tau=2
  kind: group
  digits: 40
  tags: [ordinary]
  given: {successes: [1], trials: [3], eta: ['-1'], tau: '2', agq: [25]}
  input: {family: binomial-logit, successes: [1], trials: [3], eta: ['-1'], tau: '2', tau2: '4'}
  facts: {symmetric: false, skew: left}
  values:
    mode: '0.2222750301716303311826064238628716858456'
    mean: '0.08147624558840236099679779483097638553278'
    mean_minus_mode: '-0.1407987845832279701858086290318953003128'
    variance: '1.313038393609966196361494204222099755639'
    skewness: '-0.2442422036810577577372015536415309740808'
    excess_kurtosis: '0.3387117397786298659025027242226554051959'
    curvature: '-0.8971144518807433229419806203600424386235'
    third_derivative: '-0.2396777146796294820170887460500881412624'
    laplace_variance: '1.114684974591105601803679357677931834892'
    log_likelihood: '-1.417727319559737502348693887143701576022'
    log_likelihood_laplace: '-1.458328853910217640074087349350029569009'
    log_likelihood_agq[25]: '-1.417727319404581508161389352081738029317'
    binomial_constant: '1.098612288668109691395245236922525704647'
    saturated_log_likelihood: '-0.810930216216328763956026230928698273144'
- id: trials-3/successes=1/eta=-1/tau=3
  kind: group
  digits: 40
  tags: [ordinary]
  given: {successes: [1], trials: [3], eta: ['-1'], tau: '3', agq: [25]}
  input: {family: binomial-logit, successes: [1], trials: [3], eta: ['-1'], tau: '3', tau2: '9'}
  facts: {symmetric: false, skew: left}
  values:
    mode: '0.2627346294420149002387117085243938636516'
    mean: '0.0598087560921884014989249204385649232452'
    mean_minus_mode: '-0.2029258733498264987397867880858289404064'
    variance: '1.682617284143594611946129637150323848075'
    skewness: '-0.3470358988571684294584173559096346675937'
    excess_kurtosis: '0.5885636238620566975018135889706933121692'
    curvature: '-0.7677627936193984897736742287526468783733'
    third_derivative: '-0.2316635339084136078352079930501710588777'
    laplace_variance: '1.302485622265941679485048200684068665348'
    log_likelihood: '-1.720082049258044720321829718562764059659'
    log_likelihood_laplace: '-1.781885838172548647217710732777215926742'
    log_likelihood_agq[25]: '-1.720082061729542106976351641592121451582'
    binomial_constant: '1.098612288668109691395245236922525704647'
    saturated_log_likelihood: '-0.810930216216328763956026230928698273144'
- id: trials-3/successes=1/eta=0/tau=0.25
  kind: group
  digits: 40
  tags: [ordinary]
  given: {successes: [1], trials: [3], eta: ['0'], tau: '0.25', agq: [25]}
  input: {family: binomial-logit, successes: [1], trials: [3], eta: ['0'], tau: '0.25', tau2: '0.0625'}
  facts: {symmetric: false, skew: left}
  values:
    mode: '-0.02985084551086500076754142900808517050501'
    mean: '-0.02987025059066933762127509970560231307791'
    mean_minus_mode: '-0.00001940507980433685373367069751714257290676'
    variance: '0.05974087746773378448561625476848144858678'
    skewness: '-0.0001546033959329926711300343727422701302352'
    excess_kurtosis: '0.001264434886839543942439291421359087337182'
    curvature: '-16.74983294862639218170152702694293418359'
    third_derivative: '-0.01119074278583413202601498918810204758295'
    laplace_variance: '0.05970208795915228842860995265800619225409'
    log_likelihood: '-0.9961024800904623505430101710666238641339'
    log_likelihood_laplace: '-0.9962663354215720915388646241243498584105'
    log_likelihood_agq[25]: '-0.9961024800904623505430101710663497703465'
    binomial_constant: '1.098612288668109691395245236922525704647'
    saturated_log_likelihood: '-0.810930216216328763956026230928698273144'
- id: trials-3/successes=1/eta=0/tau=0.5
  kind: group
  digits: 40
  tags: [ordinary]
  given: {successes: [1], trials: [3], eta: ['0'], tau: '0.5', agq: [25]}
  input: {family: binomial-logit, successes: [1], trials: [3], eta: ['0'], tau: '0.5', tau2: '0.25'}
  facts: {symmetric: false, skew: left}
  values:
    mode: '-0.1052784943263719010817691206213979917705'
    mean: '-0.1060856215982873983920057839930203667551'
    mean_minus_mode: '-0.0008071272719154973102366633716223749846069'
    variance: '0.2122244354905331286542700728660874125996'
    skewness: '-0.00326179315976792348082423997819312867527'
    excess_kurtosis: '0.01410369053660157483715578750680291477044'
    curvature: '-4.747925665141146958422999544480912857381'
    third_derivative: '-0.03933392066275519836655505595954532654585'
    laplace_variance: '0.2106182932352779092049237259347982930013'
    log_likelihood: '-1.038270152884077631722770919434988879604'
    log_likelihood_laplace: '-1.040218275789933419682802787962976545004'
    log_likelihood_agq[25]: '-1.038270152884077631716440468905054754089'
    binomial_constant: '1.098612288668109691395245236922525704647'
    saturated_log_likelihood: '-0.810930216216328763956026230928698273144'
- id: trials-3/successes=1/eta=0/tau=1
  kind: group
  digits: 40
  tags: [ordinary]
  given: {successes: [1], trials: [3], eta: ['0'], tau: '1', agq: [25]}
  input: {family: binomial-logit, successes: [1], trials: [3], eta: ['0'], tau: '1', tau2: '1'}
  facts: {symmetric: false, skew: left}
  values:
    mode: '-0.286547740151001183183294321718736387898'
    mean: '-0.301985252166403410359110031906098757073'
    mean_minus_mode: '-0.015437512015402227175815710187362369175'
    variance: '0.6068196553075903339912893661529763280661'
    skewness: '-0.03613151694214784765947492546709537008177'
    excess_kurtosis: '0.09233809061245028689423952659374410663932'
    curvature: '-1.734812710921785162534498325703102641605'
    third_derivative: '-0.1045649558080160916067616120895148621772'
    laplace_variance: '0.5764311004319621133040834565629002800476'
    log_likelihood: '-1.171404147207113461958788993765062863086'
    log_likelihood_laplace: '-1.18474624890851877378986714532606239363'
    log_likelihood_agq[25]: '-1.171404147207198606803271780733940856485'
    binomial_constant: '1.098612288668109691395245236922525704647'
    saturated_log_likelihood: '-0.810930216216328763956026230928698273144'
- id: trials-3/successes=1/eta=0/tau=2
  kind: group
  digits: 40
  tags: [ordinary]
  given: {successes: [1], trials: [3], eta: ['0'], tau: '2', agq: [25]}
  input: {family: binomial-logit, successes: [1], trials: [3], eta: ['0'], tau: '2', tau2: '4'}
  facts: {symmetric: false, skew: left}
  values:
    mode: '-0.5079868578572474533037496158574995672009'
    mean: '-0.6002840828041862686444650408233112146168'
    mean_minus_mode: '-0.09229722494693881534071542496581164741593'
    variance: '1.238522688715191768714928119207019651712'
    skewness: '-0.1682514698988942710056983681486473388553'
    excess_kurtosis: '0.3296581281875127310457574756434406678832'
    curvature: '-0.9536228496598606350943765249976128491788'
    third_derivative: '-0.1749690898007410418586490341041246476673'
    laplace_variance: '1.048632591340152161452273878745489902119'
    log_likelihood: '-1.482190621792498186170099375753227930453'
    log_likelihood_laplace: '-1.524241903128253521227340251044031774638'
    log_likelihood_agq[25]: '-1.482190621903460578187284567056561744623'
    binomial_constant: '1.098612288668109691395245236922525704647'
    saturated_log_likelihood: '-0.810930216216328763956026230928698273144'
- id: trials-3/successes=1/eta=0/tau=3
  kind: group
  digits: 40
  tags: [ordinary]
  given: {successes: [1], trials: [3], eta: ['0'], tau: '3', agq: [25]}
  input: {family: binomial-logit, successes: [1], trials: [3], eta: ['0'], tau: '3', tau2: '9'}
  facts: {symmetric: false, skew: left}
  values:
    mode: '-0.5954436630176559622174757757465678422595'
    mean: '-0.7575422962832460105444833424358250518066'
    mean_minus_mode: '-0.1620986332655900483270075666892572095471'
    variance: '1.608249002792692622698005372863030680132'
    skewness: '-0.2869922799296928839315145944922608519825'
    excess_kurtosis: '0.5575967948254530623583909616452217078462'
    curvature: '-0.7983721802935432914786989444101591762011'
    third_derivative: '-0.1987740416916686461819233360079174365555'
    laplace_variance: '1.252548654228310842820959582065965701573'
    log_likelihood: '-1.758768560528834288396223634005672290095'
    log_likelihood_laplace: '-1.819865367953383465631257871497392275395'
    log_likelihood_agq[25]: '-1.758768569132323555036047079311603422929'
    binomial_constant: '1.098612288668109691395245236922525704647'
    saturated_log_likelihood: '-0.810930216216328763956026230928698273144'
- id: trials-3/successes=1/eta=1.5/tau=0.25
  kind: group
  digits: 40
  tags: [ordinary]
  given: {successes: [1], trials: [3], eta: ['1.5'], tau: '0.25', agq: [25]}
  input: {family: binomial-logit, successes: [1], trials: [3], eta: ['1.5'], tau: '0.25', tau2: '0.0625'}
  facts: {symmetric: false, skew: right}
  values:
    mode: '-0.0882576158572720570188656282456348612248'
    mean: '-0.08773514498604127998783794456731956791083'
    mean_minus_mode: '0.000522470871230777031027683678315293313965'
    variance: '0.06070533002426940273380886577132631531714'
    skewness: '0.004183493408891000232136127930824828784359'
    excess_kurtosis: '-7.937384793530355660951888647514275597373e-6'
    curvature: '-16.47267790799101469964847285854909814917'
    third_derivative: '0.2874265664316880207758085422408835545791'
    laplace_variance: '0.0607065836887937205023239825523213364423'
    log_likelihood: '-2.456068003416770602216578394719501276733'
    log_likelihood_laplace: '-2.45606140846624502137105022573165078253'
    log_likelihood_agq[25]: '-2.456068003416770602216578394719463949313'
    binomial_constant: '1.098612288668109691395245236922525704647'
    saturated_log_likelihood: '-0.810930216216328763956026230928698273144'
- id: trials-3/successes=1/eta=1.5/tau=0.5
  kind: group
  digits: 40
  tags: [ordinary]
  given: {successes: [1], trials: [3], eta: ['1.5'], tau: '0.5', agq: [25]}
  input: {family: binomial-logit, successes: [1], trials: [3], eta: ['1.5'], tau: '0.5', tau2: '0.25'}
  facts: {symmetric: false, skew: right}
  values:
    mode: '-0.323269563746130888546042712402529364847'
    mean: '-0.3167290009040895053542559375177472479391'
    mean_minus_mode: '0.006540562842041383191786774884782116907834'
    variance: '0.220697509156562003524673636574358142927'
    skewness: '0.02633112406002294850323046649699306330656'
    excess_kurtosis: '0.004890263648165280782895023227568612785995'
    curvature: '-4.540342293823567680094066715854530311437'
    third_derivative: '0.2856891489866198369140262583126245454334'
    laplace_variance: '0.2202477115790025532176002730351396062117'
    log_likelihood: '-2.332889561756822146628908041471777284462'
    log_likelihood_laplace: '-2.333360499935857309449758370336100443888'
    log_likelihood_agq[25]: '-2.332889561756822146610106043611702696095'
    binomial_constant: '1.098612288668109691395245236922525704647'
    saturated_log_likelihood: '-0.810930216216328763956026230928698273144'
- id: trials-3/successes=1/eta=1.5/tau=1
  kind: group
  digits: 40
  tags: [ordinary]
  given: {successes: [1], trials: [3], eta: ['1.5'], tau: '1', agq: [25]}
  input: {family: binomial-logit, successes: [1], trials: [3], eta: ['1.5'], tau: '1', tau2: '1'}
  facts: {symmetric: false, skew: right}
  values:
    mode: '-0.9218942613498439725155299018132357210007'
    mean: '-0.8917649157849320708499504117049393856448'
    mean_minus_mode: '0.03012934556491190166557949010829633535585'
    variance: '0.6195816011660392498016727773039645760919'
    skewness: '0.06950168051428382194926280875007027868809'
    excess_kurtosis: '0.08627830073815358634491150135846133239896'
    curvature: '-1.690668410746689850126040532332252623201'
    third_derivative: '0.1942593593264302353478242054948570832627'
    laplace_variance: '0.5914820396734959781048683153592836070656'
    log_likelihood: '-2.069115012366745169874934326735361916806'
    log_likelihood_laplace: '-2.081008666836207348626286671531504197009'
    log_likelihood_agq[25]: '-2.069115012366682063022560097816597467343'
    binomial_constant: '1.098612288668109691395245236922525704647'
    saturated_log_likelihood: '-0.810930216216328763956026230928698273144'
- id: trials-3/successes=1/eta=1.5/tau=2
  kind: group
  digits: 40
  tags: [ordinary]
  given: {successes: [1], trials: [3], eta: ['1.5'], tau: '2', agq: [25]}
  input: {family: binomial-logit, successes: [1], trials: [3], eta: ['1.5'], tau: '2', tau2: '4'}
  facts: {symmetric: false, skew: left}
  values:
    mode: '-1.625122237414115315217091071660678341494'
    mean: '-1.647875788656795273799956518716792812064'
    mean_minus_mode: '-0.02275355124267995858286544705611447057005'
    variance: '1.185317362991777105099603936638637281227'
    skewness: '-0.04303065660222718005354564247094143935173'
    excess_kurtosis: '0.3180427225798854490442921567132729450533'
    curvature: '-0.9970722221483041891002865505484480184031'
    third_derivative: '-0.04667679385483687998142778823823402847321'
    laplace_variance: '1.002936374905107259322000333983268665158'
    log_likelihood: '-1.9030987130417750659617723902914166796'
    log_likelihood_laplace: '-1.945944079305606370019194697633223464495'
    log_likelihood_agq[25]: '-1.903098713006752819836497765143613948426'
    binomial_constant: '1.098612288668109691395245236922525704647'
    saturated_log_likelihood: '-0.810930216216328763956026230928698273144'
- id: trials-3/successes=1/eta=1.5/tau=3
  kind: group
  digits: 40
  tags: [ordinary]
  given: {successes: [1], trials: [3], eta: ['1.5'], tau: '3', agq: [25]}
  input: {family: binomial-logit, successes: [1], trials: [3], eta: ['1.5'], tau: '3', tau2: '9'}
  facts: {symmetric: false, skew: left}
  values:
    mode: '-1.89138249742137443676986085255755821418'
    mean: '-1.996568840272805000254433684502655750994'
    mean_minus_mode: '-0.1051863428514305634845728319450975368137'
    variance: '1.529521453144066727736822012442589179724'
    skewness: '-0.1933838212966050912503529964363082190889'
    excess_kurtosis: '0.517692609469781505141196852786375904807'
    curvature: '-0.8331074680051047508352744658014369542519'
    third_derivative: '-0.1395120246956796826606689338139380439615'
    laplace_variance: '1.200325334250721946772157040354380548418'
    log_likelihood: '-1.988095829179105529190516427374982757979'
    log_likelihood_laplace: '-2.04827407790341741101683770800050399138'
    log_likelihood_agq[25]: '-1.988095833149997368103910213645081449342'
    binomial_constant: '1.098612288668109691395245236922525704647'
    saturated_log_likelihood: '-0.810930216216328763956026230928698273144'
- id: trials-3/successes=3/eta=-4/tau=0.25
  kind: group
  digits: 40
  tags: [ordinary]
  given: {successes: [3], trials: [3], eta: ['-4'], tau: '0.25', agq: [25]}
  input: {family: binomial-logit, successes: [3], trials: [3], eta: ['-4'], tau: '0.25', tau2: '0.0625'}
  facts: {symmetric: false, skew: left}
  values:
    mode: '0.1834631016262606546981993664692691077127'
    mean: '0.1833445812956067879316137886808929463987'
    mean_minus_mode: '-0.0001185203306538667665855777883761613139599'
    variance: '0.06224744765597928898369854389029606709982'
    skewness: '-0.000960616478823144883885702558423870798575'
    excess_kurtosis: '-0.0002140797802473256461931968806481500957064'
    curvature: '-16.0631997351762114451853844320081573602'
    third_derivative: '-0.06047833882257298887977981053563597178227'
    laplace_variance: '0.06225409734588163704595624835891513081226'
    log_likelihood: '-11.78617399601519774172994085746551043071'
    log_likelihood_laplace: '-11.78614731133440876142904607432739182193'
    log_likelihood_agq[25]: '-11.78617399601519774172994085746551043072'
    binomial_constant: '0'
    saturated_log_likelihood: '0'
- id: trials-3/successes=3/eta=-4/tau=0.5
  kind: group
  digits: 40
  tags: [ordinary]
  given: {successes: [3], trials: [3], eta: ['-4'], tau: '0.5', agq: [25]}
  input: {family: binomial-logit, successes: [3], trials: [3], eta: ['-4'], tau: '0.5', tau2: '0.25'}
  facts: {symmetric: false, skew: left}
  values:
    mode: '0.7227305502186586364269482625278105160236'
    mean: '0.7197611833660389759297839365860146514647'
    mean_minus_mode: '-0.002969366852619660497164325941795864558907'
    variance: '0.2430384050061110050666821201974311807488'
    skewness: '-0.01231573075422480789941295759707952297546'
    excess_kurtosis: '-0.004376984777175011459546867919728377252197'
    curvature: '-4.105111810371354262070415426214548118926'
    third_derivative: '-0.09746823374642753846068793629966721091844'
    laplace_variance: '0.2435987242719068778559557494844825918746'
    log_likelihood: '-11.00115110258477229777553559950686368216'
    log_likelihood_laplace: '-11.00056676568305137193013662835328049443'
    log_likelihood_agq[25]: '-11.001151102584772297775461553012333414'
    binomial_constant: '0'
    saturated_log_likelihood: '0'
- id: trials-3/successes=3/eta=-4/tau=1
  kind: group
  digits: 40
  tags: [ordinary]
  given: {successes: [3], trials: [3], eta: ['-4'], tau: '1', agq: [25]}
  input: {family: binomial-logit, successes: [3], trials: [3], eta: ['-4'], tau: '1', tau2: '1'}
  facts: {symmetric: false, skew: left}
  values:
    mode: '2.467232580052748264154261978921708535961'
    mean: '2.406585664755066460022672386692142093214'
    mean_minus_mode: '-0.06064691529768180413158959222956644274753'
    variance: '0.7048141844861406377863038222553182253261'
    skewness: '-0.1295830677989845085499548511274325046354'
    excess_kurtosis: '0.04130862939298774803053144857326426653428'
    curvature: '-1.438153712028167973580106985630670890102'
    third_derivative: '-0.2825310302297958596676606365224552269004'
    laplace_variance: '0.6953359655761287600753718491606643035102'
    log_likelihood: '-8.407556772531454903261933686082391192622'
    log_likelihood_laplace: '-8.410146172417315375620803876714754401542'
    log_likelihood_agq[25]: '-8.407556772530373878571679042002143343121'
    binomial_constant: '0'
    saturated_log_likelihood: '0'
- id: trials-3/successes=3/eta=-4/tau=2
  kind: group
  digits: 40
  tags: [ordinary]
  given: {successes: [3], trials: [3], eta: ['-4'], tau: '2', agq: [25]}
  input: {family: binomial-logit, successes: [3], trials: [3], eta: ['-4'], tau: '2', tau2: '4'}
  facts: {symmetric: false, skew: right}
  values:
    mode: '4.507986857857247453303749615857499567201'
    mean: '4.600284082804186268644465040823311214617'
    mean_minus_mode: '0.09229722494693881534071542496581164741593'
    variance: '1.238522688715191768714928119207019651712'
    skewness: '0.1682514698988942710056983681486473388553'
    excess_kurtosis: '0.3296581281875127310457574756434406678832'
    curvature: '-0.9536228496598606350943765249976128491788'
    third_derivative: '0.1749690898007410418586490341041246476673'
    laplace_variance: '1.048632591340152161452273878745489902119'
    log_likelihood: '-4.580802910460607877565344612675753635101'
    log_likelihood_laplace: '-4.622854191796363212622585487966557479286'
    log_likelihood_agq[25]: '-4.580802910571570269582529803979087449271'
    binomial_constant: '0'
    saturated_log_likelihood: '0'
- id: trials-3/successes=3/eta=-4/tau=3
  kind: group
  digits: 40
  tags: [ordinary]
  given: {successes: [3], trials: [3], eta: ['-4'], tau: '3', agq: [25]}
  input: {family: binomial-logit, successes: [3], trials: [3], eta: ['-4'], tau: '3', tau2: '9'}
  facts: {symmetric: false, skew: right}
  values:
    mode: '5.38887222781471611188986087286675538734'
    mean: '5.791853542083432874451370689979931943702'
    mean_minus_mode: '0.4029813142687167625615098171131765563623'
    variance: '2.227817345128252320644134616278792622994'
    skewness: '0.547516046982478107625075123540080004318'
    excess_kurtosis: '0.6767745113564365126803383997792463213073'
    curvature: '-0.590368750054669108785420122399416424692'
    third_derivative: '0.2879496255753363506799071769450525064985'
    laplace_variance: '1.693856593709267927226173231437714822559'
    log_likelihood: '-3.053790133589901037444574432129558678375'
    log_likelihood_laplace: '-3.116324064040378001543171431197196256993'
    log_likelihood_agq[25]: '-3.053790158033706048985268485329025851801'
    binomial_constant: '0'
    saturated_log_likelihood: '0'
- id: trials-3/successes=3/eta=-2/tau=0.25
  kind: group
  digits: 40
  tags: [ordinary]
  given: {successes: [3], trials: [3], eta: ['-2'], tau: '0.25', agq: [25]}
  input: {family: binomial-logit, successes: [3], trials: [3], eta: ['-2'], tau: '0.25', tau2: '0.0625'}
  facts: {symmetric: false, skew: left}
  values:
    mode: '0.1617637460122289233537730578894204947376'
    mean: '0.161285387864124817605457069942764985919'
    mean_minus_mode: '-0.0004783581481041057483159879466555088186453'
    variance: '0.06113209703642092034971075055879558877274'
    skewness: '-0.003841116459076937472740226303455056904754'
    excess_kurtosis: '-0.0003064905675494720103885894385867269674878'
    curvature: '-16.35525912348876921396705925390838277747'
    third_derivative: '-0.2577333737972503441413117547134408641725'
    laplace_variance: '0.06114241250778105884116246170170599073567'
    log_likelihood: '-6.177998516972535314766429564950836342491'
    log_likelihood_laplace: '-6.177955027009004661979444057367900788727'
    log_likelihood_agq[25]: '-6.17799851697253531476642956495083192126'
    binomial_constant: '0'
    saturated_log_likelihood: '0'
- id: trials-3/successes=3/eta=-2/tau=0.5
  kind: group
  digits: 40
  tags: [ordinary]
  given: {successes: [3], trials: [3], eta: ['-2'], tau: '0.5', agq: [25]}
  input: {family: binomial-logit, successes: [3], trials: [3], eta: ['-2'], tau: '0.5', tau2: '0.25'}
  facts: {symmetric: false, skew: left}
  values:
    mode: '0.6014636455399098894322746831675402180478'
    mean: '0.5946318339568677733971234727419265436112'
    mean_minus_mode: '-0.006831811583042116035151210425613674436668'
    variance: '0.2235264178700778206512265888750355267429'
    skewness: '-0.02751314208773643471683683514216818602786'
    excess_kurtosis: '0.00234381092850532612331982162633354763261'
    curvature: '-4.476475825326794942099933336056247037193'
    third_derivative: '-0.2877452064403821571329507730276708856341'
    laplace_variance: '0.2233900146052943943043319252414883530834'
    log_likelihood: '-5.637418178734286130545482808651967125704'
    log_likelihood_laplace: '-5.637518299825131189898849597872888825713'
    log_likelihood_agq[25]: '-5.637418178734286130569417548117870481759'
    binomial_constant: '0'
    saturated_log_likelihood: '0'
- id: trials-3/successes=3/eta=-2/tau=1
  kind: group
  digits: 40
  tags: [ordinary]
  given: {successes: [3], trials: [3], eta: ['-2'], tau: '1', agq: [25]}
  input: {family: binomial-logit, successes: [3], trials: [3], eta: ['-2'], tau: '1', tau2: '1'}
  facts: {symmetric: false, skew: left}
  values:
    mode: '1.713452259848998816816705678281263612102'
    mean: '1.698014747833596589640889968093901242927'
    mean_minus_mode: '-0.015437512015402227175815710187362369175'
    variance: '0.6068196553075903339912893661529763280661'
    skewness: '-0.03613151694214784765947492546709537008177'
    excess_kurtosis: '0.09233809061245028689423952659374410663932'
    curvature: '-1.734812710921785162534498325703102641605'
    third_derivative: '-0.1045649558080160916067616120895148621772'
    laplace_variance: '0.5764311004319621133040834565629002800476'
    log_likelihood: '-4.270016435875223153354034230687588567734'
    log_likelihood_laplace: '-4.283358537576628465185112382248588098277'
    log_likelihood_agq[25]: '-4.270016435875308298198517017656466561132'
    binomial_constant: '0'
    saturated_log_likelihood: '0'
- id: trials-3/successes=3/eta=-2/tau=2
  kind: group
  digits: 40
  tags: [ordinary]
  given: {successes: [3], trials: [3], eta: ['-2'], tau: '2', agq: [25]}
  input: {family: binomial-logit, successes: [3], trials: [3], eta: ['-2'], tau: '2', tau2: '4'}
  facts: {symmetric: false, skew: right}
  values:
    mode: '3.06842733018044847742251874676501769001'
    mean: '3.259851879310096367168465777518256279361'
    mean_minus_mode: '0.1914245491296478897459470307532385893515'
    variance: '1.424193769061028981993723041729902748009'
    skewness: '0.309565323148062733067014915322738586018'
    excess_kurtosis: '0.3396694552959117076390781467722267916619'
    curvature: '-0.8209558683659805572807786322532051726314'
    third_derivative: '0.2789664365624663403922678210834037541311'
    laplace_variance: '1.218092273328146685453686713664712560461'
    log_likelihood: '-2.619621016692561504483588715104101017825'
    log_likelihood_laplace: '-2.657352482080782304525077186803588829363'
    log_likelihood_agq[25]: '-2.619621016277846232060959304172552388456'
    binomial_constant: '0'
    saturated_log_likelihood: '0'
- id: trials-3/successes=3/eta=-2/tau=3
  kind: group
  digits: 40
  tags: [ordinary]
  given: {successes: [3], trials: [3], eta: ['-2'], tau: '3', agq: [25]}
  input: {family: binomial-logit, successes: [3], trials: [3], eta: ['-2'], tau: '3', tau2: '9'}
  facts: {symmetric: false, skew: right}
  values:
    mode: '3.807006916582589347222151232778411978587'
    mean: '4.338613686961528660234044519277658171121'
    mean_minus_mode: '0.5316067703789393130118932864992461925338'
    variance: '2.726135051656695358375168170200765234688'
    skewness: '0.6033080653526776895529124957913048506105'
    excess_kurtosis: '0.6375232627990372401305211278612096374484'
    curvature: '-0.4744686629005030369157751550384761750353'
    third_derivative: '0.2608905360223747794433206563763297034358'
    laplace_variance: '2.107620751783351947388218521360823003924'
    log_likelihood: '-1.930228652072644148121775621744123363096'
    log_likelihood_laplace: '-1.986975827298416842061897410200351137631'
    log_likelihood_agq[25]: '-1.930228774650843619249384426501298408142'
    binomial_constant: '0'
    saturated_log_likelihood: '0'
- id: trials-3/successes=3/eta=-1/tau=0.25
  kind: group
  digits: 40
  tags: [ordinary]
  given: {successes: [3], trials: [3], eta: ['-1'], tau: '0.25', agq: [25]}
  input: {family: binomial-logit, successes: [3], trials: [3], eta: ['-1'], tau: '0.25', tau2: '0.0625'}
  facts: {symmetric: false, skew: left}
  values:
    mode: '0.1320594359255449816601065982647220781178'
    mean: '0.1316073682564911488630039878209669118859'
    mean_minus_mode: '-0.0004520676690538327971026104437551662318754'
    variance: '0.06016901302036521369308556842933765904973'
    skewness: '-0.003608880496047243560582447340523593024957'
    excess_kurtosis: '0.0006022288730809620788235651199583810758023'
    curvature: '-16.62476370082701341989532973100424312977'
    third_derivative: '-0.2552996796313474653594272257007026677145'
    laplace_variance: '0.06015123089841295758229573349641736203771'
    log_likelihood: '-3.813998433785799468883591424868028767938'
    log_likelihood_laplace: '-3.814071830526564463630188766977590528422'
    log_likelihood_agq[25]: '-3.813998433785799468883591424867872444759'
    binomial_constant: '0'
    saturated_log_likelihood: '0'
- id: trials-3/successes=3/eta=-1/tau=0.5
  kind: group
  digits: 40
  tags: [ordinary]
  given: {successes: [3], trials: [3], eta: ['-1'], tau: '0.5', agq: [25]}
  input: {family: binomial-logit, successes: [3], trials: [3], eta: ['-1'], tau: '0.5', tau2: '0.25'}
  facts: {symmetric: false, skew: left}
  values:
    mode: '0.4717977826435917509394619308496424227232'
    mean: '0.4679991167235039472356844570341179301406'
    mean_minus_mode: '-0.003798665920087803703777473815524492582601'
    variance: '0.2140919869167886389407097139381908728813'
    skewness: '-0.01532924426333291295193302480853293738128'
    excess_kurtosis: '0.01189396807362602728438986233132000006459'
    curvature: '-4.700027676134847827076890644070997753729'
    third_derivative: '-0.1806963382373323742887249575588526876552'
    laplace_variance: '0.2127647045734777375190949726851019945508'
    log_likelihood: '-3.499420465881684006846776464010102266177'
    log_likelihood_laplace: '-3.500998183587876713346092629588531550761'
    log_likelihood_agq[25]: '-3.499420465881684006823802508636242680334'
    binomial_constant: '0'
    saturated_log_likelihood: '0'
- id: trials-3/successes=3/eta=-1/tau=1
  kind: group
  digits: 40
  tags: [ordinary]
  given: {successes: [3], trials: [3], eta: ['-1'], tau: '1', agq: [25]}
  input: {family: binomial-logit, successes: [3], trials: [3], eta: ['-1'], tau: '1', tau2: '1'}
  facts: {symmetric: false, skew: right}
  values:
    mode: '1.286547740151001183183294321718736387898'
    mean: '1.301985252166403410359110031906098757073'
    mean_minus_mode: '0.015437512015402227175815710187362369175'
    variance: '0.6068196553075903339912893661529763280661'
    skewness: '0.03613151694214784765947492546709537008177'
    excess_kurtosis: '0.09233809061245028689423952659374410663932'
    curvature: '-1.734812710921785162534498325703102641605'
    third_derivative: '0.1045649558080160916067616120895148621772'
    laplace_variance: '0.5764311004319621133040834565629002800476'
    log_likelihood: '-2.770016435875223153354034230687588567734'
    log_likelihood_laplace: '-2.783358537576628465185112382248588098277'
    log_likelihood_agq[25]: '-2.770016435875308298198517017656466561132'
    binomial_constant: '0'
    saturated_log_likelihood: '0'
- id: trials-3/successes=3/eta=-1/tau=2
  kind: group
  digits: 40
  tags: [ordinary]
  given: {successes: [3], trials: [3], eta: ['-1'], tau: '2', agq: [25]}
  input: {family: binomial-logit, successes: [3], trials: [3], eta: ['-1'], tau: '2', tau2: '4'}
  facts: {symmetric: false, skew: right}
  values:
    mode: '2.390992426496143302262207352753669522196'
    mean: '2.634212082956429690220013326800296596764'
    mean_minus_mode: '0.2432196564602863879578059740466270745679'
    variance: '1.578470142593591372453262621712841436252'
    skewness: '0.3594820856387984290844038520687800746908'
    excess_kurtosis: '0.3228787332625165085192335899004068724104'
    curvature: '-0.7286471736331625915637749409106941265858'
    third_derivative: '0.2879068791130498835303838054325652247509'
    laplace_variance: '1.372406339015664644197129248464172857235'
    log_likelihood: '-1.883665912508390982047512937857219095697'
    log_likelihood_laplace: '-1.916087060022155451487038760033001709339'
    log_likelihood_agq[25]: '-1.883665914395334552162862218335177400916'
    binomial_constant: '0'
    saturated_log_likelihood: '0'
- id: trials-3/successes=3/eta=-1/tau=3
  kind: group
  digits: 40
  tags: [ordinary]
  given: {successes: [3], trials: [3], eta: ['-1'], tau: '3', agq: [25]}
  input: {family: binomial-logit, successes: [3], trials: [3], eta: ['-1'], tau: '3', tau2: '9'}
  facts: {symmetric: false, skew: right}
  values:
    mode: '3.057907312830287601888566383613721347781'
    mean: '3.659405196020387298110965842415785041932'
    mean_minus_mode: '0.601497883190099696222399458802063694151'
    variance: '3.058606269739503431206464963368811819483'
    skewness: '0.6135778888942152191492147277018643576445'
    excess_kurtosis: '0.582442027350329038802701353985716776304'
    curvature: '-0.4123979436730733121339338705696338226359'
    third_derivative: '0.2330418541507993395958762982727324483557'
    laplace_variance: '2.424842352736718975925774132770552776654'
    log_likelihood: '-1.486236167070237794628888232832170942477'
    log_likelihood_laplace: '-1.535814029363931007682606208055397017461'
    log_likelihood_agq[25]: '-1.486236522155764456841621719169111369637'
    binomial_constant: '0'
    saturated_log_likelihood: '0'
- id: trials-3/successes=3/eta=0/tau=0.25
  kind: group
  digits: 40
  tags: [ordinary]
  given: {successes: [3], trials: [3], eta: ['0'], tau: '0.25', agq: [25]}
  input: {family: binomial-logit, successes: [3], trials: [3], eta: ['0'], tau: '0.25', tau2: '0.0625'}
  facts: {symmetric: false, skew: right}
  values:
    mode: '0.08955491665040140152356455286480947566088'
    mean: '0.08961300813928470071018861029903542749878'
    mean_minus_mode: '0.00005809148888329918662405743422595183790076'
    variance: '0.05974538795156853740844690031522481521856'
    skewness: '0.0004628331101240987259843259616413209516256'
    excess_kurtosis: '0.001256686159968056947648780671851222872544'
    curvature: '-16.74849824219220655813940731337076003159'
    third_derivative: '0.03349346680559301223477432747826874328898'
    laplace_variance: '0.05970684568487677503698358817126177502205'
    log_likelihood: '-2.034973515304727173143591742457880075726'
    log_likelihood_laplace: '-2.035136295560018231554281220159732347316'
    log_likelihood_agq[25]: '-2.034973515304727173143591742457804737016'
    binomial_constant: '0'
    saturated_log_likelihood: '0'
- id: trials-3/successes=3/eta=0/tau=0.5
  kind: group
  digits: 40
  tags: [ordinary]
  given: {successes: [3], trials: [3], eta: ['0'], tau: '0.5', agq: [25]}
  input: {family: binomial-logit, successes: [3], trials: [3], eta: ['0'], tau: '0.5', tau2: '0.25'}
  facts: {symmetric: false, skew: right}
  values:
    mode: '0.316201341053897025476270287640248636247'
    mean: '0.3185744777649095147518089898187888930756'
    mean_minus_mode: '0.00237313671101248927553870217854025682861'
    variance: '0.2128570993246876939537703611386241418802'
    skewness: '0.009585388668738780254915747114292757516142'
    excess_kurtosis: '0.01334504532665276404502984052698488447185'
    curvature: '-4.731561161099412611420171568610090986931'
    third_derivative: '0.1147061738925318845385846937544534817712'
    laplace_variance: '0.211346734397414559642089263075718854143'
    log_likelihood: '-1.924605156383936620496041251683385192363'
    log_likelihood_laplace: '-1.926425095891518815589434041407412130639'
    log_likelihood_agq[25]: '-1.924605156383936620513465598480020722921'
    binomial_constant: '0'
    saturated_log_likelihood: '0'
- id: trials-3/successes=3/eta=0/tau=1
  kind: group
  digits: 40
  tags: [ordinary]
  given: {successes: [3], trials: [3], eta: ['0'], tau: '1', agq: [25]}
  input: {family: binomial-logit, successes: [3], trials: [3], eta: ['0'], tau: '1', tau2: '1'}
  facts: {symmetric: false, skew: right}
  values:
    mode: '0.8797122401179832366075015451641140079684'
    mean: '0.9229444780157369701727117385624934974446'
    mean_minus_mode: '0.04323223789775373356521019339837948947617'
    variance: '0.640599639245026422870484140117495740257'
    skewness: '0.09753269643864845926481543851409226093519'
    excess_kurtosis: '0.07571774414800454681996164801255421423656'
    curvature: '-1.62174769831351650503057140705746417602'
    third_derivative: '0.2571083246657940832187658415820752490569'
    laplace_variance: '0.616618726229682523659772881542135853337'
    log_likelihood: '-1.660370462491714662428035738035104774786'
    log_likelihood_laplace: '-1.669880429837384987897059147897814267766'
    log_likelihood_agq[25]: '-1.660370462491653498490015044153212962066'
    binomial_constant: '0'
    saturated_log_likelihood: '0'
- id: trials-3/successes=3/eta=0/tau=2
  kind: group
  digits: 40
  tags: [ordinary]
  given: {successes: [3], trials: [3], eta: ['0'], tau: '2', agq: [25]}
  input: {family: binomial-logit, successes: [3], trials: [3], eta: ['0'], tau: '2', tau2: '4'}
  facts: {symmetric: false, skew: right}
  values:
    mode: '1.760593014203918436360188325058197507003'
    mean: '2.053269796433829174375998326315329387165'
    mean_minus_mode: '0.2926767822299107380158100012571318801612'
    variance: '1.782881783909977814039666891820295729914'
    skewness: '0.388988338061582015646067164544173593641'
    excess_kurtosis: '0.2801106184105016492955411193483958380903'
    curvature: '-0.6255714251829871310691161430493153866576'
    third_derivative: '0.2653666872643576723396044055894202578395'
    laplace_variance: '1.598538487763388534283857531508909817908'
    log_likelihood: '-1.298794845658867435677397982049737487091'
    log_likelihood_laplace: '-1.322052097632381647102400719809853275079'
    log_likelihood_agq[25]: '-1.29879485447579246296029033686963755018'
    binomial_constant: '0'
    saturated_log_likelihood: '0'
- id: trials-3/successes=3/eta=0/tau=3
  kind: group
  digits: 40
  tags: [ordinary]
  given: {successes: [3], trials: [3], eta: ['0'], tau: '3', agq: [25]}
  input: {family: binomial-logit, successes: [3], trials: [3], eta: ['0'], tau: '3', tau2: '9'}
  facts: {symmetric: false, skew: right}
  values:
    mode: '2.350246625620445056194297520584592090233'
    mean: '3.020791981633448179936085152463867265807'
    mean_minus_mode: '0.6705453560130031237417876318792751755747'
    variance: '3.458191144351239258615998955528708027184'
    skewness: '0.6096722628098202007407023087846849964214'
    excess_kurtosis: '0.5020426261693777054139061106859379919995'
    curvature: '-0.3495185172449042308363124066009400421976'
    third_derivative: '0.1969025022975805067934832765467389114762'
    laplace_variance: '2.861078743073602910330029229396128617921'
    log_likelihood: '-1.115525078482032837984882707147447829334'
    log_likelihood_laplace: '-1.153092787973584333313559640170012822682'
    log_likelihood_agq[25]: '-1.115526059846206662810529888296028387162'
    binomial_constant: '0'
    saturated_log_likelihood: '0'
- id: trials-3/successes=3/eta=1.5/tau=0.25
  kind: group
  digits: 40
  tags: [ordinary]
  given: {successes: [3], trials: [3], eta: ['1.5'], tau: '0.25', agq: [25]}
  input: {family: binomial-logit, successes: [3], trials: [3], eta: ['1.5'], tau: '0.25', tau2: '0.0625'}
  facts: {symmetric: false, skew: right}
  values:
    mode: '0.03328382456363937487454968941363574853707'
    mean: '0.03380048500424110293799282502243469825987'
    mean_minus_mode: '0.0005166604406017280634431356087989497227985'
    variance: '0.06083014734107409786995820225409599342298'
    skewness: '0.004140222268575389962524853354468002190704'
    excess_kurtosis: '-0.0001129827364982578019054459619128826500448'
    curvature: '-16.43800781893113676507303713900265098505'
    third_derivative: '0.282503014634536472154304417283726712134'
    laplace_variance: '0.06083462248073221146455908973624114515593'
    log_likelihood: '-0.608656566482265126013367756473486797938'
    log_likelihood_laplace: '-0.6086367165376642181955710611240817303004'
    log_likelihood_agq[25]: '-0.6086565664822651260133677564734956168414'
    binomial_constant: '0'
    saturated_log_likelihood: '0'
- id: trials-3/successes=3/eta=1.5/tau=0.5
  kind: group
  digits: 40
  tags: [ordinary]
  given: {successes: [3], trials: [3], eta: ['1.5'], tau: '0.5', agq: [25]}
  input: {family: binomial-logit, successes: [3], trials: [3], eta: ['1.5'], tau: '0.5', tau2: '0.25'}
  facts: {symmetric: false, skew: right}
  values:
    mode: '0.1235381231902300704151728696972637362286'
    mean: '0.1303629630776106876997261673569708435399'
    mean_minus_mode: '0.006824839887380617284553297659707107311274'
    variance: '0.2264728962924707960369464041670423529211'
    skewness: '0.02752063928371985161940879882085888802573'
    excess_kurtosis: '0.00003006357077690127239764262082176563530375'
    curvature: '-4.412756930726976491203709858650341831736'
    third_derivative: '0.2767803532449218747104413391792800208207'
    laplace_variance: '0.2266156998217564894724229212525923639162'
    log_likelihood: '-0.6197983148339052633270633062430455464904'
    log_likelihood_laplace: '-0.6195818347709595502534894841695107312241'
    log_likelihood_agq[25]: '-0.6197983148339052633178174471404650479131'
    binomial_constant: '0'
    saturated_log_likelihood: '0'
- id: trials-3/successes=3/eta=1.5/tau=1
  kind: group
  digits: 40
  tags: [ordinary]
  given: {successes: [3], trials: [3], eta: ['1.5'], tau: '1', agq: [25]}
  input: {family: binomial-logit, successes: [3], trials: [3], eta: ['1.5'], tau: '1', tau2: '1'}
  facts: {symmetric: false, skew: right}
  values:
    mode: '0.3927825804505330358014499233736351451354'
    mean: '0.455788534102042886765776690415623496855'
    mean_minus_mode: '0.06300595365150985096432676704198835171959'
    variance: '0.7453520744368960593412550391479990369866'
    skewness: '0.1316057859233970862418982416580334271693'
    excess_kurtosis: '0.01993052567996542714424515437714824196903'
    curvature: '-1.341356528615406550282239338828479148146'
    third_derivative: '0.2519705965066094798179051253338196243771'
    laplace_variance: '0.7455139470132029160865340236140636033954'
    log_likelihood: '-0.6461014161990333972298453047668106872446'
    log_likelihood_laplace: '-0.6449660725691362782722260618879414828136'
    log_likelihood_agq[25]: '-0.6461014161996413030382020422430714253673'
    binomial_constant: '0'
    saturated_log_likelihood: '0'
- id: trials-3/successes=3/eta=1.5/tau=2
  kind: group
  digits: 40
  tags: [ordinary]
  given: {successes: [3], trials: [3], eta: ['1.5'], tau: '2', agq: [25]}
  input: {family: binomial-logit, successes: [3], trials: [3], eta: ['1.5'], tau: '2', tau2: '4'}
  facts: {symmetric: false, skew: right}
  values:
    mode: '0.9517382908047801276226216303602319901619'
    mean: '1.2948216259239549810620048502209646264'
    mean_minus_mode: '0.3430833351191748534393832198607326362379'
    variance: '2.192706112925511282592862993700734533083'
    skewness: '0.3861421339140847126614166393613140129174'
    excess_kurtosis: '0.1641404243571771981041273520622198226721'
    curvature: '-0.4690636190723616105384316074773829618001'
    third_derivative: '0.1843150800067884650734280367838886620404'
    laplace_variance: '2.131906972400969297853292258644922995394'
    log_likelihood: '-0.6758328700877103723114825261916898140133'
    log_likelihood_laplace: '-0.6757651033883366000464282904066587709458'
    log_likelihood_agq[25]: '-0.6758327842750083882412363651312653105158'
    binomial_constant: '0'
    saturated_log_likelihood: '0'
- id: trials-3/successes=3/eta=1.5/tau=3
  kind: group
  digits: 40
  tags: [ordinary]
  given: {successes: [3], trials: [3], eta: ['1.5'], tau: '3', agq: [25]}
  input: {family: binomial-logit, successes: [3], trials: [3], eta: ['1.5'], tau: '3', tau2: '9'}
  facts: {symmetric: false, skew: right}
  values:
    mode: '1.403492296397831963826600055430289398335'
    mean: '2.156322716180517140883296209413041487349'
    mean_minus_mode: '0.7528304197826851770566961539827520890142'
    variance: '4.196628067386269359858130064022835562183'
    skewness: '0.574740540914967557412747884853223941672'
    excess_kurtosis: '0.3410632013949475169739811502719729950895'
    curvature: '-0.2589485653361868445040887387236070628346'
    third_derivative: '0.1324679188084860366096382934235323699149'
    laplace_variance: '3.861770767880963045104989520079841826013'
    log_likelihood: '-0.6858081664703240462248455836408116475751'
    log_likelihood_laplace: '-0.6926250129643355395991715646902323381802'
    log_likelihood_agq[25]: '-0.6858118763112502052883479879573680902274'
    binomial_constant: '0'
    saturated_log_likelihood: '0'
- id: trials-10/successes=0/eta=-4/tau=0.25
  kind: group
  digits: 40
  tags: [ordinary]
  given: {successes: [0], trials: [10], eta: ['-4'], tau: '0.25', agq: [5, 25]}
  input: {family: binomial-logit, successes: [0], trials: [10], eta: ['-4'], tau: '0.25', tau2: '0.0625'}
  facts: {symmetric: false, skew: left}
  values:
    mode: '-0.01111928889827120495082800100430603444874'
    mean: '-0.01144504165691144644142053016578615539043'
    mean_minus_mode: '-0.0003257527586402414905925291614801209416842'
    variance: '0.06180658954701020021278705378888190511762'
    skewness: '-0.002649573286644855807721752855849912636377'
    excess_kurtosis: '-0.0005854348272495280866823649613885472090076'
    curvature: '-16.17474347458089691718312392244778219607'
    third_derivative: '-0.1685258004146482656965704457896684377608'
    laplace_variance: '0.06182478266635452510692461199215207426964'
    log_likelihood: '-0.1860041563954227035544928096005890125719'
    log_likelihood_laplace: '-0.1859304585836375225462164421958885545235'
    log_likelihood_agq[5]: '-0.1860041562310380839076096425671855390227'
    log_likelihood_agq[25]: '-0.1860041563954227035544928096005890183564'
    binomial_constant: '0'
    saturated_log_likelihood: '0'
- id: trials-10/successes=0/eta=-4/tau=1
  kind: group
  digits: 40
  tags: [ordinary]
  given: {successes: [0], trials: [10], eta: ['-4'], tau: '1', agq: [5, 25]}
  input: {family: binomial-logit, successes: [0], trials: [10], eta: ['-4'], tau: '1', tau2: '1'}
  facts: {symmetric: false, skew: left}
  values:
    mode: '-0.1545099923590180013821669137494720867195'
    mean: '-0.2121162483384489329387636716819685826834'
    mean_minus_mode: '-0.05760625597943093155659675793249649596398'
    variance: '0.8390822126361358725349628243449462701167'
    skewness: '-0.1254985977098878981948669036912381215044'
    excess_kurtosis: '-0.04250395398107371907379251843023196006781'
    curvature: '-1.152122658585139621264994601460608401896'
    third_derivative: '-0.1474217644220149358548514198952034641588'
    laplace_variance: '0.8679631396435225538260472189037887790254'
    log_likelihood: '-0.2479554021421640216337632874760536213505'
    log_likelihood_laplace: '-0.2384557834836980805579494015171229150722'
    log_likelihood_agq[5]: '-0.2478133395565729834276224301900105510781'
    log_likelihood_agq[25]: '-0.2479554021144610326096791395805311963555'
    binomial_constant: '0'
    saturated_log_likelihood: '0'
- id: trials-10/successes=0/eta=-4/tau=2
  kind: group
  digits: 40
  tags: [ordinary]
  given: {successes: [0], trials: [10], eta: ['-4'], tau: '2', agq: [5, 25]}
  input: {family: binomial-logit, successes: [0], trials: [10], eta: ['-4'], tau: '2', tau2: '4'}
  facts: {symmetric: false, skew: left}
  values:
    mode: '-0.4580777597674731100226870101232340160995'
    mean: '-0.8277039578970960757978244037332262692053'
    mean_minus_mode: '-0.3696261981296229657751373936099922531057'
    variance: '2.529881231906905293187011837814307633096'
    skewness: '-0.3911660830721757643941165931913343500333'
    excess_kurtosis: '0.03830721494553543061157804227492821826914'
    curvature: '-0.3632079697294083599665909976300633906231'
    third_derivative: '-0.1106150670713347954397437695349236558444'
    laplace_variance: '2.753243550093365758551964358096277461652'
    log_likelihood: '-0.3614234612054357921860711024622965702894'
    log_likelihood_laplace: '-0.3281669648442189355088167056933435821887'
    log_likelihood_agq[5]: '-0.364539875881084746211895226664495003509'
    log_likelihood_agq[25]: '-0.3614273113189143951353682601114272303254'
    binomial_constant: '0'
    saturated_log_likelihood: '0'
- id: trials-10/successes=0/eta=-4/tau=3
  kind: group
  digits: 40
  tags: [ordinary]
  given: {successes: [0], trials: [10], eta: ['-4'], tau: '3', agq: [5, 25]}
  input: {family: binomial-logit, successes: [0], trials: [10], eta: ['-4'], tau: '3', tau2: '9'}
  facts: {symmetric: false, skew: left}
  values:
    mode: '-0.7624802494073466203403387687122828917708'
    mean: '-1.586662675661716689855178546721889399007'
    mean_minus_mode: '-0.8241824262543700695148397780096065072366'
    variance: '4.785819394931628751930270174117713620546'
    skewness: '-0.568369328269811781729127255793805373654'
    excess_kurtosis: '0.2056579195596095899750290324738374023538'
    curvature: '-0.1951133905134875386721626394775044128737'
    third_derivative: '-0.08257894431460954768785321898581247358924'
    laplace_variance: '5.125224862159695448827186847027429626857'
    log_likelihood: '-0.4407434219217314530525366075726124090468'
    log_likelihood_laplace: '-0.3989047045508096801358151364021175285272'
    log_likelihood_agq[5]: '-0.4646935894111719632003241187060750328779'
    log_likelihood_agq[25]: '-0.4406533346508003361387777622882692160585'
    binomial_constant: '0'
    saturated_log_likelihood: '0'
- id: trials-10/successes=0/eta=-2/tau=0.25
  kind: group
  digits: 40
  tags: [ordinary]
  given: {successes: [0], trials: [10], eta: ['-2'], tau: '0.25', agq: [5, 25]}
  input: {family: binomial-logit, successes: [0], trials: [10], eta: ['-2'], tau: '0.25', tau2: '0.0625'}
  facts: {symmetric: false, skew: left}
  values:
    mode: '-0.07002767801950726551880706258575543375137'
    mean: '-0.07135780385147007219781508031567101805597'
    mean_minus_mode: '-0.001330125831962806679008017729915584304603'
    variance: '0.05880858602190603486054238464832275371743'
    skewness: '-0.01091308039718297619626569965361641771475'
    excess_kurtosis: '-0.0009518338619938408691979411869658563168915'
    curvature: '-16.99490363067873945426050132127522942246'
    third_derivative: '-0.7719570991279889350984998965283769951462'
    laplace_variance: '0.05884116919585393241397016856921651798041'
    log_likelihood: '-1.257872521506589783325393334197781181579'
    log_likelihood_laplace: '-1.257727476120354174032982611064785634471'
    log_likelihood_agq[5]: '-1.25787250969910326295520968186433331791'
    log_likelihood_agq[25]: '-1.257872521506589783325393334195335919648'
    binomial_constant: '0'
    saturated_log_likelihood: '0'
- id: trials-10/successes=0/eta=-2/tau=1
  kind: group
  digits: 40
  tags: [ordinary]
  given: {successes: [0], trials: [10], eta: ['-2'], tau: '1', agq: [5, 25]}
  input: {family: binomial-logit, successes: [0], trials: [10], eta: ['-2'], tau: '1', tau2: '1'}
  facts: {symmetric: false, skew: left}
  values:
    mode: '-0.6561250029787943747172238603665661665181'
    mean: '-0.7519771973627287214955165508162703575103'
    mean_minus_mode: '-0.09585219438393434677829269044970419099218'
    variance: '0.6166426851734002616418896086596500151485'
    skewness: '-0.2271268741459663820330895699451842489916'
    excess_kurtosis: '0.04014138970128287481186143825942452111602'
    curvature: '-1.613075001025402082007634566605265853634'
    third_derivative: '-0.5326242336505988209293379262221090691355'
    laplace_variance: '0.619933976637365534552809444470344505919'
    log_likelihood: '-1.136808341850231287478059458516827830059'
    log_likelihood_laplace: '-1.132961606570386275337586894365525572896'
    log_likelihood_agq[5]: '-1.136858877978666185831698251348456600728'
    log_likelihood_agq[25]: '-1.13680834182103762943589928488079454373'
    binomial_constant: '0'
    saturated_log_likelihood: '0'
- id: trials-10/successes=0/eta=-2/tau=2
  kind: group
  digits: 40
  tags: [ordinary]
  given: {successes: [0], trials: [10], eta: ['-2'], tau: '2', agq: [5, 25]}
  input: {family: binomial-logit, successes: [0], trials: [10], eta: ['-2'], tau: '2', tau2: '4'}
  facts: {symmetric: false, skew: left}
  values:
    mode: '-1.352515498241477633270378125315482188896'
    mean: '-1.749117008434856318225110617945687700345'
    mean_minus_mode: '-0.3966015101933786849547324926302055114493'
    variance: '1.813250275409072034714825000840697027995'
    skewness: '-0.5073047753203166198635101397762830459766'
    excess_kurtosis: '0.2731074370588329153073205974321222384102'
    curvature: '-0.5766957609792232052744982492976917045479'
    third_derivative: '-0.3046027069825135672597121395207201132227'
    laplace_variance: '1.734016560659316700147270854943650697267'
    log_likelihood: '-0.9906430849974219652674964765350999991989'
    log_likelihood_laplace: '-0.9905668901602162824906619291438661821464'
    log_likelihood_agq[5]: '-0.9957643999932746286055078096209808438398'
    log_likelihood_agq[25]: '-0.9906431248596926890288685945539451788652'
    binomial_constant: '0'
    saturated_log_likelihood: '0'
- id: trials-10/successes=0/eta=-2/tau=3
  kind: group
  digits: 40
  tags: [ordinary]
  given: {successes: [0], trials: [10], eta: ['-2'], tau: '3', agq: [5, 25]}
  input: {family: binomial-logit, successes: [0], trials: [10], eta: ['-2'], tau: '3', tau2: '9'}
  facts: {symmetric: false, skew: left}
  values:
    mode: '-1.858934870454989869336719620649874735388'
    mean: '-2.660144449384943422816640802036837411379'
    mean_minus_mode: '-0.8012095789299535534799211813869626759912'
    variance: '3.601637790654147040466881356451251094159'
    skewness: '-0.6800339713702093360478038448547989063275'
    excess_kurtosis: '0.4890002640726161952262834602200188978777'
    curvature: '-0.3133932092448834299665237115170509044174'
    third_derivative: '-0.1939258926695574834429653218656799578559'
    laplace_variance: '3.190879605877504695714345541141189895301'
    log_likelihood: '-0.907732391476422306085350600062610274549'
    log_likelihood_laplace: '-0.9191551809694059920481005902134844918139'
    log_likelihood_agq[5]: '-0.9270013029598078650997591360135284934486'
    log_likelihood_agq[25]: '-0.9077119075520071815469364744271321655199'
    binomial_constant: '0'
    saturated_log_likelihood: '0'
- id: trials-10/successes=0/eta=0/tau=0.25
  kind: group
  digits: 40
  tags: [ordinary]
  given: {successes: [0], trials: [10], eta: ['0'], tau: '0.25', agq: [5, 25]}
  input: {family: binomial-logit, successes: [0], trials: [10], eta: ['0'], tau: '0.25', tau2: '0.0625'}
  facts: {symmetric: false, skew: left}
  values:
    mode: '-0.2704915197684833999773203687968807530278'
    mean: '-0.270965719681940949485174293366321754705'
    mean_minus_mode: '-0.0004741999134575495078539245694410016771997'
    variance: '0.05427775326018476920591736289382812451642'
    skewness: '-0.003989483774037039240722923730400000727469'
    excess_kurtosis: '0.003317593414193269616930204683068269492974'
    curvature: '-18.4548233622691399429877399103060827172'
    third_derivative: '-0.329994875794394490883186129014641743393'
    laplace_variance: '0.05418637612346366720101142290621133166548'
    log_likelihood: '-6.32646415754047605363698213626285719967'
    log_likelihood_laplace: '-6.326887643415480522897775602219063210984'
    log_likelihood_agq[5]: '-6.326464156270414569992385040834774832108'
    log_likelihood_agq[25]: '-6.326464157540476053636982136273197832182'
    binomial_constant: '0'
    saturated_log_likelihood: '0'
- id: trials-10/successes=0/eta=0/tau=1
  kind: group
  digits: 40
  tags: [ordinary]
  given: {successes: [0], trials: [10], eta: ['0'], tau: '1', agq: [5, 25]}
  input: {family: binomial-logit, successes: [0], trials: [10], eta: ['0'], tau: '1', tau2: '1'}
  facts: {symmetric: false, skew: left}
  values:
    mode: '-1.633506170155846384193165178978923428636'
    mean: '-1.711999444098184022591578442361007204636'
    mean_minus_mode: '-0.07849327394233763839841326338208377600009'
    variance: '0.4382315458848949080923836433874555786226'
    skewness: '-0.2293955076564209190698419137251528217214'
    excess_kurtosis: '0.1140224886918037953268005964989915118451'
    curvature: '-2.366671929362124288160391211094069919973'
    third_derivative: '-0.9201785235237592746431430275650675234826'
    laplace_variance: '0.4225342716890736728898029090791966342296'
    log_likelihood: '-3.541198878266124938876303336744533446462'
    log_likelihood_laplace: '-3.54841549874745849194614399624173050977'
    log_likelihood_agq[5]: '-3.541433426819735543078938914303917896282'
    log_likelihood_agq[25]: '-3.541198878266286957688789681732324816159'
    binomial_constant: '0'
    saturated_log_likelihood: '0'
- id: trials-10/successes=0/eta=0/tau=2
  kind: group
  digits: 40
  tags: [ordinary]
  given: {successes: [0], trials: [10], eta: ['0'], tau: '2', agq: [5, 25]}
  input: {family: binomial-logit, successes: [0], trials: [10], eta: ['0'], tau: '2', tau2: '4'}
  facts: {symmetric: false, skew: left}
  values:
    mode: '-2.646990250597033353588276455263268792747'
    mean: '-2.978742916663566920141478744576708047983'
    mean_minus_mode: '-0.3317526660665335665532022893134392552355'
    variance: '1.30410304570272859640357900267936607188'
    skewness: '-0.5449060429709291168379721296203521337412'
    excess_kurtosis: '0.4395765797353872903182546992582955109568'
    curvature: '-0.8679565789820349294464291800153813776021'
    third_derivative: '-0.5361703269891478258401432358505365224388'
    laplace_variance: '1.152131367185245013620047616805461088998'
    log_likelihood: '-2.162015451945236127677086826944918493085'
    log_likelihood_laplace: '-2.182819693694348449415911620282554609618'
    log_likelihood_agq[5]: '-2.16642461062488097527048536840746208296'
    log_likelihood_agq[25]: '-2.16201544338202216998797996437445604198'
    binomial_constant: '0'
    saturated_log_likelihood: '0'
- id: trials-10/successes=0/eta=0/tau=3
  kind: group
  digits: 40
  tags: [ordinary]
  given: {successes: [0], trials: [10], eta: ['0'], tau: '3', agq: [5, 25]}
  input: {family: binomial-logit, successes: [0], trials: [10], eta: ['0'], tau: '3', tau2: '9'}
  facts: {symmetric: false, skew: left}
  values:
    mode: '-3.276081635744088783517523285504079268263'
    mean: '-3.96320597532677532895407353084143038674'
    mean_minus_mode: '-0.6871243395826865454365502453373511184767'
    variance: '2.719995680167316802328003239452847006548'
    skewness: '-0.7412017103972265247844494519922395144598'
    excess_kurtosis: '0.7223170137349379000866009956093688478083'
    curvature: '-0.4618699213986522544370875680308160430795'
    third_derivative: '-0.3252229325773531809834865789135631825717'
    laplace_variance: '2.165111763441450248490651605374420263901'
    log_likelihood: '-1.640035619865578401545186874152334453223'
    log_likelihood_laplace: '-1.679437508670156637362225222387976642796'
    log_likelihood_agq[5]: '-1.656033756180017495631862274589229866314'
    log_likelihood_agq[25]: '-1.640031429293172780552163763635846935741'
    binomial_constant: '0'
    saturated_log_likelihood: '0'
- id: trials-10/successes=0/eta=0.5/tau=0.25
  kind: group
  digits: 40
  tags: [ordinary]
  given: {successes: [0], trials: [10], eta: ['0.5'], tau: '0.25', agq: [5, 25]}
  input: {family: binomial-logit, successes: [0], trials: [10], eta: ['0.5'], tau: '0.25', tau2: '0.0625'}
  facts: {symmetric: false, skew: right}
  values:
    mode: '-0.3377898998802316649333793676305615106099'
    mean: '-0.3375020370093854721766338696427923620156'
    mean_minus_mode: '0.0002878628708461927567454979877691485943407'
    variance: '0.05419663008945917417757893583520689935578'
    skewness: '0.002423192668728032198733981942212946728313'
    excess_kurtosis: '0.003430595998095864390608735843543967406779'
    curvature: '-18.48362677667962517554325002691812903604'
    third_derivative: '0.2009941520706886680229597335193350399764'
    laplace_variance: '0.05410193638305213104506576572350706889403'
    log_likelihood: '-8.759900792425751397370630091935777210212'
    log_likelihood_laplace: '-8.760340877450218038427713487656741708804'
    log_likelihood_agq[5]: '-8.759900787204399910009962244389732737171'
    log_likelihood_agq[25]: '-8.759900792425751397370630091956746723279'
    binomial_constant: '0'
    saturated_log_likelihood: '0'
- id: trials-10/successes=0/eta=0.5/tau=1
  kind: group
  digits: 40
  tags: [ordinary]
  given: {successes: [0], trials: [10], eta: ['0.5'], tau: '1', agq: [5, 25]}
  input: {family: binomial-logit, successes: [0], trials: [10], eta: ['0.5'], tau: '1', tau2: '1'}
  facts: {symmetric: false, skew: left}
  values:
    mode: '-1.930385797036698052378945895073901682553'
    mean: '-2.000756162541174759161670736211773751063'
    mean_minus_mode: '-0.07037036550447670678272484113787206851007'
    variance: '0.4076126854627402442556287598345626088845'
    skewness: '-0.2155661425285372616791728603042963988966'
    excess_kurtosis: '0.1194230551957256977917236974937430765486'
    curvature: '-2.557746864496597251660835376832638482231'
    third_derivative: '-0.9563363799760610185684861503881181863471'
    laplace_variance: '0.390969104050417796717612686140890847646'
    log_likelihood: '-4.46875006645507280311236713480840109252'
    log_likelihood_laplace: '-4.477552214438828417274203037427331984065'
    log_likelihood_agq[5]: '-4.468970566552903184314971097426406437955'
    log_likelihood_agq[25]: '-4.468750066454901254916093770928004386377'
    binomial_constant: '0'
    saturated_log_likelihood: '0'
- id: trials-10/successes=0/eta=0.5/tau=2
  kind: group
  digits: 40
  tags: [ordinary]
  given: {successes: [0], trials: [10], eta: ['0.5'], tau: '2', agq: [5, 25]}
  input: {family: binomial-logit, successes: [0], trials: [10], eta: ['0.5'], tau: '2', tau2: '4'}
  facts: {symmetric: false, skew: left}
  values:
    mode: '-3.009049171528617988550660330173127519198'
    mean: '-3.321832349443505424910549071765789203862'
    mean_minus_mode: '-0.3127831779148874363598887415926616846639'
    variance: '1.20831957071425062173522133796430137312'
    skewness: '-0.5439844401230950450783177116153592896547'
    excess_kurtosis: '0.4627170884763159141286317460914139184014'
    curvature: '-0.9456724371529228578768679519567855213485'
    third_derivative: '-0.5910068086194080033699052482419312216513'
    laplace_variance: '1.05744860557704077101831614303304249436'
    log_likelihood: '-2.555676712464593125642426856617919849286'
    log_likelihood_laplace: '-2.579076215587978364707362179745980933959'
    log_likelihood_agq[5]: '-2.559858396551328198468079853325832527019'
    log_likelihood_agq[25]: '-2.555676706789865649589308555939380633612'
    binomial_constant: '0'
    saturated_log_likelihood: '0'
- id: trials-10/successes=0/eta=0.5/tau=3
  kind: group
  digits: 40
  tags: [ordinary]
  given: {successes: [0], trials: [10], eta: ['0.5'], tau: '3', agq: [5, 25]}
  input: {family: binomial-logit, successes: [0], trials: [10], eta: ['0.5'], tau: '3', tau2: '9'}
  facts: {symmetric: false, skew: left}
  values:
    mode: '-3.660645901522999042994631096625403785069'
    mean: '-4.31707622578076109634109216282286466446'
    mean_minus_mode: '-0.6564303242577620533464610661974608793906'
    variance: '2.543326469853622123749432500501548962418'
    skewness: '-0.7491690455631804600368345512459388820968'
    excess_kurtosis: '0.7668893301424710159477036218354367221853'
    curvature: '-0.5013059292848552882250775710118212371276'
    third_derivative: '-0.3584533723527835450192733126703012509354'
    laplace_variance: '1.994789890928606094086433317052006105807'
    log_likelihood: '-1.869998024251103311359226423116359300494'
    log_likelihood_laplace: '-1.913047226362614895074954113060986459121'
    log_likelihood_agq[5]: '-1.885322143236256871862061075928374729673'
    log_likelihood_agq[25]: '-1.869995317093297940834584995862775440092'
    binomial_constant: '0'
    saturated_log_likelihood: '0'
- id: trials-10/successes=0/eta=2.5/tau=0.25
  kind: group
  digits: 40
  tags: [ordinary]
  given: {successes: [0], trials: [10], eta: ['2.5'], tau: '0.25', agq: [5, 25]}
  input: {family: binomial-logit, successes: [0], trials: [10], eta: ['2.5'], tau: '0.25', tau2: '0.0625'}
  facts: {symmetric: false, skew: right}
  values:
    mode: '-0.5473355514291977188176087073797595724276'
    mean: '-0.5459438652753309480664801378282316506825'
    mean_minus_mode: '0.001391686153866770751128569551527921745113'
    variance: '0.05849104930554769784498308280841104646585'
    skewness: '0.01143312353365068024031451677530951640249'
    excess_kurtosis: '-0.0008147474814732363912451567241814151110995'
    curvature: '-17.08821795289458261101662462878499024911'
    third_derivative: '0.8177672417380864490618577276329548058021'
    laplace_variance: '0.0585198528457795946799329446562170426178'
    log_likelihood: '-23.28318060330055274812070033053373175064'
    log_likelihood_laplace: '-23.28305033867027394609030522753588812053'
    log_likelihood_agq[5]: '-23.28318059224231656294851885228679590539'
    log_likelihood_agq[25]: '-23.28318060330055274812070033052494023331'
    binomial_constant: '0'
    saturated_log_likelihood: '0'
- id: trials-10/successes=0/eta=2.5/tau=1
  kind: group
  digits: 40
  tags: [ordinary]
  given: {successes: [0], trials: [10], eta: ['2.5'], tau: '1', agq: [5, 25]}
  input: {family: binomial-logit, successes: [0], trials: [10], eta: ['2.5'], tau: '1', tau2: '1'}
  facts: {symmetric: false, skew: left}
  values:
    mode: '-3.236876169101535147098483061150493844775'
    mean: '-3.274173766014846617783049334890191967872'
    mean_minus_mode: '-0.03729759691331147068456627373969812309633'
    variance: '0.3293791796208452102307567679699257839927'
    skewness: '-0.1308928702857666864394426783716084746569'
    excess_kurtosis: '0.1117195997678121548531624256652031253962'
    curvature: '-3.189139435691792151405654259203222135709'
    third_derivative: '-0.7719447816455632237240025713698480607087'
    laplace_variance: '0.3135642138466356325681361413261147480492'
    log_likelihood: '-9.717777024585964455788985013294770384293'
    log_likelihood_laplace: '-9.729561267706006248329511314840105104509'
    log_likelihood_agq[5]: '-9.717868900216769568246410141927450321632'
    log_likelihood_agq[25]: '-9.717777024585970781118888955648316185216'
    binomial_constant: '0'
    saturated_log_likelihood: '0'
- id: trials-10/successes=0/eta=2.5/tau=2
  kind: group
  digits: 40
  tags: [ordinary]
  given: {successes: [0], trials: [10], eta: ['2.5'], tau: '2', agq: [5, 25]}
  input: {family: binomial-logit, successes: [0], trials: [10], eta: ['2.5'], tau: '2', tau2: '4'}
  facts: {symmetric: false, skew: left}
  values:
    mode: '-4.552400787958270112026854628051335330075'
    mean: '-4.79538198844388550961632234216837456382'
    mean_minus_mode: '-0.2429812004856153975894677141170392337447'
    variance: '0.9198981639141778280113111216580368011876'
    skewness: '-0.5132789585056656853437074075271716391331'
    excess_kurtosis: '0.4921241720865265725141094856998038792664'
    curvature: '-1.258572991150798286792854007291865438863'
    third_derivative: '-0.7790015671693821113082852260675671538507'
    laplace_variance: '0.7945506593826016101079442159163512731841'
    log_likelihood: '-4.578994180941279036903673403534791848555'
    log_likelihood_laplace: '-4.60691982999373705369961139910603018262'
    log_likelihood_agq[5]: '-4.582208884661382264013192213704158151621'
    log_likelihood_agq[25]: '-4.578994181686434689861210884994379940878'
    binomial_constant: '0'
    saturated_log_likelihood: '0'
- id: trials-10/successes=0/eta=2.5/tau=3
  kind: group
  digits: 40
  tags: [ordinary]
  given: {successes: [0], trials: [10], eta: ['2.5'], tau: '3', agq: [5, 25]}
  input: {family: binomial-logit, successes: [0], trials: [10], eta: ['2.5'], tau: '3', tau2: '9'}
  facts: {symmetric: false, skew: left}
  values:
    mode: '-5.276192019102806984269736928672245105575'
    mean: '-5.818558904854317479973614510854371433072'
    mean_minus_mode: '-0.5423668857515104957038775821821263274975'
    variance: '1.977819772036115377198426534143147502832'
    skewness: '-0.7573540986166475457658161045610045071023'
    excess_kurtosis: '0.8857768092074591394165730419504026343067'
    curvature: '-0.6629865178972944116585961299406262688639'
    third_derivative: '-0.4871687264123082913011730054493583564643'
    laplace_variance: '1.508326297752729776959816889840399522317'
    log_likelihood: '-2.99385762181890866751180113781573596813'
    log_likelihood_laplace: '-3.043808988889190029999971117309219897217'
    log_likelihood_agq[5]: '-3.006614633476267455272427936293988164232'
    log_likelihood_agq[25]: '-2.993857263608150071045503448624699903833'
    binomial_constant: '0'
    saturated_log_likelihood: '0'
- id: trials-10/successes=2/eta=-4/tau=0.25
  kind: group
  digits: 40
  tags: [ordinary]
  given: {successes: [2], trials: [10], eta: ['-4'], tau: '0.25', agq: [5, 25]}
  input: {family: binomial-logit, successes: [2], trials: [10], eta: ['-4'], tau: '0.25', tau2: '0.0625'}
  facts: {symmetric: false, skew: left}
  values:
    mode: '0.1124476108703280448688901671890301393713'
    mean: '0.1120836599439768447195984688930602685205'
    mean_minus_mode: '-0.0003639509263512001492916982959698708507734'
    variance: '0.06172055020116054699869375343613110136449'
    skewness: '-0.002960711918326723180221237550632819849362'
    excess_kurtosis: '-0.0006434584769199374021366878288632340462192'
    curvature: '-16.19680462676946599151965072161267422411'
    third_derivative: '-0.1888994483447293797440655435635557159506'
    laplace_variance: '0.06174057309719213555109395197677401477566'
    log_likelihood: '-4.278674373330775580847819199743559229785'
    log_likelihood_laplace: '-4.278593080139908400384114857710555571977'
    log_likelihood_agq[5]: '-4.278674373049284932810811772903205758968'
    log_likelihood_agq[25]: '-4.278674373330775580847819199743559239179'
    binomial_constant: '3.806662489770319757391249807071239048821'
    saturated_log_likelihood: '-1.197361745611559037940629581859812257227'
- id: trials-10/successes=2/eta=-4/tau=1
  kind: group
  digits: 40
  tags: [ordinary]
  given: {successes: [2], trials: [10], eta: ['-4'], tau: '1', agq: [5, 25]}
  input: {family: binomial-logit, successes: [2], trials: [10], eta: ['-4'], tau: '1', tau2: '1'}
  facts: {symmetric: false, skew: left}
  values:
    mode: '1.343874997021205625282776139633433833482'
    mean: '1.24802280263727127850448344918372964249'
    mean_minus_mode: '-0.09585219438393434677829269044970419099218'
    variance: '0.6166426851734002616418896086596500151485'
    skewness: '-0.2271268741459663820330895699451842489916'
    excess_kurtosis: '0.04014138970128287481186143825942452111602'
    curvature: '-1.613075001025402082007634566605265853634'
    third_derivative: '-0.5326242336505988209293379262221090691355'
    laplace_variance: '0.619933976637365534552809444470344505919'
    log_likelihood: '-3.330145852079911530086809651445588781238'
    log_likelihood_laplace: '-3.326299116800066517946337087294286524076'
    log_likelihood_agq[5]: '-3.330196388208346428440448444277217551907'
    log_likelihood_agq[25]: '-3.33014585205071787204464947780955549491'
    binomial_constant: '3.806662489770319757391249807071239048821'
    saturated_log_likelihood: '-1.197361745611559037940629581859812257227'
- id: trials-10/successes=2/eta=-4/tau=2
  kind: group
  digits: 40
  tags: [ordinary]
  given: {successes: [2], trials: [10], eta: ['-4'], tau: '2', agq: [5, 25]}
  input: {family: binomial-logit, successes: [2], trials: [10], eta: ['-4'], tau: '2', tau2: '4'}
  facts: {symmetric: false, skew: left}
  values:
    mode: '2.221325357564413068011124439004786784211'
    mean: '2.021069603713742928788021572777839149604'
    mean_minus_mode: '-0.2002557538506701392231028662269476346071'
    variance: '0.7759141178861986976910355514703799075379'
    skewness: '-0.4731818959480827820700213663170458794156'
    excess_kurtosis: '0.4694612366991411995851466726494975794246'
    curvature: '-1.485961906714346367492649367522849509632'
    third_derivative: '-0.8788508202470197801708789188598688712364'
    laplace_variance: '0.6729647613989843877223041012953650184751'
    log_likelihood: '-2.790831617614785347394563366270569940516'
    log_likelihood_laplace: '-2.818955483314758382474884879482893564747'
    log_likelihood_agq[5]: '-2.793358098152627431828995918019510613642'
    log_likelihood_agq[25]: '-2.790831619742482700261935260027628240397'
    binomial_constant: '3.806662489770319757391249807071239048821'
    saturated_log_likelihood: '-1.197361745611559037940629581859812257227'
- id: trials-10/successes=2/eta=-4/tau=3
  kind: group
  digits: 40
  tags: [ordinary]
  given: {successes: [2], trials: [10], eta: ['-4'], tau: '3', agq: [5, 25]}
  input: {family: binomial-logit, successes: [2], trials: [10], eta: ['-4'], tau: '3', tau2: '9'}
  facts: {symmetric: false, skew: left}
  values:
    mode: '2.435091439419840198972514483133602634718'
    mean: '2.227106964305408350790160881223708186271'
    mean_minus_mode: '-0.2079844751144318481823536019098944484467'
    variance: '0.7822888640272656790793194452883511401528'
    skewness: '-0.5263645299395332845924148908613110741451'
    excess_kurtosis: '0.6507145035908001001810560093063765431472'
    curvature: '-1.541451101176534370352809751715738130662'
    third_derivative: '-0.9356041866007688767565380661808184907209'
    laplace_variance: '0.6487393594495056289537765912209655075557'
    log_likelihood: '-2.829083231107262159800337976480803623089'
    log_likelihood_laplace: '-2.866376977536816016241632253189327171384'
    log_likelihood_agq[5]: '-2.832637216979338297433885345633796131792'
    log_likelihood_agq[25]: '-2.829083300098690188842262649022318618344'
    binomial_constant: '3.806662489770319757391249807071239048821'
    saturated_log_likelihood: '-1.197361745611559037940629581859812257227'
- id: trials-10/successes=2/eta=-2/tau=0.25
  kind: group
  digits: 40
  tags: [ordinary]
  given: {successes: [2], trials: [10], eta: ['-2'], tau: '0.25', agq: [5, 25]}
  input: {family: binomial-logit, successes: [2], trials: [10], eta: ['-2'], tau: '0.25', tau2: '0.0625'}
  facts: {symmetric: false, skew: left}
  values:
    mode: '0.04733555142919771881760870737975957242758'
    mean: '0.04594386527533094806648013782823165068246'
    mean_minus_mode: '-0.001391686153866770751128569551527921745113'
    variance: '0.05849104930554769784498308280841104646585'
    skewness: '-0.01143312353365068024031451677530951640249'
    excess_kurtosis: '-0.0008147474814732363912451567241814151110995'
    curvature: '-17.08821795289458261101662462878499024911'
    third_derivative: '-0.8177672417380864490618577276329548058021'
    laplace_variance: '0.0585198528457795946799329446562170426178'
    log_likelihood: '-1.476518113530232990729450523462492701822'
    log_likelihood_laplace: '-1.476387848899954188699055420464649071707'
    log_likelihood_agq[5]: '-1.476518102471996805557269045215556856567'
    log_likelihood_agq[25]: '-1.476518113530232990729450523453701184489'
    binomial_constant: '3.806662489770319757391249807071239048821'
    saturated_log_likelihood: '-1.197361745611559037940629581859812257227'
- id: trials-10/successes=2/eta=-2/tau=1
  kind: group
  digits: 40
  tags: [ordinary]
  given: {successes: [2], trials: [10], eta: ['-2'], tau: '1', agq: [5, 25]}
  input: {family: binomial-logit, successes: [2], trials: [10], eta: ['-2'], tau: '1', tau2: '1'}
  facts: {symmetric: false, skew: left}
  values:
    mode: '0.3664938298441536158068348210210765713644'
    mean: '0.2880005559018159774084215576389927953644'
    mean_minus_mode: '-0.07849327394233763839841326338208377600009'
    variance: '0.4382315458848949080923836433874555786226'
    skewness: '-0.2293955076564209190698419137251528217214'
    excess_kurtosis: '0.1140224886918037953268005964989915118451'
    curvature: '-2.366671929362124288160391211094069919973'
    third_derivative: '-0.9201785235237592746431430275650675234826'
    laplace_variance: '0.4225342716890736728898029090791966342296'
    log_likelihood: '-1.734536388495805181485053529673294397642'
    log_likelihood_laplace: '-1.741753008977138734554894189170491460949'
    log_likelihood_agq[5]: '-1.734770937049415785687689107232678847462'
    log_likelihood_agq[25]: '-1.734536388495967200297539874661085767338'
    binomial_constant: '3.806662489770319757391249807071239048821'
    saturated_log_likelihood: '-1.197361745611559037940629581859812257227'
- id: trials-10/successes=2/eta=-2/tau=2
  kind: group
  digits: 40
  tags: [ordinary]
  given: {successes: [2], trials: [10], eta: ['-2'], tau: '2', agq: [5, 25]}
  input: {family: binomial-logit, successes: [2], trials: [10], eta: ['-2'], tau: '2', tau2: '4'}
  facts: {symmetric: false, skew: left}
  values:
    mode: '0.528911436649092148977872341551023293359'
    mean: '0.3738104076154288454612257423912620162346'
    mean_minus_mode: '-0.1551010290336633035166465991597612771243'
    variance: '0.6442533559186430145814394580249200986888'
    skewness: '-0.4108056306391954409656111886411102178667'
    excess_kurtosis: '0.4137259883825265740808285691628647071761'
    curvature: '-1.76891486382877238629303324000076162589'
    third_derivative: '-0.9515174904360302404772422007352300516826'
    laplace_variance: '0.5653183318475400119352818246204184942858'
    log_likelihood: '-2.189378240581020302262097729638554106064'
    log_likelihood_laplace: '-2.216315150180231793730734825994104227009'
    log_likelihood_agq[5]: '-2.191139112458631577934424043252514812846'
    log_likelihood_agq[25]: '-2.189378242312923823608135641458134963056'
    binomial_constant: '3.806662489770319757391249807071239048821'
    saturated_log_likelihood: '-1.197361745611559037940629581859812257227'
- id: trials-10/successes=2/eta=-2/tau=3
  kind: group
  digits: 40
  tags: [ordinary]
  given: {successes: [2], trials: [10], eta: ['-2'], tau: '3', agq: [5, 25]}
  input: {family: binomial-logit, successes: [2], trials: [10], eta: ['-2'], tau: '3', tau2: '9'}
  facts: {symmetric: false, skew: left}
  values:
    mode: '0.573399356789921794369593997943891093006'
    mean: '0.3926315806160950216902164801807074788256'
    mean_minus_mode: '-0.1807677761738267726793775177631836141803'
    variance: '0.7102493208812851439581861358037086422312'
    skewness: '-0.4811487417245073051762603628023060329684'
    excess_kurtosis: '0.5830936464166820332949683496372539505377'
    curvature: '-1.672478577667872996384017491877783724543'
    third_derivative: '-0.9567157488459761754596028239811088024557'
    laplace_variance: '0.597914982800206432093705585759513635193'
    log_likelihood: '-2.537705062645520190146565240126707904401'
    log_likelihood_laplace: '-2.572682528924638307840286862018714957161'
    log_likelihood_agq[5]: '-2.540540001214646931252376873076029160813'
    log_likelihood_agq[25]: '-2.537705103671264798269305531864519048629'
    binomial_constant: '3.806662489770319757391249807071239048821'
    saturated_log_likelihood: '-1.197361745611559037940629581859812257227'
- id: trials-10/successes=2/eta=0/tau=0.25
  kind: group
  digits: 40
  tags: [ordinary]
  given: {successes: [2], trials: [10], eta: ['0'], tau: '0.25', agq: [5, 25]}
  input: {family: binomial-logit, successes: [2], trials: [10], eta: ['0'], tau: '0.25', tau2: '0.0625'}
  facts: {symmetric: false, skew: left}
  values:
    mode: '-0.1622101001197683350666206323694384893901'
    mean: '-0.1624979629906145278233661303572076379844'
    mean_minus_mode: '-0.0002878628708461927567454979877691485943407'
    variance: '0.05419663008945917417757893583520689935578'
    skewness: '-0.002423192668728032198733981942212946728313'
    excess_kurtosis: '0.003430595998095864390608735843543967406779'
    curvature: '-18.48362677667962517554325002691812903604'
    third_derivative: '-0.2009941520706886680229597335193350399764'
    laplace_variance: '0.05410193638305213104506576572350706889403'
    log_likelihood: '-2.953238302655431639979380284864538161392'
    log_likelihood_laplace: '-2.953678387679898281036463680585502659984'
    log_likelihood_agq[5]: '-2.95323829743408015261871243731849368835'
    log_likelihood_agq[25]: '-2.953238302655431639979380284885507674459'
    binomial_constant: '3.806662489770319757391249807071239048821'
    saturated_log_likelihood: '-1.197361745611559037940629581859812257227'
- id: trials-10/successes=2/eta=0/tau=1
  kind: group
  digits: 40
  tags: [ordinary]
  given: {successes: [2], trials: [10], eta: ['0'], tau: '1', agq: [5, 25]}
  input: {family: binomial-logit, successes: [2], trials: [10], eta: ['0'], tau: '1', tau2: '1'}
  facts: {symmetric: false, skew: left}
  values:
    mode: '-0.8968933436212743765065836562550174024386'
    mean: '-0.9422163374206215129380454028377669215475'
    mean_minus_mode: '-0.04532299379934713643146174658274951910893'
    variance: '0.3433269488414071653575906210039858706353'
    skewness: '-0.1549749246579872661570166954138820074012'
    excess_kurtosis: '0.1159157396705035213248909453476307880362'
    curvature: '-3.057694239189549690472305913269100931132'
    third_derivative: '-0.8655100902463399066741839079048014800074'
    laplace_variance: '0.3270438185686783267080701884576735826079'
    log_likelihood: '-2.357307453544664733861257537256277646106'
    log_likelihood_laplace: '-2.368692064155803213585824695786808858395'
    log_likelihood_agq[5]: '-2.357433142245855326124364639426703640811'
    log_likelihood_agq[25]: '-2.35730745354468417887253638352838581958'
    binomial_constant: '3.806662489770319757391249807071239048821'
    saturated_log_likelihood: '-1.197361745611559037940629581859812257227'
- id: trials-10/successes=2/eta=0/tau=2
  kind: group
  digits: 40
  tags: [ordinary]
  given: {successes: [2], trials: [10], eta: ['0'], tau: '2', agq: [5, 25]}
  input: {family: binomial-logit, successes: [2], trials: [10], eta: ['0'], tau: '2', tau2: '4'}
  facts: {symmetric: false, skew: left}
  values:
    mode: '-1.207283350248769197115159059760192373104'
    mean: '-1.327423180713473276904392592728334213772'
    mean_minus_mode: '-0.1201398304647040797892335329681418406678'
    variance: '0.5565134521648507274984832755457241525668'
    skewness: '-0.346194581113472860319479238992643731887'
    excess_kurtosis: '0.3519051125780921587844617362443926694234'
    curvature: '-2.021982920738641052571012076186943910013'
    third_derivative: '-0.9562254785865373408981380536715595600189'
    laplace_variance: '0.4945640191830575464538919873317629744651'
    log_likelihood: '-2.425958921327909043200195633448640367322'
    log_likelihood_laplace: '-2.451295009274465231945712925171713144288'
    log_likelihood_agq[5]: '-2.42714326282842311085744581016411019145'
    log_likelihood_agq[25]: '-2.425958922178736569942858115469761674085'
    binomial_constant: '3.806662489770319757391249807071239048821'
    saturated_log_likelihood: '-1.197361745611559037940629581859812257227'
- id: trials-10/successes=2/eta=0/tau=3
  kind: group
  digits: 40
  tags: [ordinary]
  given: {successes: [2], trials: [10], eta: ['0'], tau: '3', agq: [5, 25]}
  input: {family: binomial-logit, successes: [2], trials: [10], eta: ['0'], tau: '3', tau2: '9'}
  facts: {symmetric: false, skew: left}
  values:
    mode: '-1.298443165305619479142282517893454820067'
    mean: '-1.456144868470445555025745361009667742785'
    mean_minus_mode: '-0.1577017031648260758834628431162129227176'
    variance: '0.6528668360071275697038426245924756073901'
    skewness: '-0.4380770175124457109692484908746182596328'
    excess_kurtosis: '0.5216204645486250053231683902365407692814'
    curvature: '-1.795592563299968611853115480375925761736'
    third_derivative: '-0.9620843506760099081109752370474154120597'
    laplace_variance: '0.5569192145473046918038040540473784021698'
    log_likelihood: '-2.655637306183255898924641170271304147411'
    log_likelihood_laplace: '-2.688588593848579362278770382730620388874'
    log_likelihood_agq[5]: '-2.657899014235509276746228062719193722764'
    log_likelihood_agq[25]: '-2.655637329662476522539323901929629503946'
    binomial_constant: '3.806662489770319757391249807071239048821'
    saturated_log_likelihood: '-1.197361745611559037940629581859812257227'
- id: trials-10/successes=2/eta=0.5/tau=0.25
  kind: group
  digits: 40
  tags: [ordinary]
  given: {successes: [2], trials: [10], eta: ['0.5'], tau: '0.25', agq: [5, 25]}
  input: {family: binomial-logit, successes: [2], trials: [10], eta: ['0.5'], tau: '0.25', tau2: '0.0625'}
  facts: {symmetric: false, skew: right}
  values:
    mode: '-0.2295084802315166000226796312031192469722'
    mean: '-0.229034280318059050514825706633678245295'
    mean_minus_mode: '0.0004741999134575495078539245694410016771997'
    variance: '0.05427775326018476920591736289382812451642'
    skewness: '0.003989483774037039240722923730400000727469'
    excess_kurtosis: '0.003317593414193269616930204683068269492974'
    curvature: '-18.4548233622691399429877399103060827172'
    third_derivative: '0.329994875794394490883186129014641743393'
    laplace_variance: '0.05418637612346366720101142290621133166548'
    log_likelihood: '-4.51980166777015629624573232919161815085'
    log_likelihood_laplace: '-4.520225153645160765506525795147824162163'
    log_likelihood_agq[5]: '-4.519801666500094812601135233763535783288'
    log_likelihood_agq[25]: '-4.519801667770156296245732329201958783362'
    binomial_constant: '3.806662489770319757391249807071239048821'
    saturated_log_likelihood: '-1.197361745611559037940629581859812257227'
- id: trials-10/successes=2/eta=0.5/tau=1
  kind: group
  digits: 40
  tags: [ordinary]
  given: {successes: [2], trials: [10], eta: ['0.5'], tau: '1', agq: [5, 25]}
  input: {family: binomial-logit, successes: [2], trials: [10], eta: ['0.5'], tau: '1', tau2: '1'}
  facts: {symmetric: false, skew: left}
  values:
    mode: '-1.236876169101535147098483061150493844775'
    mean: '-1.274173766014846617783049334890191967872'
    mean_minus_mode: '-0.03729759691331147068456627373969812309633'
    variance: '0.3293791796208452102307567679699257839927'
    skewness: '-0.1308928702857666864394426783716084746569'
    excess_kurtosis: '0.1117195997678121548531624256652031253962'
    curvature: '-3.189139435691792151405654259203222135709'
    third_derivative: '-0.7719447816455632237240025713698480607087'
    laplace_variance: '0.3135642138466356325681361413261147480492'
    log_likelihood: '-2.911114534815644698397735206223531335473'
    log_likelihood_laplace: '-2.922898777935686490938261507768866055689'
    log_likelihood_agq[5]: '-2.911206410446449810855160334856211272811'
    log_likelihood_agq[25]: '-2.911114534815651023727639148577077136395'
    binomial_constant: '3.806662489770319757391249807071239048821'
    saturated_log_likelihood: '-1.197361745611559037940629581859812257227'
- id: trials-10/successes=2/eta=0.5/tau=2
  kind: group
  digits: 40
  tags: [ordinary]
  given: {successes: [2], trials: [10], eta: ['0.5'], tau: '2', agq: [5, 25]}
  input: {family: binomial-logit, successes: [2], trials: [10], eta: ['0.5'], tau: '2', tau2: '4'}
  facts: {symmetric: false, skew: left}
  values:
    mode: '-1.646338710657445980352618367894675830531'
    mean: '-1.758947302236129363639042542008051353039'
    mean_minus_mode: '-0.1126085915786833832864241741133755225085'
    variance: '0.5393698185193744958657124274640416209645'
    skewness: '-0.3302006096840503834838644017792386448675'
    excess_kurtosis: '0.3371037934279987634342910430779808341274'
    curvature: '-2.080010611909809261835336096715914702689'
    third_derivative: '-0.9473655015808336002372627060872639544081'
    laplace_variance: '0.4807667779549581983521172270326399588405'
    log_likelihood: '-2.618834757772717537864423983938739748346'
    log_likelihood_laplace: '-2.643775586881955112521096712635375716955'
    log_likelihood_agq[5]: '-2.619901469612050414482384385105731447118'
    log_likelihood_agq[25]: '-2.61883475845191441257501369004682304991'
    binomial_constant: '3.806662489770319757391249807071239048821'
    saturated_log_likelihood: '-1.197361745611559037940629581859812257227'
- id: trials-10/successes=2/eta=0.5/tau=3
  kind: group
  digits: 40
  tags: [ordinary]
  given: {successes: [2], trials: [10], eta: ['0.5'], tau: '3', agq: [5, 25]}
  input: {family: binomial-logit, successes: [2], trials: [10], eta: ['0.5'], tau: '3', tau2: '9'}
  facts: {symmetric: false, skew: left}
  values:
    mode: '-1.767755433135912928918214687050056498645'
    mean: '-1.920224865286369520172993809646563092995'
    mean_minus_mode: '-0.1524694321504565912547791225965065943498'
    variance: '0.6403639023549509943099904929028806563138'
    skewness: '-0.4276523979326767406570243695039946999239'
    excess_kurtosis: '0.50728482469046901308226942643137413445'
    curvature: '-1.825103498911058961772277638426011924706'
    third_derivative: '-0.9610638914380363891590918020471797573645'
    laplace_variance: '0.5479141323199731873332954820910453101109'
    log_likelihood: '-2.749422138757376719650826444765836259493'
    log_likelihood_laplace: '-2.781909266572125596189719012498943391886'
    log_likelihood_agq[5]: '-2.751559426815889214944382340084856083476'
    log_likelihood_agq[25]: '-2.749422159078555341786157945517784241554'
    binomial_constant: '3.806662489770319757391249807071239048821'
    saturated_log_likelihood: '-1.197361745611559037940629581859812257227'
- id: trials-10/successes=2/eta=2.5/tau=0.25
  kind: group
  digits: 40
  tags: [ordinary]
  given: {successes: [2], trials: [10], eta: ['2.5'], tau: '0.25', agq: [5, 25]}
  input: {family: binomial-logit, successes: [2], trials: [10], eta: ['2.5'], tau: '0.25', tau2: '0.0625'}
  facts: {symmetric: false, skew: right}
  values:
    mode: '-0.4299723219804927344811929374142445662486'
    mean: '-0.428642196148529927802184919684328981944'
    mean_minus_mode: '0.001330125831962806679008017729915584304603'
    variance: '0.05880858602190603486054238464832275371743'
    skewness: '0.01091308039718297619626569965361641771475'
    excess_kurtosis: '-0.0009518338619938408691979411869658563168915'
    curvature: '-16.99490363067873945426050132127522942246'
    third_derivative: '0.7719570991279889350984998965283769951462'
    laplace_variance: '0.05884116919585393241397016856921651798041'
    log_likelihood: '-15.45121003173627002593414352712654213276'
    log_likelihood_laplace: '-15.45106498635003441664173280399354658565'
    log_likelihood_agq[5]: '-15.45121001992878350556395987479309426909'
    log_likelihood_agq[25]: '-15.45121003173627002593414352712409687083'
    binomial_constant: '3.806662489770319757391249807071239048821'
    saturated_log_likelihood: '-1.197361745611559037940629581859812257227'
- id: trials-10/successes=2/eta=2.5/tau=1
  kind: group
  digits: 40
  tags: [ordinary]
  given: {successes: [2], trials: [10], eta: ['2.5'], tau: '1', agq: [5, 25]}
  input: {family: binomial-logit, successes: [2], trials: [10], eta: ['2.5'], tau: '1', tau2: '1'}
  facts: {symmetric: false, skew: left}
  values:
    mode: '-2.643030960292381849372150202861015617961'
    mean: '-2.650259222484783187004855487924430481005'
    mean_minus_mode: '-0.007228262192401337632705285063414863044113'
    variance: '0.3012556648767440852070753742615675109191'
    skewness: '-0.026801566137655560373803984172882622927'
    excess_kurtosis: '0.0985773435257262457203663958361073884873'
    curvature: '-3.487257310469022093608211497545992526716'
    third_derivative: '-0.1775747707247759748389560689572689343587'
    laplace_variance: '0.2867583063050498039725266919176718405985'
    log_likelihood: '-6.82624293315611318703276212296235082596'
    log_likelihood_laplace: '-6.838631092717726569745457918825699296489'
    log_likelihood_agq[5]: '-6.826251013936548424185617008238176232898'
    log_likelihood_agq[25]: '-6.826242933156113410748170077647140313035'
    binomial_constant: '3.806662489770319757391249807071239048821'
    saturated_log_likelihood: '-1.197361745611559037940629581859812257227'
- id: trials-10/successes=2/eta=2.5/tau=2
  kind: group
  digits: 40
  tags: [ordinary]
  given: {successes: [2], trials: [10], eta: ['2.5'], tau: '2', agq: [5, 25]}
  input: {family: binomial-logit, successes: [2], trials: [10], eta: ['2.5'], tau: '2', tau2: '4'}
  facts: {symmetric: false, skew: left}
  values:
    mode: '-3.417631284679883971355636981023527078391'
    mean: '-3.503760317850270174139021725784300212213'
    mean_minus_mode: '-0.08612903317038620278338474476077313382252'
    variance: '0.4847385623802490589148632184334001308874'
    skewness: '-0.2676677247034535045872575588815784290224'
    excess_kurtosis: '0.2833744398478079022782408843206603769648'
    curvature: '-2.289643420214340882475516722861698101926'
    third_derivative: '-0.8752485940028040167816493489784225874904'
    laplace_variance: '0.4367492296710492958295685891827046436936'
    log_likelihood: '-3.933376224646140810304678359716578492774'
    log_likelihood_laplace: '-3.956864805519084756512334022937402359163'
    log_likelihood_agq[5]: '-3.934060610839727194001103056506285573649'
    log_likelihood_agq[25]: '-3.933376224885582975125781768316141113093'
    binomial_constant: '3.806662489770319757391249807071239048821'
    saturated_log_likelihood: '-1.197361745611559037940629581859812257227'
- id: trials-10/successes=2/eta=2.5/tau=3
  kind: group
  digits: 40
  tags: [ordinary]
  given: {successes: [2], trials: [10], eta: ['2.5'], tau: '3', agq: [5, 25]}
  input: {family: binomial-logit, successes: [2], trials: [10], eta: ['2.5'], tau: '3', tau2: '9'}
  facts: {symmetric: false, skew: left}
  values:
    mode: '-3.649656971794205296389773238951562939989'
    mean: '-3.782975737388532635859803021415890209744'
    mean_minus_mode: '-0.1333187655943273394700297824643272697557'
    variance: '0.5963861569719712150830892345278331990421'
    skewness: '-0.3872930606391234525576698306191345422784'
    excess_kurtosis: '0.4540897402343516450849995542445836551781'
    curvature: '-1.937977136376692638729220838001571839965'
    third_derivative: '-0.9479544079228045071997386953755857108453'
    laplace_variance: '0.5160019595843291002865218046485590090479'
    log_likelihood: '-3.382930273278567905479719745713694410659'
    log_likelihood_laplace: '-3.413716763569622779489684598280179311039'
    log_likelihood_agq[5]: '-3.384632824375509005617502380187562249867'
    log_likelihood_agq[25]: '-3.382930284488909047086374603078640662864'
    binomial_constant: '3.806662489770319757391249807071239048821'
    saturated_log_likelihood: '-1.197361745611559037940629581859812257227'
- id: trials-10/successes=9/eta=-4/tau=0.25
  kind: group
  digits: 40
  tags: [ordinary]
  given: {successes: [9], trials: [10], eta: ['-4'], tau: '0.25', agq: [5, 25]}
  input: {family: binomial-logit, successes: [9], trials: [10], eta: ['-4'], tau: '0.25', tau2: '0.0625'}
  facts: {symmetric: false, skew: left}
  values:
    mode: '0.5433922426696201262962255634758388491013'
    mean: '0.5428638660858276330327440069634246398549'
    mean_minus_mode: '-0.0005283765837924932634815565124142092464114'
    variance: '0.06133624612758948661638744552844821896397'
    skewness: '-0.004301515511530312287687921551830677211542'
    excess_kurtosis: '-0.0008649493030566176244342940346802434937107'
    curvature: '-16.29637739369704282283170145400953805048'
    third_derivative: '-0.2782554502827274571499573106172316863627'
    laplace_variance: '0.0613633309932286207055271211785390290582'
    log_likelihood: '-31.48886887828124295959258316080956327469'
    log_likelihood_laplace: '-31.48875778422449628861444745208675559808'
    log_likelihood_agq[5]: '-31.4888688770669973252157930361939223727'
    log_likelihood_agq[25]: '-31.48886887828124295959258316080956279649'
    binomial_constant: '2.302585092994045684017991454684364207601'
    saturated_log_likelihood: '-0.9482446409204367110475088275538151847551'
- id: trials-10/successes=9/eta=-4/tau=1
  kind: group
  digits: 40
  tags: [ordinary]
  given: {successes: [9], trials: [10], eta: ['-4'], tau: '1', agq: [5, 25]}
  input: {family: binomial-logit, successes: [9], trials: [10], eta: ['-4'], tau: '1', tau2: '1'}
  facts: {symmetric: true, symmetry_point: '4', skew: none}
  values:
    mode: '4'
    mean: '4'
    mean_minus_mode: '0'
    variance: '0.3001503537048953741060991779973174963072'
    skewness: '0'
    excess_kurtosis: '0.09792128620119202369507483087651623109544'
    curvature: '-3.5'
    third_derivative: '0'
    laplace_variance: '0.2857142857142857142857142857142857142857'
    log_likelihood: '-13.24286211904779483044197840999269992138'
    log_likelihood_laplace: '-13.25526819685309140799839007088990305393'
    log_likelihood_agq[5]: '-13.24286647306839264721140677676287590228'
    log_likelihood_agq[25]: '-13.24286211904779419438075282648235306339'
    binomial_constant: '2.302585092994045684017991454684364207601'
    saturated_log_likelihood: '-0.9482446409204367110475088275538151847551'
- id: trials-10/successes=9/eta=-4/tau=2
  kind: group
  digits: 40
  tags: [ordinary]
  given: {successes: [9], trials: [10], eta: ['-4'], tau: '2', agq: [5, 25]}
  input: {family: binomial-logit, successes: [9], trials: [10], eta: ['-4'], tau: '2', tau2: '4'}
  facts: {symmetric: false, skew: right}
  values:
    mode: '5.207283350248769197115159059760192373104'
    mean: '5.327423180713473276904392592728334213772'
    mean_minus_mode: '0.1201398304647040797892335329681418406678'
    variance: '0.5565134521648507274984832755457241525668'
    skewness: '0.346194581113472860319479238992643731887'
    excess_kurtosis: '0.3519051125780921587844617362443926694234'
    curvature: '-2.021982920738641052571012076186943910013'
    third_derivative: '0.9562254785865373408981380536715595600189'
    laplace_variance: '0.4945640191830575464538919873317629744651'
    log_likelihood: '-5.930036318104183116573453985835515208541'
    log_likelihood_laplace: '-5.955372406050739305318971277558587985507'
    log_likelihood_agq[5]: '-5.93122065960469718423070416255098503267'
    log_likelihood_agq[25]: '-5.930036318955010643316116467856636515304'
    binomial_constant: '2.302585092994045684017991454684364207601'
    saturated_log_likelihood: '-0.9482446409204367110475088275538151847551'
- id: trials-10/successes=9/eta=-4/tau=3
  kind: group
  digits: 40
  tags: [ordinary]
  given: {successes: [9], trials: [10], eta: ['-4'], tau: '3', agq: [5, 25]}
  input: {family: binomial-logit, successes: [9], trials: [10], eta: ['-4'], tau: '3', tau2: '9'}
  facts: {symmetric: false, skew: right}
  values:
    mode: '5.638630817866019686217431958066487754674'
    mean: '5.862156928233036996701229350364371058415'
    mean_minus_mode: '0.2235261103670173104837973922978833037404'
    variance: '0.8253490949894262588492286475794148294855'
    skewness: '0.5496920092528483183455596620154286636462'
    excess_kurtosis: '0.6863889928154792362037388330934936883625'
    curvature: '-1.473070693069339505353378452939706518335'
    third_derivative: '0.9189101706439696567203213455651439596719'
    laplace_variance: '0.6788540459768203373283916414163343418361'
    log_likelihood: '-4.131257693650173813363116305797490706088'
    log_likelihood_laplace: '-4.169823378082691391222300568514941388852'
    log_likelihood_agq[5]: '-4.135238200888520269981477297169808376872'
    log_likelihood_agq[25]: '-4.131257781483990238021808214360758062339'
    binomial_constant: '2.302585092994045684017991454684364207601'
    saturated_log_likelihood: '-0.9482446409204367110475088275538151847551'
- id: trials-10/successes=9/eta=-2/tau=0.25
  kind: group
  digits: 40
  tags: [ordinary]
  given: {successes: [9], trials: [10], eta: ['-2'], tau: '0.25', agq: [5, 25]}
  input: {family: binomial-logit, successes: [9], trials: [10], eta: ['-2'], tau: '0.25', tau2: '0.0625'}
  facts: {symmetric: false, skew: left}
  values:
    mode: '0.4528165970960273556241573559952248925476'
    mean: '0.4512911701018136844522864511670184215667'
    mean_minus_mode: '-0.001525426994213671171870904828206470980902'
    variance: '0.05730929965873917503485626020038922709419'
    skewness: '-0.01260086495940307190608345338897036107903'
    excess_kurtosis: '-0.00005942381331406669968738843510190504868959'
    curvature: '-17.44695495532512532524999513858287341307'
    third_derivative: '-0.9390927366088838564251670958755600416885'
    laplace_variance: '0.05731659206781994722939483557796962764145'
    log_likelihood: '-15.23543873160685274734698195210184335814'
    log_likelihood_laplace: '-15.23539856613653068772551119334433947313'
    log_likelihood_agq[5]: '-15.23543873106091416009730675644456687532'
    log_likelihood_agq[25]: '-15.23543873160685274734698195212062986822'
    binomial_constant: '2.302585092994045684017991454684364207601'
    saturated_log_likelihood: '-0.9482446409204367110475088275538151847551'
- id: trials-10/successes=9/eta=-2/tau=1
  kind: group
  digits: 40
  tags: [ordinary]
  given: {successes: [9], trials: [10], eta: ['-2'], tau: '1', agq: [5, 25]}
  input: {family: binomial-logit, successes: [9], trials: [10], eta: ['-2'], tau: '1', tau2: '1'}
  facts: {symmetric: false, skew: right}
  values:
    mode: '2.582825971698253254498294746127415331837'
    mean: '2.612331476415791758729579829980315156733'
    mean_minus_mode: '0.02950550471753850423128508385289982489572'
    variance: '0.3184681318866142578408308017823133696177'
    skewness: '0.1057361879789036081728500092116663587117'
    excess_kurtosis: '0.1074024959587978220691987427026788349979'
    curvature: '-3.299161777350699991439186387058038229423'
    third_derivative: '0.6516624715450990518369854556555970781175'
    laplace_variance: '0.3031072943634252933034001386003918840028'
    log_likelihood: '-6.636591035233523034921827546830234969729'
    log_likelihood_laplace: '-6.64864264050013546512296784810889439345'
    log_likelihood_agq[5]: '-6.636652908952204139279514507632932772453'
    log_likelihood_agq[25]: '-6.63659103523352346674202146999650224768'
    binomial_constant: '2.302585092994045684017991454684364207601'
    saturated_log_likelihood: '-0.9482446409204367110475088275538151847551'
- id: trials-10/successes=9/eta=-2/tau=2
  kind: group
  digits: 40
  tags: [ordinary]
  given: {successes: [9], trials: [10], eta: ['-2'], tau: '2', agq: [5, 25]}
  input: {family: binomial-logit, successes: [9], trials: [10], eta: ['-2'], tau: '2', tau2: '4'}
  facts: {symmetric: false, skew: right}
  values:
    mode: '3.471088563350907851022127658448976706641'
    mean: '3.626189592384571154538774257608737983765'
    mean_minus_mode: '0.1551010290336633035166465991597612771243'
    variance: '0.6442533559186430145814394580249200986888'
    skewness: '0.4108056306391954409656111886411102178667'
    excess_kurtosis: '0.4137259883825265740808285691628647071761'
    curvature: '-1.76891486382877238629303324000076162589'
    third_derivative: '0.9515174904360302404772422007352300516826'
    laplace_variance: '0.5653183318475400119352818246204184942858'
    log_likelihood: '-3.693455637357294375635356082025428947283'
    log_likelihood_laplace: '-3.720392546956505867103993178380979068228'
    log_likelihood_agq[5]: '-3.695216509234905651307682395639389654066'
    log_likelihood_agq[25]: '-3.693455639089197896981393993845009804276'
    binomial_constant: '2.302585092994045684017991454684364207601'
    saturated_log_likelihood: '-0.9482446409204367110475088275538151847551'
- id: trials-10/successes=9/eta=-2/tau=3
  kind: group
  digits: 40
  tags: [ordinary]
  given: {successes: [9], trials: [10], eta: ['-2'], tau: '3', agq: [5, 25]}
  input: {family: binomial-logit, successes: [9], trials: [10], eta: ['-2'], tau: '3', tau2: '9'}
  facts: {symmetric: false, skew: right}
  values:
    mode: '3.797208549949408864594705402791520996436'
    mean: '4.056676120216097826313680676397981861737'
    mean_minus_mode: '0.2594675702666889617189752736064608653009'
    variance: '0.9298863467731282070926713971189992295191'
    skewness: '0.5973623922177362350251320291637001225494'
    excess_kurtosis: '0.7595819564825767923195353621719416814075'
    curvature: '-1.33083978126487474806746495587356246926'
    third_derivative: '0.8728592886802043842624098796062188698388'
    laplace_variance: '0.7514052510885769227102348992757206168705'
    log_likelihood: '-3.029594689148742696809525563855231943943'
    log_likelihood_laplace: '-3.070925419970203714328072399960374470012'
    log_likelihood_agq[5]: '-3.034592090810184223725290754218088679152'
    log_likelihood_agq[25]: '-3.029594824567701703174421019165637270095'
    binomial_constant: '2.302585092994045684017991454684364207601'
    saturated_log_likelihood: '-0.9482446409204367110475088275538151847551'
- id: trials-10/successes=9/eta=0/tau=0.25
  kind: group
  digits: 40
  tags: [ordinary]
  given: {successes: [9], trials: [10], eta: ['0'], tau: '0.25', agq: [5, 25]}
  input: {family: binomial-logit, successes: [9], trials: [10], eta: ['0'], tau: '0.25', tau2: '0.0625'}
  facts: {symmetric: false, skew: right}
  values:
    mode: '0.2163296932189935625255037482030720406738'
    mean: '0.2167115542337258861436009452436258985869'
    mean_minus_mode: '0.0003818610147323236180971970405538579131053'
    variance: '0.05423222137377258042829777260993156349222'
    skewness: '0.003213653203967524109046249186978257734646'
    excess_kurtosis: '0.003380898657589794405674313238088502496859'
    curvature: '-18.47097754729658654501264979547352443654'
    third_derivative: '0.266235430612655721662829813547191406022'
    laplace_variance: '0.0541389862793894232169145216034176750643'
    log_likelihood: '-4.267713906944537813700713165880325308085'
    log_likelihood_laplace: '-4.26814668443874817467706095275172280124'
    log_likelihood_agq[5]: '-4.267713903505626463803979844462364047425'
    log_likelihood_agq[25]: '-4.267713906944537813700713165904307263082'
    binomial_constant: '2.302585092994045684017991454684364207601'
    saturated_log_likelihood: '-0.9482446409204367110475088275538151847551'
- id: trials-10/successes=9/eta=0/tau=1
  kind: group
  digits: 40
  tags: [ordinary]
  given: {successes: [9], trials: [10], eta: ['0'], tau: '1', agq: [5, 25]}
  input: {family: binomial-logit, successes: [9], trials: [10], eta: ['0'], tau: '1', tau2: '1'}
  facts: {symmetric: false, skew: right}
  values:
    mode: '1.241591257648868172505631794890809923844'
    mean: '1.303560331995628457345414898502385739372'
    mean_minus_mode: '0.06196907434676028483978310361157581552763'
    variance: '0.3819510637818962243465588910812611758879'
    skewness: '0.1979775334174685405155770968386405724607'
    excess_kurtosis: '0.1207792761820732514015541342095608706284'
    curvature: '-2.73911812101208472307669040142403873074'
    third_derivative: '0.9594397257962016223677874083131753187035'
    laplace_variance: '0.3650810063023156850336784186322412880698'
    log_likelihood: '-2.741709673411616009129421157788149720823'
    log_likelihood_laplace: '-2.751676985681790655629580145051636903928'
    log_likelihood_agq[5]: '-2.741903705657777786034906427445114798241'
    log_likelihood_agq[25]: '-2.741709673411553731750494400975724656644'
    binomial_constant: '2.302585092994045684017991454684364207601'
    saturated_log_likelihood: '-0.9482446409204367110475088275538151847551'
- id: trials-10/successes=9/eta=0/tau=2
  kind: group
  digits: 40
  tags: [ordinary]
  given: {successes: [9], trials: [10], eta: ['0'], tau: '2', agq: [5, 25]}
  input: {family: binomial-logit, successes: [9], trials: [10], eta: ['0'], tau: '2', tau2: '4'}
  facts: {symmetric: false, skew: right}
  values:
    mode: '1.778674642435586931988875560995213215789'
    mean: '1.978930396286257071211978427222160850396'
    mean_minus_mode: '0.2002557538506701392231028662269476346071'
    variance: '0.7759141178861986976910355514703799075379'
    skewness: '0.4731818959480827820700213663170458794156'
    excess_kurtosis: '0.4694612366991411995851466726494975794246'
    curvature: '-1.485961906714346367492649367522849509632'
    third_derivative: '0.8788508202470197801708789188598688712364'
    laplace_variance: '0.6729647613989843877223041012953650184751'
    log_likelihood: '-2.294909014391059420767821718657444781736'
    log_likelihood_laplace: '-2.323032880091032455848143231869768405967'
    log_likelihood_agq[5]: '-2.297435494928901505202254270406385454861'
    log_likelihood_agq[25]: '-2.294909016518756773635193612414503081616'
    binomial_constant: '2.302585092994045684017991454684364207601'
    saturated_log_likelihood: '-0.9482446409204367110475088275538151847551'
- id: trials-10/successes=9/eta=0/tau=3
  kind: group
  digits: 40
  tags: [ordinary]
  given: {successes: [9], trials: [10], eta: ['0'], tau: '3', agq: [5, 25]}
  input: {family: binomial-logit, successes: [9], trials: [10], eta: ['0'], tau: '3', tau2: '9'}
  facts: {symmetric: false, skew: right}
  values:
    mode: '1.974224749625971698038342298583394235473'
    mean: '2.277860365536595441870080718443442424057'
    mean_minus_mode: '0.3036356159106237438317384198600481885837'
    variance: '1.067265228441965480975968669293660051801'
    skewness: '0.6452473469086740320527933313422924693649'
    excess_kurtosis: '0.8305420893955881354164048255405457963954'
    curvature: '-1.181785948902511397062329758886006926275'
    third_derivative: '0.8095675865982412267576464203919520289898'
    laplace_variance: '0.8461769247880037252293279302091820223803'
    log_likelihood: '-2.326321672107619867455164726161112880064'
    log_likelihood_laplace: '-2.37065266918694208803417771551665667325'
    log_likelihood_agq[5]: '-2.332600258374112602917592057573361258369'
    log_likelihood_agq[25]: '-2.326321861604729644375178039239843279889'
    binomial_constant: '2.302585092994045684017991454684364207601'
    saturated_log_likelihood: '-0.9482446409204367110475088275538151847551'
- id: trials-10/successes=9/eta=0.5/tau=0.25
  kind: group
  digits: 40
  tags: [ordinary]
  given: {successes: [9], trials: [10], eta: ['0.5'], tau: '0.25', agq: [5, 25]}
  input: {family: binomial-logit, successes: [9], trials: [10], eta: ['0.5'], tau: '0.25', tau2: '0.0625'}
  facts: {symmetric: false, skew: right}
  values:
    mode: '0.1516378426278559189012380458317323478397'
    mean: '0.1526810532316005275980195294433003212549'
    mean_minus_mode: '0.001043210603744608696781483611567973415244'
    variance: '0.05485616290479690303397805881871129261647'
    skewness: '0.008742111768729569888725869798641513430358'
    excess_kurtosis: '0.002541230782337427970824396788514418518832'
    curvature: '-18.2523170815256975820337784632347184949'
    third_derivative: '0.7089368551199965943870493997818944231945'
    laplace_variance: '0.05478756453404822974206642587412335570192'
    log_likelihood: '-2.793484334538745444546275758208157635275'
    log_likelihood_laplace: '-2.793795438884489271572867611704201884313'
    log_likelihood_agq[5]: '-2.793484351285390731239624464314616052642'
    log_likelihood_agq[25]: '-2.793484334538745444546275758235113441654'
    binomial_constant: '2.302585092994045684017991454684364207601'
    saturated_log_likelihood: '-0.9482446409204367110475088275538151847551'
- id: trials-10/successes=9/eta=0.5/tau=1
  kind: group
  digits: 40
  tags: [ordinary]
  given: {successes: [9], trials: [10], eta: ['0.5'], tau: '1', agq: [5, 25]}
  input: {family: binomial-logit, successes: [9], trials: [10], eta: ['0.5'], tau: '1', tau2: '1'}
  facts: {symmetric: false, skew: right}
  values:
    mode: '0.9303857970366980523789458950739016825528'
    mean: '1.000756162541174759161670736211773751063'
    mean_minus_mode: '0.07037036550447670678272484113787206851007'
    variance: '0.4076126854627402442556287598345626088845'
    skewness: '0.2155661425285372616791728603042963988966'
    excess_kurtosis: '0.1194230551957256977917236974937430765486'
    curvature: '-2.557746864496597251660835376832638482231'
    third_derivative: '0.9563363799760610185684861503881181863471'
    laplace_variance: '0.390969104050417796717612686140890847646'
    log_likelihood: '-2.166164973461027119094375680124036884919'
    log_likelihood_laplace: '-2.174967121444782733256211582742967776464'
    log_likelihood_agq[5]: '-2.166385473558857500296979642742042230354'
    log_likelihood_agq[25]: '-2.166164973460855570898102316243640178776'
    binomial_constant: '2.302585092994045684017991454684364207601'
    saturated_log_likelihood: '-0.9482446409204367110475088275538151847551'
- id: trials-10/successes=9/eta=0.5/tau=2
  kind: group
  digits: 40
  tags: [ordinary]
  given: {successes: [9], trials: [10], eta: ['0.5'], tau: '2', agq: [5, 25]}
  input: {family: binomial-logit, successes: [9], trials: [10], eta: ['0.5'], tau: '2', tau2: '4'}
  facts: {symmetric: false, skew: right}
  values:
    mode: '1.364973960761391894039360266116564492535'
    mean: '1.578541314184524548923478462547159960611'
    mean_minus_mode: '0.2135673534231326548841181964305954680764'
    variance: '0.8186458674186295137762032428493166073686'
    skewness: '0.4875257354197146866289449534094269448059'
    excess_kurtosis: '0.4797711095866518824117314528985070761446'
    curvature: '-1.411350080192549367445263743392535360225'
    third_derivative: '0.8498194332144902834673197531719554689266'
    laplace_variance: '0.7085414271302346164867251715756417615196'
    log_likelihood: '-2.072622659600278431254402323914968856914'
    log_likelihood_laplace: '-2.100843370711219979046699016672211535703'
    log_likelihood_agq[5]: '-2.075369548884112679805389623679505872949'
    log_likelihood_agq[25]: '-2.072622661501434391001246873280859609118'
    binomial_constant: '2.302585092994045684017991454684364207601'
    saturated_log_likelihood: '-0.9482446409204367110475088275538151847551'
- id: trials-10/successes=9/eta=0.5/tau=3
  kind: group
  digits: 40
  tags: [ordinary]
  given: {successes: [9], trials: [10], eta: ['0.5'], tau: '3', agq: [5, 25]}
  input: {family: binomial-logit, successes: [9], trials: [10], eta: ['0.5'], tau: '3', tau2: '9'}
  facts: {symmetric: false, skew: right}
  values:
    mode: '1.522010789335933955318401283771366594887'
    mean: '1.838278457673903918630676907527636551308'
    mean_minus_mode: '0.3162676683379699633122756237562699564209'
    variance: '1.10829644298735146948072679115451724535'
    skewness: '0.6569971098792838806749834970472346654548'
    excess_kurtosis: '0.8469295098288621777793461810704947769481'
    curvature: '-1.143541061715225002534617209186345170455'
    third_derivative: '0.7910246377265571867515388231275095626065'
    laplace_variance: '0.8744766877894841143437546947997059595915'
    log_likelihood: '-2.211995034623076115958446522850059701425'
    log_likelihood_laplace: '-2.25709370927677185866722331977967492707'
    log_likelihood_agq[5]: '-2.218641949789854177489201733148262325037'
    log_likelihood_agq[25]: '-2.211995236221974455885101756521656107665'
    binomial_constant: '2.302585092994045684017991454684364207601'
    saturated_log_likelihood: '-0.9482446409204367110475088275538151847551'
- id: trials-10/successes=9/eta=2.5/tau=0.25
  kind: group
  digits: 40
  tags: [ordinary]
  given: {successes: [9], trials: [10], eta: ['2.5'], tau: '0.25', agq: [5, 25]}
  input: {family: binomial-logit, successes: [9], trials: [10], eta: ['2.5'], tau: '0.25', tau2: '0.0625'}
  facts: {symmetric: false, skew: right}
  values:
    mode: '-0.01445155138680501576485096855764232850576'
    mean: '-0.01337590015693440355612693220683675218121'
    mean_minus_mode: '0.001075651229870612208724036350805576324551'
    variance: '0.05980722850273095205321716024868755375874'
    skewness: '0.008793108762849044064532370387045558258123'
    excess_kurtosis: '-0.001180953939247480561097058847540948948023'
    curvature: '-16.70967365040926786926574847849758464846'
    third_derivative: '0.6005577530530176010759955504009551427924'
    laplace_variance: '0.05984557334400765688876939330795754569125'
    log_likelihood: '-1.006431639493961109077998215630376518126'
    log_likelihood_laplace: '-1.006267210852589743728009268203571815649'
    log_likelihood_agq[5]: '-1.00643163018340115867826377385268870389'
    log_likelihood_agq[25]: '-1.006431639493961109077998215630408656752'
    binomial_constant: '2.302585092994045684017991454684364207601'
    saturated_log_likelihood: '-0.9482446409204367110475088275538151847551'
- id: trials-10/successes=9/eta=2.5/tau=1
  kind: group
  digits: 40
  tags: [ordinary]
  given: {successes: [9], trials: [10], eta: ['2.5'], tau: '1', agq: [5, 25]}
  input: {family: binomial-logit, successes: [9], trials: [10], eta: ['2.5'], tau: '1', tau2: '1'}
  facts: {symmetric: false, skew: right}
  values:
    mode: '-0.1384663103640288154553358555554003763041'
    mean: '-0.04294967289872312915945266722493964771725'
    mean_minus_mode: '0.09551663746530568629588318833046072858682'
    variance: '0.5638338270498381311783822095911992186868'
    skewness: '0.2380466839563536773237966388055245939916'
    excess_kurtosis: '0.06580739555042806280510769520099478985011'
    curvature: '-1.787309659798194192260525352561608343915'
    third_derivative: '0.6516509005797982932721454005913623014774'
    laplace_variance: '0.559500137269392018578356813366957177446'
    log_likelihood: '-1.260379455348361147694109992649375234835'
    log_likelihood_laplace: '-1.259816022631370226218127032445530683456'
    log_likelihood_agq[5]: '-1.260518819405460208183081047770426482234'
    log_likelihood_agq[25]: '-1.260379455347787634107049732551173826665'
    binomial_constant: '2.302585092994045684017991454684364207601'
    saturated_log_likelihood: '-0.9482446409204367110475088275538151847551'
- id: trials-10/successes=9/eta=2.5/tau=2
  kind: group
  digits: 40
  tags: [ordinary]
  given: {successes: [9], trials: [10], eta: ['2.5'], tau: '2', agq: [5, 25]}
  input: {family: binomial-logit, successes: [9], trials: [10], eta: ['2.5'], tau: '2', tau2: '4'}
  facts: {symmetric: false, skew: right}
  values:
    mode: '-0.2355585731171110005482506987493195436468'
    mean: '0.04066584902788488525291206591573046937012'
    mean_minus_mode: '0.2762244221449958858011627646650500130169'
    variance: '1.0473074822029685826103741277605119827'
    skewness: '0.5331200569043470382327516953743412170013'
    excess_kurtosis: '0.4885728805213601910198912264080300834907'
    curvature: '-1.102541486368021741581867289681781731469'
    third_derivative: '0.6920743618970170003033663958066885647315'
    laplace_variance: '0.9069953488046852434959046451415468947276'
    log_likelihood: '-1.672566049976581767736505560258308015635'
    log_likelihood_laplace: '-1.69913383690662181423614774638713820162'
    log_likelihood_agq[5]: '-1.676268179254244777284316175250195193588'
    log_likelihood_agq[25]: '-1.672566048350363899282367918677104070238'
    binomial_constant: '2.302585092994045684017991454684364207601'
    saturated_log_likelihood: '-0.9482446409204367110475088275538151847551'
- id: trials-10/successes=9/eta=2.5/tau=3
  kind: group
  digits: 40
  tags: [ordinary]
  given: {successes: [9], trials: [10], eta: ['2.5'], tau: '3', agq: [5, 25]}
  input: {family: binomial-logit, successes: [9], trials: [10], eta: ['2.5'], tau: '3', tau2: '9'}
  facts: {symmetric: false, skew: right}
  values:
    mode: '-0.2691022956350483838184087738721199925551'
    mean: '0.1055961935905903635649311528354608450961'
    mean_minus_mode: '0.3746984892256387473833399267075808376513'
    variance: '1.308005015015468865041381420071172049345'
    skewness: '0.7014383252940544690232000884021101947364'
    excess_kurtosis: '0.9008615428331750552909013078343060452035'
    curvature: '-0.9871015045293339054131211512380527659955'
    third_derivative: '0.7060307819750914117160231049230555218765'
    laplace_variance: '1.01306704063511311085521603541777755798'
    log_likelihood: '-1.996829119262875567050702944543751515428'
    log_likelihood_laplace: '-2.044894527757395500645682308060407694222'
    log_likelihood_agq[5]: '-2.005165313722063812511753249658825789879'
    log_likelihood_agq[25]: '-1.996829341711234739226991377271889971544'
    binomial_constant: '2.302585092994045684017991454684364207601'
    saturated_log_likelihood: '-0.9482446409204367110475088275538151847551'
- id: trials-100/successes=0/eta=-4/tau=0.25
  kind: group
  digits: 40
  tags: [ordinary]
  given: {successes: [0], trials: [100], eta: ['-4'], tau: '0.25'}
  input: {family: binomial-logit, successes: [0], trials: [100], eta: ['-4'], tau: '0.25', tau2: '0.0625'}
  facts: {symmetric: false, skew: left}
  values:
    mode: '-0.1017185178989375305573839980341054069325'
    mean: '-0.1042326408705407926747408706165889838682'
    mean_minus_mode: '-0.002514122971603262117356872582483576935648'
    variance: '0.05670761064201565507109926850128307826518'
    skewness: '-0.02120451785554121914149168051916632812699'
    excess_kurtosis: '-0.003312254650893330000704045765345202560004'
    curvature: '-17.60100884476109591349166780546414302536'
    third_derivative: '-1.548896125774795486955603020703613517798'
    laplace_variance: '0.05681492514547812090437704243362926547086'
    log_likelihood: '-1.771834333022285835547078772860711096149'
    log_likelihood_laplace: '-1.771342482860668570965740574993357658624'
    binomial_constant: '0'
    saturated_log_likelihood: '0'
- id: trials-100/successes=0/eta=-4/tau=0.5
  kind: group
  digits: 40
  tags: [ordinary]
  given: {successes: [0], trials: [100], eta: ['-4'], tau: '0.5'}
  input: {family: binomial-logit, successes: [0], trials: [100], eta: ['-4'], tau: '0.5', tau2: '0.25'}
  facts: {symmetric: false, skew: left}
  values:
    mode: '-0.3261480176108653621669338052177777911196'
    mean: '-0.3484888573075476236896672072752049898154'
    mean_minus_mode: '-0.0223408396966822615227334020574271986958'
    variance: '0.1872200496375780650595744922693023058585'
    skewness: '-0.1019953412600552343299750881407959441015'
    excess_kurtosis: '-0.008758048619037826599388104656749761399263'
    curvature: '-5.28757246574082187388011585162640329853'
    third_derivative: '-1.253977329162285641022742811298142082394'
    laplace_variance: '0.1891227035618307624185063294388147233157'
    log_likelihood: '-1.668469234154799817659123555103083590916'
    log_likelihood_laplace: '-1.665454119655586737296314603989168128181'
    binomial_constant: '0'
    saturated_log_likelihood: '0'
- id: trials-100/successes=0/eta=-4/tau=1.5
  kind: group
  digits: 40
  tags: [ordinary]
  given: {successes: [0], trials: [100], eta: ['-4'], tau: '1.5'}
  input: {family: binomial-logit, successes: [0], trials: [100], eta: ['-4'], tau: '1.5', tau2: '2.25'}
  facts: {symmetric: false, skew: left}
  values:
    mode: '-1.2155153354299133316091289100185968751'
    mean: '-1.467593350388966499151873571661866697512'
    mean_minus_mode: '-0.2520780149590531675427446616432698224115'
    variance: '1.034543475991317163130054943134698443816'
    skewness: '-0.4454349680559553672339325431779173756949'
    excess_kurtosis: '0.1986071708185912555801666235064987285318'
    curvature: '-0.9817550082786473183057491485417287047605'
    third_derivative: '-0.5315051484543898341698715643794248967398'
    laplace_variance: '1.018584057700242751247405810081633862884'
    log_likelihood: '-1.271486572360844946630064441405406340149'
    log_likelihood_laplace: '-1.266280258080824720153333670105837624086'
    binomial_constant: '0'
    saturated_log_likelihood: '0'
- id: trials-100/successes=0/eta=-4/tau=3
  kind: group
  digits: 40
  tags: [ordinary]
  given: {successes: [0], trials: [100], eta: ['-4'], tau: '3'}
  input: {family: binomial-logit, successes: [0], trials: [100], eta: ['-4'], tau: '3', tau2: '9'}
  facts: {symmetric: false, skew: left}
  values:
    mode: '-2.07171394705707605921316130984381133082'
    mean: '-2.888884371182557175995641454294563744378'
    mean_minus_mode: '-0.8171704241254811167824801444507524135584'
    variance: '3.369657208635517062871685449108848928467'
    skewness: '-0.723392951465629692299119701975251997711'
    excess_kurtosis: '0.5624037181990801978272105859659390599949'
    curvature: '-0.340771673292955264684817100360464996147'
    third_derivative: '-0.2286032488712639415670724882664702308388'
    laplace_variance: '2.934516212385757856929156648699657417263'
    log_likelihood: '-1.016333910169552267950512522032048908322'
    log_likelihood_laplace: '-1.029241140845437916688790477432371414501'
    binomial_constant: '0'
    saturated_log_likelihood: '0'
- id: trials-100/successes=0/eta=-1/tau=0.25
  kind: group
  digits: 40
  tags: [ordinary]
  given: {successes: [0], trials: [100], eta: ['-1'], tau: '0.25'}
  input: {family: binomial-logit, successes: [0], trials: [100], eta: ['-1'], tau: '0.25', tau2: '0.0625'}
  facts: {symmetric: false, skew: left}
  values:
    mode: '-0.8495418573549390322875963190821764505089'
    mean: '-0.8550669094213509300304526846966050567978'
    mean_minus_mode: '-0.005525052066411897742856365614428606288884'
    variance: '0.03608422765165875910915070451341918848022'
    skewness: '-0.05787217077736277718026107385552153410437'
    excess_kurtosis: '0.005617003441885953676503180643585104992041'
    curvature: '-27.74506301713994079602872373161849353897'
    third_derivative: '-8.552127769033742577088311869187601464505'
    laplace_variance: '0.03604244832250820874359825797830147892595'
    log_likelihood: '-20.65862264329085765631487575887667579044'
    log_likelihood_laplace: '-20.65877279023379651271869725898206889066'
    binomial_constant: '0'
    saturated_log_likelihood: '0'
- id: trials-100/successes=0/eta=-1/tau=0.5
  kind: group
  digits: 40
  tags: [ordinary]
  given: {successes: [0], trials: [100], eta: ['-1'], tau: '0.5'}
  input: {family: binomial-logit, successes: [0], trials: [100], eta: ['-1'], tau: '0.5', tau2: '0.25'}
  facts: {symmetric: false, skew: left}
  values:
    mode: '-1.649891865456164618118149447651880209194'
    mean: '-1.675541250758655891175978595153665925952'
    mean_minus_mode: '-0.02564938530249127305782914750178571675782'
    variance: '0.09918383899981707905001343281144635518806'
    skewness: '-0.1614758533431428648930366579146052759823'
    excess_kurtosis: '0.04116253926168055529169534467189253248536'
    curvature: '-10.16402455499291082282843476278463473477'
    third_derivative: '-5.35042663725252213431208851794541782773'
    laplace_variance: '0.09838622433362445545327024514776561065323'
    log_likelihood: '-12.73703975977797190312036769025008207744'
    log_likelihood_laplace: '-12.73798736893414263992077309675027949369'
    binomial_constant: '0'
    saturated_log_likelihood: '0'
- id: trials-100/successes=0/eta=-1/tau=1.5
  kind: group
  digits: 40
  tags: [ordinary]
  given: {successes: [0], trials: [100], eta: ['-1'], tau: '1.5'}
  input: {family: binomial-logit, successes: [0], trials: [100], eta: ['-1'], tau: '1.5', tau2: '2.25'}
  facts: {symmetric: false, skew: left}
  values:
    mode: '-3.229359786527775061938253868970373297048'
    mean: '-3.423334826183556829182380184870131074538'
    mean_minus_mode: '-0.1939750396557817672441263158997577774899'
    variance: '0.5870738060036671637175616397072913300405'
    skewness: '-0.4963081169874517038953266170189391671898'
    excess_kurtosis: '0.3793499731255507952233424050998787928497'
    curvature: '-1.859115431778581080528739677004062006175'
    third_derivative: '-1.37406226202156415372373999480088278683'
    laplace_variance: '0.5378902153715752009753301219219445014633'
    log_likelihood: '-4.466245269730823405046093251410701143333'
    log_likelihood_laplace: '-4.478689418883592697309158488064839197763'
    binomial_constant: '0'
    saturated_log_likelihood: '0'
- id: trials-100/successes=0/eta=-1/tau=3
  kind: group
  digits: 40
  tags: [ordinary]
  given: {successes: [0], trials: [100], eta: ['-1'], tau: '3'}
  input: {family: binomial-logit, successes: [0], trials: [100], eta: ['-1'], tau: '3', tau2: '9'}
  facts: {symmetric: false, skew: left}
  values:
    mode: '-4.331627002458645230175891653368421949411'
    mean: '-4.977176144665442043583479960336388945229'
    mean_minus_mode: '-0.6455491422067968134075883069679669958178'
    variance: '2.202679434913628176870302187587669313255'
    skewness: '-0.8089060278622564443417773313279988108176'
    excess_kurtosis: '0.8995736435866422281994019308699320336359'
    curvature: '-0.5900865814474508443243648564930990736165'
    third_derivative: '-0.4743649301567303576019803617164938300519'
    laplace_variance: '1.694666564942136880534095325411886438101'
    log_likelihood: '-2.316575424392575697132649080574335751877'
    log_likelihood_laplace: '-2.359711586217676907918179810780743350677'
    binomial_constant: '0'
    saturated_log_likelihood: '0'
- id: trials-100/successes=0/eta=0.5/tau=0.25
  kind: group
  digits: 40
  tags: [ordinary]
  given: {successes: [0], trials: [100], eta: ['0.5'], tau: '0.25'}
  input: {family: binomial-logit, successes: [0], trials: [100], eta: ['0.5'], tau: '0.25', tau2: '0.0625'}
  facts: {symmetric: false, skew: left}
  values:
    mode: '-1.582022122284743305024008143612318924056'
    mean: '-1.58583851742978329481806314773249087917'
    mean_minus_mode: '-0.003816395145039989794055004120171955114086'
    variance: '0.02873698372646200412020181283019388909096'
    skewness: '-0.0449327374315403448282885580300998737089'
    excess_kurtosis: '0.008098683015282503381249823091500847778091'
    curvature: '-34.90520132833618523402297062199120607969'
    third_derivative: '-9.334498375480262033482554332940139061466'
    laplace_variance: '0.02864902541582523144030526708360068851545'
    log_likelihood: '-49.59724040755219359414754020440924080374'
    log_likelihood_laplace: '-49.59792437579444942888188719273113232029'
    binomial_constant: '0'
    saturated_log_likelihood: '0'
- id: trials-100/successes=0/eta=0.5/tau=0.5
  kind: group
  digits: 40
  tags: [ordinary]
  given: {successes: [0], trials: [100], eta: ['0.5'], tau: '0.5'}
  input: {family: binomial-logit, successes: [0], trials: [100], eta: ['0.5'], tau: '0.5', tau2: '0.25'}
  facts: {symmetric: false, skew: left}
  values:
    mode: '-2.637537889932044046824290687189800779966'
    mean: '-2.658070477445120790547673899231368870293'
    mean_minus_mode: '-0.02053258751307674372338321204156809032721'
    variance: '0.0752600230587759212974626665642387522522'
    skewness: '-0.1495777805362817634983326050765708977111'
    excess_kurtosis: '0.04412519026440912510484555090145782962441'
    curvature: '-13.43709458039582749972906359175976415121'
    third_derivative: '-7.445839018262520342047523513450006730251'
    laplace_variance: '0.07442084998485901712115369624744872844731'
    log_likelihood: '-25.66638909732204002165152456678559015435'
    log_likelihood_laplace: '-25.66828166704493114940171002917834872835'
    binomial_constant: '0'
    saturated_log_likelihood: '0'
- id: trials-100/successes=0/eta=0.5/tau=1.5
  kind: group
  digits: 40
  tags: [ordinary]
  given: {successes: [0], trials: [100], eta: ['0.5'], tau: '1.5'}
  input: {family: binomial-logit, successes: [0], trials: [100], eta: ['0.5'], tau: '1.5', tau2: '2.25'}
  facts: {symmetric: false, skew: left}
  values:
    mode: '-4.411974501753034920397914628121959071371'
    mean: '-4.575748671042239770578341291490265061331'
    mean_minus_mode: '-0.1637741692892048501804266633683059899603'
    variance: '0.4635089172659172887112073663534367983678'
    skewness: '-0.4836783183929016242116458607285027154123'
    excess_kurtosis: '0.3913894243110314264127293191865075858384'
    curvature: '-2.366871592869755884155352891872403230728'
    third_derivative: '-1.847034263444597918380478480393001826439'
    laplace_variance: '0.4224986277297502552831720200844002578539'
    log_likelihood: '-7.128042765154255628087739711411410053779'
    log_likelihood_laplace: '-7.14227837512050058026882613930551502685'
    binomial_constant: '0'
    saturated_log_likelihood: '0'
- id: trials-100/successes=0/eta=0.5/tau=3
  kind: group
  digits: 40
  tags: [ordinary]
  given: {successes: [0], trials: [100], eta: ['0.5'], tau: '3'}
  input: {family: binomial-logit, successes: [0], trials: [100], eta: ['0.5'], tau: '3', tau2: '9'}
  facts: {symmetric: false, skew: left}
  values:
    mode: '-5.577447146606413694144637034943521689202'
    mean: '-6.143643133080082957831450865860224309413'
    mean_minus_mode: '-0.5661959864736692636868138309167026202107'
    variance: '1.817319757637367644818072750277522047764'
    skewness: '-0.8204968569329154692036190734465823213709'
    excess_kurtosis: '0.9928983846331578365450815969404088368503'
    curvature: '-0.7269869771941462097232593763453358123772'
    third_derivative: '-0.6082424992120382589035747185966601494521'
    laplace_variance: '1.375540458591934355439467428995759311116'
    log_likelihood: '-3.242419493879898980779741294919555083149'
    log_likelihood_laplace: '-3.289051086098804523888146847823398670719'
    binomial_constant: '0'
    saturated_log_likelihood: '0'
- id: trials-100/successes=0/eta=2.5/tau=0.25
  kind: group
  digits: 40
  tags: [ordinary]
  given: {successes: [0], trials: [100], eta: ['2.5'], tau: '0.25'}
  input: {family: binomial-logit, successes: [0], trials: [100], eta: ['2.5'], tau: '0.25', tau2: '0.0625'}
  facts: {symmetric: false, skew: left}
  values:
    mode: '-2.744642004581804718768518587572471865923'
    mean: '-2.745547845900014362710505918188816062708'
    mean_minus_mode: '-0.0009058413182096439419873306163441967844083'
    variance: '0.02470336664879783498955463549908629731169'
    skewness: '-0.01152682939339305351576589751427022770002'
    excess_kurtosis: '0.007481893345482574231270545092804626826315'
    curvature: '-40.62963915602291747187143143663185101452'
    third_derivative: '-2.997785656722677739883007050567321658445'
    laplace_variance: '0.02461257399210153945153222586074151786098'
    log_likelihood: '-118.5583974499905086640165504992711604177'
    log_likelihood_laplace: '-118.5593134182158971645735120590203698265'
    binomial_constant: '0'
    saturated_log_likelihood: '0'
- id: trials-100/successes=0/eta=2.5/tau=0.5
  kind: group
  digits: 40
  tags: [ordinary]
  given: {successes: [0], trials: [100], eta: ['2.5'], tau: '0.5'}
  input: {family: binomial-logit, successes: [0], trials: [100], eta: ['2.5'], tau: '0.5', tau2: '0.25'}
  facts: {symmetric: false, skew: left}
  values:
    mode: '-4.122277019175113526011943982478046344773'
    mean: '-4.136884081895056715433379307448581036435'
    mean_minus_mode: '-0.01460706271994318942143532497053469166174'
    variance: '0.05691019781348359222705180405988610268764'
    skewness: '-0.1229961643534956567938679955402281969507'
    excess_kurtosis: '0.03738707804977960027439780187602024584075'
    curvature: '-17.77020122504937261780443904287834313591'
    third_derivative: '-9.229034500294330667951999402239423356763'
    laplace_variance: '0.05627398290742887218766302849728885036452'
    log_likelihood: '-52.74906756083331227084449949050115016033'
    log_likelihood_laplace: '-52.75126199235348601287005857723107371017'
    binomial_constant: '0'
    saturated_log_likelihood: '0'
- id: trials-100/successes=0/eta=2.5/tau=1.5
  kind: group
  digits: 40
  tags: [ordinary]
  given: {successes: [0], trials: [100], eta: ['2.5'], tau: '1.5'}
  input: {family: binomial-logit, successes: [0], trials: [100], eta: ['2.5'], tau: '1.5', tau2: '2.25'}
  facts: {symmetric: false, skew: left}
  values:
    mode: '-6.083166530502845828489228066778538518333'
    mean: '-6.215505254443572526952228245909120343614'
    mean_minus_mode: '-0.1323387239407266984630001791305818252808'
    variance: '0.3553392099433669604966630933197514101749'
    skewness: '-0.4544020367082278231155669419108256217583'
    excess_kurtosis: '0.370136157897264100449914243786320406378'
    curvature: '-3.074977885087032653200181483091781782878'
    third_derivative: '-2.488293680789383879409922866126115247361'
    laplace_variance: '0.3252055908596222293130262266315761124321'
    log_likelihood: '-11.91706544531193136531984577043302684043'
    log_likelihood_laplace: '-11.93127845170244318104964710671965701769'
    binomial_constant: '0'
    saturated_log_likelihood: '0'
- id: trials-100/successes=0/eta=2.5/tau=3
  kind: group
  digits: 40
  tags: [ordinary]
  given: {successes: [0], trials: [100], eta: ['2.5'], tau: '3'}
  input: {family: binomial-logit, successes: [0], trials: [100], eta: ['2.5'], tau: '3', tau2: '9'}
  facts: {symmetric: false, skew: left}
  values:
    mode: '-7.305602748421951555449032851174516580246'
    mean: '-7.783988319290931892844484409149276104545'
    mean_minus_mode: '-0.4783855708689803373954515579747595242988'
    variance: '1.441705941150264238705251516219130029048'
    skewness: '-0.8151172329994927312061876781153664502736'
    excess_kurtosis: '1.049457710916348731061825117039961996456'
    curvature: '-0.9162556348224698799399912179504880762054'
    third_derivative: '-0.7920732658329085782410769028503810161194'
    laplace_variance: '1.091398472211039773637993559937897042249'
    log_likelihood: '-4.788392078257417654804521114094002474668'
    log_likelihood_laplace: '-4.835030235844421727894722461950111243235'
    binomial_constant: '0'
    saturated_log_likelihood: '0'
- id: trials-100/successes=7/eta=-4/tau=0.25
  kind: group
  digits: 40
  tags: [ordinary]
  given: {successes: [7], trials: [100], eta: ['-4'], tau: '0.25'}
  input: {family: binomial-logit, successes: [7], trials: [100], eta: ['-4'], tau: '0.25', tau2: '0.0625'}
  facts: {symmetric: false, skew: left}
  values:
    mode: '0.2884032577641937096113560175067680563574'
    mean: '0.2850935743550888426657879472519477895474'
    mean_minus_mode: '-0.003309683409104866945568070254820266809977'
    variance: '0.05444138655029007403590484060273549500098'
    skewness: '-0.02840078395600670491412528318535659939893'
    excess_kurtosis: '-0.003480512767757055563489632679611353656529'
    curvature: '-18.32863948909685466007888594130061905059'
    third_derivative: '-2.217537869363736774689536875785884553243'
    laplace_variance: '0.0545594232782454650638409683558251640152'
    log_likelihood: '-5.633239238508162968425476432267041700848'
    log_likelihood_laplace: '-5.632662616407366508890319551624496162475'
    binomial_constant: '23.49632699756960270579692055543808181348'
    saturated_log_likelihood: '-1.867567694599538790893811961098390495222'
- id: trials-100/successes=7/eta=-4/tau=0.5
  kind: group
  digits: 40
  tags: [ordinary]
  given: {successes: [7], trials: [100], eta: ['-4'], tau: '0.5'}
  input: {family: binomial-logit, successes: [7], trials: [100], eta: ['-4'], tau: '0.5', tau2: '0.25'}
  facts: {symmetric: false, skew: left}
  values:
    mode: '0.7849334505997475719779600565463731844984'
    mean: '0.7565456420760197958573038698316802993973'
    mean_minus_mode: '-0.02838780852372777612065618671469288510104'
    variance: '0.1298334177727674265774471785103271413579'
    skewness: '-0.1548693383415752180977519624062872494011'
    excess_kurtosis: '0.02566848962813941644360563632970099425888'
    curvature: '-7.711249646437600134481695137898438172326'
    third_derivative: '-3.424721415217564807472993364532764007637'
    laplace_variance: '0.129680667317258285343066924083748625676'
    log_likelihood: '-4.507043873132599224446549618110751552841'
    log_likelihood_laplace: '-4.506322077246369693489379280226028006676'
    binomial_constant: '23.49632699756960270579692055543808181348'
    saturated_log_likelihood: '-1.867567694599538790893811961098390495222'
- id: trials-100/successes=7/eta=-4/tau=1.5
  kind: group
  digits: 40
  tags: [ordinary]
  given: {successes: [7], trials: [100], eta: ['-4'], tau: '1.5'}
  input: {family: binomial-logit, successes: [7], trials: [100], eta: ['-4'], tau: '1.5', tau2: '2.25'}
  facts: {symmetric: false, skew: left}
  values:
    mode: '1.31952630920825323466776498835229766555'
    mean: '1.255657377677636118417297376319387251333'
    mean_minus_mode: '-0.0638689315306171162504676120329104142166'
    variance: '0.1639485737364677904978458106455497860642'
    skewness: '-0.3259435166518612204855686624577596981841'
    excess_kurtosis: '0.2185859223321598489799022312479753713187'
    curvature: '-6.446652858246933816032764783785404333555'
    third_derivative: '-5.232299875117816617546649794813625345384'
    laplace_variance: '0.1551192567660505801639665180312095496578'
    log_likelihood: '-3.610002245283222074751225126747810143405'
    log_likelihood_laplace: '-3.619607863148285827541707341330383828152'
    binomial_constant: '23.49632699756960270579692055543808181348'
    saturated_log_likelihood: '-1.867567694599538790893811961098390495222'
- id: trials-100/successes=7/eta=-4/tau=3
  kind: group
  digits: 40
  tags: [ordinary]
  given: {successes: [7], trials: [100], eta: ['-4'], tau: '3'}
  input: {family: binomial-logit, successes: [7], trials: [100], eta: ['-4'], tau: '3', tau2: '9'}
  facts: {symmetric: false, skew: left}
  values:
    mode: '1.389352097933443653464320094749556904796'
    mean: '1.322494508687214854493553953837269489961'
    mean_minus_mode: '-0.06685758924622879897076614091228741483443'
    variance: '0.1644032609809513048541746773195166653753'
    skewness: '-0.3451680549412353446900535411900738437065'
    excess_kurtosis: '0.2542132410159136705469409617669560776771'
    curvature: '-6.488112490981170685310370486510248279856'
    third_derivative: '-5.503909853900799972307144367439358418108'
    laplace_variance: '0.1541280305158171039468611366461806686816'
    log_likelihood: '-3.998889640500431035171969280719577766315'
    log_likelihood_laplace: '-4.010260290693067902219171406027927221986'
    binomial_constant: '23.49632699756960270579692055543808181348'
    saturated_log_likelihood: '-1.867567694599538790893811961098390495222'
- id: trials-100/successes=7/eta=-1/tau=0.25
  kind: group
  digits: 40
  tags: [ordinary]
  given: {successes: [7], trials: [100], eta: ['-1'], tau: '0.25'}
  input: {family: binomial-logit, successes: [7], trials: [100], eta: ['-1'], tau: '0.25', tau2: '0.0625'}
  facts: {symmetric: false, skew: left}
  values:
    mode: '-0.6066173628668756491388059208475883446803'
    mean: '-0.6117685447891505690555102877345236794464'
    mean_minus_mode: '-0.005151181922274919916704366886935334766077'
    variance: '0.03349165803088461054914119882401834041095'
    skewness: '-0.05605619978134687699678319478015370119061'
    excess_kurtosis: '0.006884140110082668747824661450673178689541'
    curvature: '-29.91501427322340846193758308970719107782'
    third_derivative: '-9.265763710915261418480610748421678652181'
    laplace_variance: '0.03342803018132231713782902109742390630399'
    log_likelihood: '-9.285632079863856465164716329384804397026'
    log_likelihood_laplace: '-9.285977552825084349471599102083872680551'
    binomial_constant: '23.49632699756960270579692055543808181348'
    saturated_log_likelihood: '-1.867567694599538790893811961098390495222'
- id: trials-100/successes=7/eta=-1/tau=0.5
  kind: group
  digits: 40
  tags: [ordinary]
  given: {successes: [7], trials: [100], eta: ['-1'], tau: '0.5'}
  input: {family: binomial-logit, successes: [7], trials: [100], eta: ['-1'], tau: '0.5', tau2: '0.25'}
  facts: {symmetric: false, skew: left}
  values:
    mode: '-1.064610182556278661415190332283120880508'
    mean: '-1.084313859592773831191193660600048780776'
    mean_minus_mode: '-0.01970367703649516977600332831692790026851'
    variance: '0.07229302044014387385404933498342820944578'
    skewness: '-0.146590596583091052815078031659157860253'
    excess_kurtosis: '0.04364849852141735648958280797089735197881'
    curvature: '-13.99091585346519651874772190088129205973'
    third_derivative: '-7.741273173927108886621664672554200961565'
    laplace_variance: '0.071474949208012372887420753294172889175'
    log_likelihood: '-5.791007048344523883205432179863175333348'
    log_likelihood_laplace: '-5.792977804563838709063587971458743118888'
    binomial_constant: '23.49632699756960270579692055543808181348'
    saturated_log_likelihood: '-1.867567694599538790893811961098390495222'
- id: trials-100/successes=7/eta=-1/tau=1.5
  kind: group
  digits: 40
  tags: [ordinary]
  given: {successes: [7], trials: [100], eta: ['-1'], tau: '1.5'}
  input: {family: binomial-logit, successes: [7], trials: [100], eta: ['-1'], tau: '1.5', tau2: '2.25'}
  facts: {symmetric: false, skew: left}
  values:
    mode: '-1.489201465437742005906722400871845474691'
    mean: '-1.542922334764654803746045561479521592518'
    mean_minus_mode: '-0.0537208693269127978393231606076761178268'
    variance: '0.1395475250863928254717980145797634853422'
    skewness: '-0.2965851155011396010777112424631170618557'
    excess_kurtosis: '0.1860516153164877275123350550660349214765'
    curvature: '-7.519269654434649204631669150023730408389'
    third_derivative: '-5.990697768854391260486512362637574879843'
    laplace_variance: '0.1329916396082734885280392074160031491576'
    log_likelihood: '-3.79790702243892361862696436218903579055'
    log_likelihood_laplace: '-3.806408896338135634114858979391418620535'
    binomial_constant: '23.49632699756960270579692055543808181348'
    saturated_log_likelihood: '-1.867567694599538790893811961098390495222'
- id: trials-100/successes=7/eta=-1/tau=3
  kind: group
  digits: 40
  tags: [ordinary]
  given: {successes: [7], trials: [100], eta: ['-1'], tau: '3'}
  input: {family: binomial-logit, successes: [7], trials: [100], eta: ['-1'], tau: '3', tau2: '9'}
  facts: {symmetric: false, skew: left}
  values:
    mode: '-1.560357542119289328992628232127105245765'
    mean: '-1.623941763740610744906616646095718618093'
    mean_minus_mode: '-0.06358422162132141591398841396861337232844'
    variance: '0.1570975152699094118718263941975679417713'
    skewness: '-0.335277888271399637840303064018894883166'
    excess_kurtosis: '0.2411803110803473719227433966465706329807'
    curvature: '-6.76991136073346683837875709731772402938'
    third_derivative: '-5.703479083139750260506792520014317351315'
    laplace_variance: '0.1477124214358484358737863445100696047774'
    log_likelihood: '-4.049063219619145599821021972461294028304'
    log_likelihood_laplace: '-4.059959976122258683540776524981833956515'
    binomial_constant: '23.49632699756960270579692055543808181348'
    saturated_log_likelihood: '-1.867567694599538790893811961098390495222'
- id: trials-100/successes=7/eta=0.5/tau=0.25
  kind: group
  digits: 40
  tags: [ordinary]
  given: {successes: [7], trials: [100], eta: ['0.5'], tau: '0.25'}
  input: {family: binomial-logit, successes: [7], trials: [100], eta: ['0.5'], tau: '0.25', tau2: '0.0625'}
  facts: {symmetric: false, skew: left}
  values:
    mode: '-1.386479906262331211918197310673210577764'
    mean: '-1.389669219780576607888736473909665766037'
    mean_minus_mode: '-0.003189313518245395970539163236455188273177'
    variance: '0.02736340195186396063964742804279081797616'
    skewness: '-0.03850764275073621455790679756790887103141'
    excess_kurtosis: '0.008087894363403067864113111866216231852226'
    curvature: '-36.66680759216851845096723534371518748568'
    third_derivative: '-8.604138224262864274170994625648816759931'
    laplace_variance: '0.02727262245250892907105881737242891998366'
    log_likelihood: '-33.00958381334315317308706888683030956227'
    log_likelihood_laplace: '-33.01035440897686372976795566450753346024'
    binomial_constant: '23.49632699756960270579692055543808181348'
    saturated_log_likelihood: '-1.867567694599538790893811961098390495222'
- id: trials-100/successes=7/eta=0.5/tau=0.5
  kind: group
  digits: 40
  tags: [ordinary]
  given: {successes: [7], trials: [100], eta: ['0.5'], tau: '0.5'}
  input: {family: binomial-logit, successes: [7], trials: [100], eta: ['0.5'], tau: '0.5', tau2: '0.25'}
  facts: {symmetric: false, skew: left}
  values:
    mode: '-2.179393825766472159851703362954489867699'
    mean: '-2.194649832568086621565493410959015261607'
    mean_minus_mode: '-0.01525600680161446171379004800452539390811'
    variance: '0.05864239016609480998250845525035078432649'
    skewness: '-0.1264975667286618144012420943088269103641'
    excess_kurtosis: '0.03843656610658451703074942215836553823522'
    curvature: '-17.24715356899042102828699396508548785529'
    third_derivative: '-9.082890893552721325838005715935645590908'
    laplace_variance: '0.05798058189717481458310407344012921438274'
    log_likelihood: '-15.58711793999241077946751475678655832584'
    log_likelihood_laplace: '-15.58930384996969562848228050411496704363'
    binomial_constant: '23.49632699756960270579692055543808181348'
    saturated_log_likelihood: '-1.867567694599538790893811961098390495222'
- id: trials-100/successes=7/eta=0.5/tau=1.5
  kind: group
  digits: 40
  tags: [ordinary]
  given: {successes: [7], trials: [100], eta: ['0.5'], tau: '1.5'}
  input: {family: binomial-logit, successes: [7], trials: [100], eta: ['0.5'], tau: '1.5', tau2: '2.25'}
  facts: {symmetric: false, skew: left}
  values:
    mode: '-2.903521728396021980393538338687796705822'
    mean: '-2.953156991880300837102921395314012288227'
    mean_minus_mode: '-0.04963526348427885670938305662621558240457'
    variance: '0.1299891079899374973845923224570270430376'
    skewness: '-0.2836399903682113113864468146041405569509'
    excess_kurtosis: '0.1724217742919589510096839617961744097492'
    curvature: '-8.047582253861456652587291610889425700789'
    third_derivative: '-6.342468508688571586543521191424981810016'
    laplace_variance: '0.1242609231511951097661884032207821321248'
    log_likelihood: '-5.296246310106917845328779198965067723264'
    log_likelihood_laplace: '-5.304278115861534025830719209735502504988'
    binomial_constant: '23.49632699756960270579692055543808181348'
    saturated_log_likelihood: '-1.867567694599538790893811961098390495222'
- id: trials-100/successes=7/eta=0.5/tau=3
  kind: group
  digits: 40
  tags: [ordinary]
  given: {successes: [7], trials: [100], eta: ['0.5'], tau: '3'}
  input: {family: binomial-logit, successes: [7], trials: [100], eta: ['0.5'], tau: '3', tau2: '9'}
  facts: {symmetric: false, skew: left}
  values:
    mode: '-3.035990345865083561736372304821031665516'
    mean: '-3.098044283000893437229604475724759662555'
    mean_minus_mode: '-0.06205393713580987549323217090372799703903'
    variance: '0.1536988701587678108460626549336992015572'
    skewness: '-0.3305562593728666597476279833535867781297'
    excess_kurtosis: '0.2350821849039051448818272217788905379542'
    curvature: '-6.910078924730788726799519027019403447291'
    third_derivative: '-5.801242096059596580524075933076931415164'
    laplace_variance: '0.1447161473686003113612438694512041644865'
    log_likelihood: '-4.442554190040842517479775758617422755735'
    log_likelihood_laplace: '-4.453228564126100793504193513245581730593'
    binomial_constant: '23.49632699756960270579692055543808181348'
    saturated_log_likelihood: '-1.867567694599538790893811961098390495222'
- id: trials-100/successes=7/eta=2.5/tau=0.25
  kind: group
  digits: 40
  tags: [ordinary]
  given: {successes: [7], trials: [100], eta: ['2.5'], tau: '0.25'}
  input: {family: binomial-logit, successes: [7], trials: [100], eta: ['2.5'], tau: '0.25', tau2: '0.0625'}
  facts: {symmetric: false, skew: left}
  values:
    mode: '-2.573190643438445113044187537173308351354'
    mean: '-2.573462100089041231981117922893429846442'
    mean_minus_mode: '-0.0002714566505961189369303857201214950878011'
    variance: '0.02450066513555362968934244841031105247736'
    skewness: '-0.003468909672313681647957991317023534543998'
    excess_kurtosis: '0.007400781940801633302264680656230987618668'
    curvature: '-40.9665494297663572703014724166939099186'
    third_derivative: '-0.9132512642812311592778336320360879862076'
    laplace_variance: '0.0244101593597579999127886012318439478978'
    log_likelihood: '-96.17777797670871582364152558075371281476'
    log_likelihood_laplace: '-96.17870360041128308124692032023029516075'
    binomial_constant: '23.49632699756960270579692055543808181348'
    saturated_log_likelihood: '-1.867567694599538790893811961098390495222'
- id: trials-100/successes=7/eta=2.5/tau=0.5
  kind: group
  digits: 40
  tags: [ordinary]
  given: {successes: [7], trials: [100], eta: ['2.5'], tau: '0.5'}
  input: {family: binomial-logit, successes: [7], trials: [100], eta: ['2.5'], tau: '0.5', tau2: '0.25'}
  facts: {symmetric: false, skew: left}
  values:
    mode: '-3.762706854828855830799819921193721458479'
    mean: '-3.773419309764930879652598841426239627682'
    mean_minus_mode: '-0.0107124549360750488527789202325181692034'
    variance: '0.04768079138709686996077051558005081932191'
    skewness: '-0.09872437763276738443560526660396451168402'
    excess_kurtosis: '0.03015225462679473394495462900211101652874'
    curvature: '-21.18843752055109440231238926056503047364'
    third_derivative: '-9.608052133083932751906331990389013984727'
    laplace_variance: '0.04719555177346511559119432507994287003409'
    log_likelihood: '-39.40128865660190030465827796705641216499'
    log_likelihood_laplace: '-39.40344790137493217965407864484443819553'
    binomial_constant: '23.49632699756960270579692055543808181348'
    saturated_log_likelihood: '-1.867567694599538790893811961098390495222'
- id: trials-100/successes=7/eta=2.5/tau=1.5
  kind: group
  digits: 40
  tags: [ordinary]
  given: {successes: [7], trials: [100], eta: ['2.5'], tau: '1.5'}
  input: {family: binomial-logit, successes: [7], trials: [100], eta: ['2.5'], tau: '1.5', tau2: '2.25'}
  facts: {symmetric: false, skew: left}
  values:
    mode: '-4.797591495254729026892073544262560178758'
    mean: '-4.842544047702548466025700346725712205613'
    mean_minus_mode: '-0.04495255244781943913362680246315202685424'
    variance: '0.1192251080254717100464754975063859033922'
    skewness: '-0.2678756109034771248699709006758066147007'
    excess_kurtosis: '0.1564755677629814654613695422263189657549'
    curvature: '-8.742725076891752217387964972444300014502'
    third_derivative: '-6.782639027571651460220299933894215542554'
    laplace_variance: '0.1143808127563269903968221014053457513638'
    log_likelihood: '-8.760294182392888230412148756517771169191'
    log_likelihood_laplace: '-8.767770195689670828935852485462776169414'
    binomial_constant: '23.49632699756960270579692055543808181348'
    saturated_log_likelihood: '-1.867567694599538790893811961098390495222'
- id: trials-100/successes=7/eta=2.5/tau=3
  kind: group
  digits: 40
  tags: [ordinary]
  given: {successes: [7], trials: [100], eta: ['2.5'], tau: '3'}
  input: {family: binomial-logit, successes: [7], trials: [100], eta: ['2.5'], tau: '3', tau2: '9'}
  facts: {symmetric: false, skew: left}
  values:
    mode: '-5.004257017780940055215750359463268479175'
    mean: '-5.064370856967615196700007084691803761922'
    mean_minus_mode: '-0.06011383918667514148425672522853528274799'
    variance: '0.1494056549782612740450316856703182035592'
    skewness: '-0.3244754635300563908299209954666589785117'
    excess_kurtosis: '0.2273473706090405208093920783135379035031'
    curvature: '-7.096203993020054051227782881294345772393'
    third_derivative: '-5.929501656054703108758078655225519561615'
    laplace_variance: '0.1409204133623577997966089385240370062474'
    log_likelihood: '-5.349471539660952153016950945695151287309'
    log_likelihood_laplace: '-5.359863229631961202314814858932778830716'
    binomial_constant: '23.49632699756960270579692055543808181348'
    saturated_log_likelihood: '-1.867567694599538790893811961098390495222'
- id: trials-100/successes=60/eta=-4/tau=0.25
  kind: group
  digits: 40
  tags: [ordinary]
  given: {successes: [60], trials: [100], eta: ['-4'], tau: '0.25'}
  input: {family: binomial-logit, successes: [60], trials: [100], eta: ['-4'], tau: '0.25', tau2: '0.0625'}
  facts: {symmetric: false, skew: left}
  values:
    mode: '2.556360297281049636935113620565817792142'
    mean: '2.551555659705393147417726105547469719088'
    mean_minus_mode: '-0.004804637575656489517387515018348073053496'
    variance: '0.03187006032213805546521973451322985976539'
    skewness: '-0.05363527132434520015391400897507745762997'
    excess_kurtosis: '0.007486944411950824313470537954674538372866'
    curvature: '-31.450809349341326260212543174884235519'
    third_derivative: '-9.549145516216539199450891368286230925495'
    laplace_variance: '0.0317956841393953819564009497236467049553'
    log_likelihood: '-95.6385506489107472509599088005838701017'
    log_likelihood_laplace: '-95.63901631098829342501978750975109497548'
    binomial_constant: '64.79056241713450352773804836569274564683'
    saturated_log_likelihood: '-2.51060428379114007193388588324741330386'
- id: trials-100/successes=60/eta=-4/tau=0.5
  kind: group
  digits: 40
  tags: [ordinary]
  given: {successes: [60], trials: [100], eta: ['-4'], tau: '0.5'}
  input: {family: binomial-logit, successes: [60], trials: [100], eta: ['-4'], tau: '0.5', tau2: '0.25'}
  facts: {symmetric: false, skew: left}
  values:
    mode: '3.792464045733710763031103406157309376833'
    mean: '3.790911347996299415981721505849835347107'
    mean_minus_mode: '-0.001552697737411347049381900307474029725979'
    variance: '0.03506606489229505798261058627795645926156'
    skewness: '-0.01670670663553875689881387840488001825028'
    excess_kurtosis: '0.015364441593913701792904888279249186716'
    curvature: '-28.732725870477703746106757724470657289'
    third_derivative: '-2.557292715246434098901768023886011985653'
    laplace_variance: '0.03480352001783025496528641595988870412438'
    log_likelihood: '-36.88651303232141668746580653511702858363'
    log_likelihood_laplace: '-36.88837965888870550552084065244281833806'
    binomial_constant: '64.79056241713450352773804836569274564683'
    saturated_log_likelihood: '-2.51060428379114007193388588324741330386'
- id: trials-100/successes=60/eta=-4/tau=1.5
  kind: group
  digits: 40
  tags: [ordinary]
  given: {successes: [60], trials: [100], eta: ['-4'], tau: '1.5'}
  input: {family: binomial-logit, successes: [60], trials: [100], eta: ['-4'], tau: '1.5', tau2: '2.25'}
  facts: {symmetric: false, skew: right}
  values:
    mode: '4.325949722335820063093777247360293181448'
    mean: '4.32916926967925210907790272273114797873'
    mean_minus_mode: '0.003219547343432045984125475370854797282212'
    variance: '0.04074735979436637624165719440711595020457'
    skewness: '0.03230843356813448188410402307607853297074'
    excess_kurtosis: '0.02152631261536125347372181164113302973263'
    curvature: '-24.79200769679987070447000909576324052067'
    third_derivative: '3.933278566105922831539914506058997157583'
    laplace_variance: '0.04033557960411084697845173362665187165354'
    log_likelihood: '-8.75372539134932618404976648428587198984'
    log_likelihood_laplace: '-8.756218128401270480198966179400379120759'
    binomial_constant: '64.79056241713450352773804836569274564683'
    saturated_log_likelihood: '-2.51060428379114007193388588324741330386'
- id: trials-100/successes=60/eta=-4/tau=3
  kind: group
  digits: 40
  tags: [ordinary]
  given: {successes: [60], trials: [100], eta: ['-4'], tau: '3'}
  input: {family: binomial-logit, successes: [60], trials: [100], eta: ['-4'], tau: '3', tau2: '9'}
  facts: {symmetric: false, skew: right}
  values:
    mode: '4.385203679178939899796246370440897193253'
    mean: '4.389141939648323511977747461224555202522'
    mean_minus_mode: '0.003938260469383612181501090783658009268426'
    variance: '0.04175472073332194619185394063020404656374'
    skewness: '0.03907208018242872110367044734759009780324'
    excess_kurtosis: '0.02305329179568733321560218754898305494396'
    curvature: '-24.20618600628942279890228142534858355131'
    third_derivative: '4.584210954412488910754596733832159079485'
    laplace_variance: '0.04131175393513760957375542255419146432555'
    log_likelihood: '-6.273188054184065470035848893243011537108'
    log_likelihood_laplace: '-6.275787530189209925053639565784370026718'
    binomial_constant: '64.79056241713450352773804836569274564683'
    saturated_log_likelihood: '-2.51060428379114007193388588324741330386'
- id: trials-100/successes=60/eta=-1/tau=0.25
  kind: group
  digits: 40
  tags: [ordinary]
  given: {successes: [60], trials: [100], eta: ['-1'], tau: '0.25'}
  input: {family: binomial-logit, successes: [60], trials: [100], eta: ['-1'], tau: '0.25', tau2: '0.0625'}
  facts: {symmetric: false, skew: left}
  values:
    mode: '0.8534991085753242613000661748960551909982'
    mean: '0.8529560151700773658444492125197737836051'
    mean_minus_mode: '-0.0005430934052468954556169623762814073931391'
    variance: '0.02456061229791320141886942511206720227633'
    skewness: '-0.006931430800509365873615414761551130205073'
    excess_kurtosis: '0.007425317365332825794666957727029405337675'
    curvature: '-40.86633768289352236706138601408023544458'
    third_derivative: '-1.818219518103732505120092868850261554446'
    laplace_variance: '0.02447001754254567831678181319304839147812'
    log_likelihood: '-12.552828386023488871287054502008208729'
    log_likelihood_laplace: '-12.5537511772397051949263374854318393669'
    binomial_constant: '64.79056241713450352773804836569274564683'
    saturated_log_likelihood: '-2.51060428379114007193388588324741330386'
- id: trials-100/successes=60/eta=-1/tau=0.5
  kind: group
  digits: 40
  tags: [ordinary]
  given: {successes: [60], trials: [100], eta: ['-1'], tau: '0.5'}
  input: {family: binomial-logit, successes: [60], trials: [100], eta: ['-1'], tau: '0.5', tau2: '0.25'}
  facts: {symmetric: false, skew: right}
  values:
    mode: '1.207535954266289236968896593842690623167'
    mean: '1.209088652003700584018278494150164652893'
    mean_minus_mode: '0.001552697737411347049381900307474029725979'
    variance: '0.03506606489229505798261058627795645926156'
    skewness: '0.01670670663553875689881387840488001825028'
    excess_kurtosis: '0.015364441593913701792904888279249186716'
    curvature: '-28.732725870477703746106757724470657289'
    third_derivative: '2.557292715246434098901768023886011985653'
    laplace_variance: '0.03480352001783025496528641595988870412438'
    log_likelihood: '-6.886513032321416687465806535117028583632'
    log_likelihood_laplace: '-6.888379658888705505520840652442818338064'
    binomial_constant: '64.79056241713450352773804836569274564683'
    saturated_log_likelihood: '-2.51060428379114007193388588324741330386'
- id: trials-100/successes=60/eta=-1/tau=1.5
  kind: group
  digits: 40
  tags: [ordinary]
  given: {successes: [60], trials: [100], eta: ['-1'], tau: '1.5'}
  input: {family: binomial-logit, successes: [60], trials: [100], eta: ['-1'], tau: '1.5', tau2: '2.25'}
  facts: {symmetric: false, skew: right}
  values:
    mode: '1.379973797206944572683645087463671600939'
    mean: '1.383749600674804953612722203430264040946'
    mean_minus_mode: '0.003775803467860380929077115966592440007816'
    variance: '0.0411340024606111324278643688337551011869'
    skewness: '0.03771597933853977170279855846545022582807'
    excess_kurtosis: '0.02226854727902801328697273557162208593694'
    curvature: '-24.56334714704856247384938591308129723571'
    third_derivative: '4.527927618325468560918651257569861039915'
    laplace_variance: '0.04071106409128595335951778510314154729378'
    log_likelihood: '-4.945170083008716132732302996006565367814'
    log_likelihood_laplace: '-4.947691758375987926000665882541324991205'
    binomial_constant: '64.79056241713450352773804836569274564683'
    saturated_log_likelihood: '-2.51060428379114007193388588324741330386'
- id: trials-100/successes=60/eta=-1/tau=3
  kind: group
  digits: 40
  tags: [ordinary]
  given: {successes: [60], trials: [100], eta: ['-1'], tau: '3'}
  input: {family: binomial-logit, successes: [60], trials: [100], eta: ['-1'], tau: '3', tau2: '9'}
  facts: {symmetric: false, skew: right}
  values:
    mode: '1.398992460763129481135987654705063097069'
    mean: '1.403078949411771056435906936321437863472'
    mean_minus_mode: '0.004086488648641575299919281616374766403294'
    variance: '0.04186808776192327027302352678582298866152'
    skewness: '0.0404891616385985976440875337647184497261'
    excess_kurtosis: '0.02327760872122566866645158879424458026987'
    curvature: '-24.14195820531260385558316907324873599286'
    third_derivative: '4.731460587927988669017706353373871262166'
    laplace_variance: '0.04142166064142813096129423781791230547177'
    log_likelihood: '-5.307818955691602989152843479198223647362'
    log_likelihood_laplace: '-5.310427413085138937874145994495857575829'
    binomial_constant: '64.79056241713450352773804836569274564683'
    saturated_log_likelihood: '-2.51060428379114007193388588324741330386'
- id: trials-100/successes=60/eta=0.5/tau=0.25
  kind: group
  digits: 40
  tags: [ordinary]
  given: {successes: [60], trials: [100], eta: ['0.5'], tau: '0.25'}
  input: {family: binomial-logit, successes: [60], trials: [100], eta: ['0.5'], tau: '0.25', tau2: '0.0625'}
  facts: {symmetric: false, skew: right}
  values:
    mode: '-0.05663236287063812749721943196552278787319'
    mean: '-0.05499806093126855231929002058697361759247'
    mean_minus_mode: '0.001634301939369575177929411378549170280711'
    variance: '0.02521029459450801451863862155166712719951'
    skewness: '0.02058091504460711960356901557857110449642'
    excess_kurtosis: '0.00766204439332048312802858928008894619684'
    curvature: '-39.81056594403172021415837591363128391659'
    third_derivative: '5.193616744229596096211443009729395559014'
    laplace_variance: '0.02511895966025363623803652473839826033018'
    log_likelihood: '-3.008337780059951804336980835550993737741'
    log_likelihood_laplace: '-3.009228653058444289032591802244377896567'
    binomial_constant: '64.79056241713450352773804836569274564683'
    saturated_log_likelihood: '-2.51060428379114007193388588324741330386'
- id: trials-100/successes=60/eta=0.5/tau=0.5
  kind: group
  digits: 40
  tags: [ordinary]
  given: {successes: [60], trials: [100], eta: ['0.5'], tau: '0.5'}
  input: {family: binomial-logit, successes: [60], trials: [100], eta: ['0.5'], tau: '0.5', tau2: '0.25'}
  facts: {symmetric: false, skew: right}
  values:
    mode: '-0.0810140827946551443875681741646210568989'
    mean: '-0.07783973955378521400900558830599842303258'
    mean_minus_mode: '0.003174343240869930378562585858622633866322'
    variance: '0.03607861858815500111599775590124736389319'
    skewness: '0.03367126918921714055457473969230926054731'
    excess_kurtosis: '0.01677556373303984001613162606211535920852'
    curvature: '-27.93413860870650640629958556079848673748'
    third_derivative: '4.941947904690461376926094619679922039058'
    laplace_variance: '0.03579849065717459466451754237353342112556'
    log_likelihood: '-3.495798687637046533488489404271101800242'
    log_likelihood_laplace: '-3.497700195149453654116881905682873014569'
    binomial_constant: '64.79056241713450352773804836569274564683'
    saturated_log_likelihood: '-2.51060428379114007193388588324741330386'
- id: trials-100/successes=60/eta=0.5/tau=1.5
  kind: group
  digits: 40
  tags: [ordinary]
  given: {successes: [60], trials: [100], eta: ['0.5'], tau: '1.5'}
  input: {family: binomial-logit, successes: [60], trials: [100], eta: ['0.5'], tau: '1.5', tau2: '2.25'}
  facts: {symmetric: false, skew: right}
  values:
    mode: '-0.09281578515048190744364049938395406242197'
    mean: '-0.08875593486922749287881433293364987058366'
    mean_minus_mode: '0.00405985028125441456482616645030419183831'
    variance: '0.04135222249711328068900664801186009498753'
    skewness: '0.04044853556472773659954493114651023690254'
    excess_kurtosis: '0.02268714173597948939157712493509984118473'
    curvature: '-24.43617713560149178024153713590288980421'
    third_derivative: '4.818140418292300361426062312075215675268'
    laplace_variance: '0.04092293137550892095193689890943529734715'
    log_likelihood: '-4.51351360965746000104556716708877795861'
    log_likelihood_laplace: '-4.51605159695518587759634593905679980897'
    binomial_constant: '64.79056241713450352773804836569274564683'
    saturated_log_likelihood: '-2.51060428379114007193388588324741330386'
- id: trials-100/successes=60/eta=0.5/tau=3
  kind: group
  digits: 40
  tags: [ordinary]
  given: {successes: [60], trials: [100], eta: ['0.5'], tau: '3'}
  input: {family: binomial-logit, successes: [60], trials: [100], eta: ['0.5'], tau: '3', tau2: '9'}
  facts: {symmetric: false, skew: right}
  values:
    mode: '-0.09409922832989694424562564285571720785306'
    mean: '-0.08993818681318909776814446547556649973417'
    mean_minus_mode: '0.004161041516707846477481177380150708118886'
    variance: '0.0419264671769226546123139080000145901094'
    skewness: '0.04119986288293267644942574577470014186271'
    excess_kurtosis: '0.02339311639213796077438796311235530547427'
    curvature: '-24.10901892397973410715507807499523566022'
    third_derivative: '4.804599750588664471086803100507869627255'
    laplace_variance: '0.04147825355951595808876522377656272083602'
    log_likelihood: '-5.198390693945582921687177087859952190669'
    log_likelihood_laplace: '-5.20100377569718486156516938423218934822'
    binomial_constant: '64.79056241713450352773804836569274564683'
    saturated_log_likelihood: '-2.51060428379114007193388588324741330386'
- id: trials-100/successes=60/eta=2.5/tau=0.25
  kind: group
  digits: 40
  tags: [ordinary]
  given: {successes: [60], trials: [100], eta: ['2.5'], tau: '0.25'}
  input: {family: binomial-logit, successes: [60], trials: [100], eta: ['2.5'], tau: '0.25', tau2: '0.0625'}
  facts: {symmetric: false, skew: right}
  values:
    mode: '-1.181169335809389240995025155854643381712'
    mean: '-1.17667518734303195061017824980634803014'
    mean_minus_mode: '0.00449414846635729038484690604829535157197'
    variance: '0.03070968578584117803235512337010580871564'
    skewness: '0.05113538277762790427501174757574605680201'
    excess_kurtosis: '0.00780667653050868106796828003147497345228'
    curvature: '-32.64864596577758648324252264561917927126'
    third_derivative: '9.622487624362934738617198096042558272822'
    laplace_variance: '0.03062914158976770887063264579159161952444'
    log_likelihood: '-23.18054187528576654233410805214502162764'
    log_likelihood_laplace: '-23.18109108279315665461775295831245083423'
    binomial_constant: '64.79056241713450352773804836569274564683'
    saturated_log_likelihood: '-2.51060428379114007193388588324741330386'
- id: trials-100/successes=60/eta=2.5/tau=0.5
  kind: group
  digits: 40
  tags: [ordinary]
  given: {successes: [60], trials: [100], eta: ['2.5'], tau: '0.5'}
  input: {family: binomial-logit, successes: [60], trials: [100], eta: ['2.5'], tau: '0.5', tau2: '0.25'}
  facts: {symmetric: false, skew: right}
  values:
    mode: '-1.785403045717080683217760986366260592475'
    mean: '-1.779822951024183367584794387937797250097'
    mean_minus_mode: '0.005580094692897315632966598428463342378153'
    variance: '0.03869675791161562904919640117055864656259'
    skewness: '0.05714370214093117636324248762944477584139'
    excess_kurtosis: '0.02023783673476170946042398251879024108742'
    curvature: '-26.06165131772140295803866378170297533772'
    third_derivative: '7.563445420040923735829966206922020530151'
    laplace_variance: '0.03837055403009017891009759353702217873504'
    log_likelihood: '-10.94036522650783146489872071256308492607'
    log_likelihood_laplace: '-10.94234735962247360791049188156489617'
    binomial_constant: '64.79056241713450352773804836569274564683'
    saturated_log_likelihood: '-2.51060428379114007193388588324741330386'
- id: trials-100/successes=60/eta=2.5/tau=1.5
  kind: group
  digits: 40
  tags: [ordinary]
  given: {successes: [60], trials: [100], eta: ['2.5'], tau: '1.5'}
  input: {family: binomial-logit, successes: [60], trials: [100], eta: ['2.5'], tau: '1.5', tau2: '2.25'}
  facts: {symmetric: false, skew: right}
  values:
    mode: '-2.056304954211009094020336017900143984918'
    mean: '-2.051859441587391088139064686601343846533'
    mean_minus_mode: '0.004445512623618005881271331298800138385004'
    variance: '0.04167010268363123150336994970641348310547'
    skewness: '0.04412545212195810636847456719417561759473'
    excess_kurtosis: '0.02329649207984404293238393679130453847633'
    curvature: '-24.253309406411440692468729317325489067'
    third_derivative: '5.196957765508364965112314108235393170941'
    laplace_variance: '0.0412314865259438272566871894888141027544'
    log_likelihood: '-5.464919150362390739332849175040977777723'
    log_likelihood_laplace: '-5.46748087238517803520659115417004344901'
    binomial_constant: '64.79056241713450352773804836569274564683'
    saturated_log_likelihood: '-2.51060428379114007193388588324741330386'
- id: trials-100/successes=60/eta=2.5/tau=3
  kind: group
  digits: 40
  tags: [ordinary]
  given: {successes: [60], trials: [100], eta: ['2.5'], tau: '3'}
  input: {family: binomial-logit, successes: [60], trials: [100], eta: ['2.5'], tau: '3', tau2: '9'}
  facts: {symmetric: false, skew: right}
  values:
    mode: '-2.084873300051757881005440992259433949481'
    mean: '-2.080612385505569581862681249317035930409'
    mean_minus_mode: '0.004260914546188299142759742942398019071612'
    variance: '0.0420060848128453524187093541715303366608'
    skewness: '0.04214977124442114999633995379746933316476'
    excess_kurtosis: '0.02355063828381146245521680023034715183171'
    curvature: '-24.06424396411276726841613238276001003885'
    third_derivative: '4.901602675351032878523357627280508501028'
    laplace_variance: '0.04155542976921732423378397444181618207508'
    log_likelihood: '-5.439563307401899736396454149891077869202'
    log_likelihood_laplace: '-5.442182695078069643806537611043235960335'
    binomial_constant: '64.79056241713450352773804836569274564683'
    saturated_log_likelihood: '-2.51060428379114007193388588324741330386'
- id: trials-1000/successes=1/eta=-4/tau=0.25
  kind: group
  digits: 40
  tags: [ordinary]
  given: {successes: [1], trials: [1000], eta: ['-4'], tau: '0.25'}
  input: {family: binomial-logit, successes: [1], trials: [1000], eta: ['-4'], tau: '0.25', tau2: '0.0625'}
  facts: {symmetric: false, skew: left}
  values:
    mode: '-0.5750445624466084482780532536268466491644'
    mean: '-0.5822825292819198455822440232764881774859'
    mean_minus_mode: '-0.007237966835311397304190769649641528321571'
    variance: '0.03826385524512178301043550150971567976391'
    skewness: '-0.07362856301223709159315849229772828040621'
    excess_kurtosis: '0.002555836563575196614471942611856083088554'
    curvature: '-26.09665845345479439311180979558711789768'
    third_derivative: '-9.890672223186612401340691098340277031599'
    laplace_variance: '0.03831908218378109821651447553800317887131'
    log_likelihood: '-10.81099527564138616246095192413319662286'
    log_likelihood_laplace: '-10.81040536279708845886271783213755732937'
    binomial_constant: '6.907755278982137052053974364053092622803'
    saturated_log_likelihood: '-0.9994998332499499666428392718142766157945'
- id: trials-1000/successes=1/eta=-4/tau=1
  kind: group
  digits: 40
  tags: [ordinary]
  given: {successes: [1], trials: [1000], eta: ['-4'], tau: '1'}
  input: {family: binomial-logit, successes: [1], trials: [1000], eta: ['-4'], tau: '1', tau2: '1'}
  facts: {symmetric: false, skew: left}
  values:
    mode: '-1.855610076538527326569817029900012131082'
    mean: '-1.94989492617578523085841317375778466898'
    mean_minus_mode: '-0.09428484963725790428859614385777253789821'
    variance: '0.2709278557501318982169508783973322147553'
    skewness: '-0.3582448887877170236339546767919081963226'
    excess_kurtosis: '0.2001564303088579005025326823719448889409'
    curvature: '-3.847455567629298952673618794162431960895'
    third_derivative: '-2.831193122006463036360753233829332130046'
    laplace_variance: '0.2599120334003424839536019124816775448357'
    log_likelihood: '-4.197664816213924445496059224332512545255'
    log_likelihood_laplace: '-4.202900304464748220402665128072713724822'
    binomial_constant: '6.907755278982137052053974364053092622803'
    saturated_log_likelihood: '-0.9994998332499499666428392718142766157945'
- id: trials-1000/successes=1/eta=-4/tau=3
  kind: group
  digits: 40
  tags: [ordinary]
  given: {successes: [1], trials: [1000], eta: ['-4'], tau: '3'}
  input: {family: binomial-logit, successes: [1], trials: [1000], eta: ['-4'], tau: '3', tau2: '9'}
  facts: {symmetric: false, skew: left}
  values:
    mode: '-2.648506744159921195505083607494562610131'
    mean: '-2.989074094920534225504730177608721166255'
    mean_minus_mode: '-0.3405673507606130299996465701141585561238'
    variance: '0.9100920634978666361174239609208436072577'
    skewness: '-0.7671796977815974935699099461582906106356'
    excess_kurtosis: '1.018176752672773004484469953847043087383'
    curvature: '-1.403714481334204340639025035492418804852'
    third_derivative: '-1.289257392650744886206808008260516228941'
    laplace_variance: '0.7123955856389817375029074846084705818399'
    log_likelihood: '-2.653655445771440259527130933563009722281'
    log_likelihood_laplace: '-2.69374087674257321311506684862134543145'
    binomial_constant: '6.907755278982137052053974364053092622803'
    saturated_log_likelihood: '-0.9994998332499499666428392718142766157945'
- id: trials-1000/successes=1/eta=-1/tau=0.25
  kind: group
  digits: 40
  tags: [ordinary]
  given: {successes: [1], trials: [1000], eta: ['-1'], tau: '0.25'}
  input: {family: binomial-logit, successes: [1], trials: [1000], eta: ['-1'], tau: '0.25', tau2: '0.0625'}
  facts: {symmetric: false, skew: left}
  values:
    mode: '-2.256307045297796290571463253384311061788'
    mean: '-2.262479740979426054450646722915529193047'
    mean_minus_mode: '-0.006172695681629763879183469531218131258836'
    variance: '0.01938425479752402956112956561065362596754'
    skewness: '-0.08858958361215101641824778665569048969925'
    excess_kurtosis: '0.01306163876929463106530527110403856674541'
    curvature: '-51.72443499975413039680609755392742318666'
    third_derivative: '-33.0736167096193126349612733202754198232'
    laplace_variance: '0.01933322229628517840155135854615112148797'
    log_likelihood: '-75.46892378783883877108622045438833106176'
    log_likelihood_laplace: '-75.46925704457644720762077390076791455137'
    binomial_constant: '6.907755278982137052053974364053092622803'
    saturated_log_likelihood: '-0.9994998332499499666428392718142766157945'
- id: trials-1000/successes=1/eta=-1/tau=1
  kind: group
  digits: 40
  tags: [ordinary]
  given: {successes: [1], trials: [1000], eta: ['-1'], tau: '1'}
  input: {family: binomial-logit, successes: [1], trials: [1000], eta: ['-1'], tau: '1', tau2: '1'}
  facts: {symmetric: false, skew: left}
  values:
    mode: '-4.245185651860719384310154549068290148102'
    mean: '-4.312033960235294841388957558336809388961'
    mean_minus_mode: '-0.06684830837457545707880300926851924085976'
    variance: '0.1679924771745052026444461398444666905213'
    skewness: '-0.3295148572518795802487386218197123091231'
    excess_kurtosis: '0.1920273219431566934675682001716652594617'
    curvature: '-6.217673679338233824580171356861032154773'
    third_derivative: '-5.162938345100321360361807218316092291479'
    laplace_variance: '0.1608318563457375078036565611652380616333'
    log_likelihood: '-13.51438294729171990159030927531786340837'
    log_likelihood_laplace: '-13.5209188273364200456899738295888964308'
    binomial_constant: '6.907755278982137052053974364053092622803'
    saturated_log_likelihood: '-0.9994998332499499666428392718142766157945'
- id: trials-1000/successes=1/eta=-1/tau=3
  kind: group
  digits: 40
  tags: [ordinary]
  given: {successes: [1], trials: [1000], eta: ['-1'], tau: '3'}
  input: {family: binomial-logit, successes: [1], trials: [1000], eta: ['-1'], tau: '3', tau2: '9'}
  facts: {symmetric: false, skew: left}
  values:
    mode: '-5.433801996449253516167115053489730219758'
    mean: '-5.718149448907473264771569789898080894836'
    mean_minus_mode: '-0.2843474524582197486044547364083506750777'
    variance: '0.7274553560924701410615936261663488232842'
    skewness: '-0.7234614380774481686081373944770998124215'
    excess_kurtosis: '0.9380026660885047413677424100218634781371'
    curvature: '-1.712294855900871348011001330933685679406'
    third_derivative: '-1.596047929427042785047644998337810645736'
    laplace_variance: '0.5840115658549243923379414614496215449222'
    log_likelihood: '-4.103174175351879213464052740206706143921'
    log_likelihood_laplace: '-4.13896409660029026240031878726743996812'
    binomial_constant: '6.907755278982137052053974364053092622803'
    saturated_log_likelihood: '-0.9994998332499499666428392718142766157945'
- id: trials-1000/successes=1/eta=1.5/tau=0.25
  kind: group
  digits: 40
  tags: [ordinary]
  given: {successes: [1], trials: [1000], eta: ['1.5'], tau: '0.25'}
  input: {family: binomial-logit, successes: [1], trials: [1000], eta: ['1.5'], tau: '0.25', tau2: '0.0625'}
  facts: {symmetric: false, skew: left}
  values:
    mode: '-4.131938103507074157868484741747947090519'
    mean: '-4.136323798141276768097932585876367883855'
    mean_minus_mode: '-0.004385694634202610229447844128420793335712'
    variance: '0.01275812592612081539165859407928389468679'
    skewness: '-0.07771901469028350631817037163441440266834'
    excess_kurtosis: '0.0117727709879871908465320572006703312431'
    curvature: '-78.60712203905026916349510472456838450537'
    third_derivative: '-54.20386769564195055241380327039001307255'
    laplace_variance: '0.0127214936008371130891375234443002298581'
    log_likelihood: '-202.5720180169654760177795285131284789725'
    log_likelihood_laplace: '-202.5724861706390066334155437860615664967'
    binomial_constant: '6.907755278982137052053974364053092622803'
    saturated_log_likelihood: '-0.9994998332499499666428392718142766157945'
- id: trials-1000/successes=1/eta=1.5/tau=1
  kind: group
  digits: 40
  tags: [ordinary]
  given: {successes: [1], trials: [1000], eta: ['1.5'], tau: '1'}
  input: {family: binomial-logit, successes: [1], trials: [1000], eta: ['1.5'], tau: '1', tau2: '1'}
  facts: {symmetric: false, skew: left}
  values:
    mode: '-6.398985842380032742593366491586022394765'
    mean: '-6.451203682933614178801868025969822001432'
    mean_minus_mode: '-0.05221784055358143620850153438379960666736'
    variance: '0.124580412913494898690896181849393198361'
    skewness: '-0.300285267717450038418695629774732763664'
    excess_kurtosis: '0.1666540443750205811900437866268340230319'
    curvature: '-8.344240850884292579865332568631854975163'
    third_derivative: '-7.235560982726848647922458474226180932874'
    laplace_variance: '0.1198431370654915363744805889402098205822'
    log_likelihood: '-26.94597004771110086124762116921159873728'
    log_likelihood_laplace: '-26.95202037109116574568762714389663802126'
    binomial_constant: '6.907755278982137052053974364053092622803'
    saturated_log_likelihood: '-0.9994998332499499666428392718142766157945'
- id: trials-1000/successes=1/eta=1.5/tau=3
  kind: group
  digits: 40
  tags: [ordinary]
  given: {successes: [1], trials: [1000], eta: ['1.5'], tau: '3'}
  input: {family: binomial-logit, successes: [1], trials: [1000], eta: ['1.5'], tau: '3', tau2: '9'}
  facts: {symmetric: false, skew: left}
  values:
    mode: '-7.782761128016944847183537933343443645095'
    mean: '-8.03179138444969403914206957835120541767'
    mean_minus_mode: '-0.2490302564327491919585316450077617725751'
    variance: '0.6195504026602471120392805206601097736144'
    skewness: '-0.6881586240437218326205403615697819670199'
    excess_kurtosis: '0.8666756958624090252157046412630519613692'
    curvature: '-1.972385050383610210242254043846230705312'
    third_derivative: '-1.854332313513251661468302746435905953398'
    laplace_variance: '0.5070003951842514076095149032229262002086'
    log_likelihood: '-6.012195691580565103925206256498939384559'
    log_likelihood_laplace: '-6.044808089372078597720679477377236125293'
    binomial_constant: '6.907755278982137052053974364053092622803'
    saturated_log_likelihood: '-0.9994998332499499666428392718142766157945'
- id: trials-1000/successes=300/eta=-4/tau=0.25
  kind: group
  digits: 40
  tags: [ordinary]
  given: {successes: [300], trials: [1000], eta: ['-4'], tau: '0.25'}
  input: {family: binomial-logit, successes: [300], trials: [1000], eta: ['-4'], tau: '0.25', tau2: '0.0625'}
  facts: {symmetric: false, skew: left}
  values:
    mode: '2.918898496998541905216519171529951154982'
    mean: '2.917789101825539165153007280354696522524'
    mean_minus_mode: '-0.001109395173002740063511891175254632457605'
    variance: '0.004881167254080186773979000467772257542215'
    skewness: '-0.03179705451348788995227240381638915446578'
    excess_kurtosis: '0.003636569142256184804239869919665082884825'
    curvature: '-205.1379376996495629880143334520345354951'
    third_derivative: '-93.32155722632097610055305133197116003463'
    laplace_variance: '0.004874768710330601609538212089068496000635'
    log_likelihood: '-78.5825622240937289121729013388484047823'
    log_likelihood_laplace: '-78.58284808008578001171500778883167879874'
    binomial_constant: '607.2714962643747649077529139638816694512'
    saturated_log_likelihood: '-3.592805790518698117918049233499016009711'
- id: trials-1000/successes=300/eta=-4/tau=1
  kind: group
  digits: 40
  tags: [ordinary]
  given: {successes: [300], trials: [1000], eta: ['-4'], tau: '1'}
  input: {family: binomial-logit, successes: [300], trials: [1000], eta: ['-4'], tau: '1', tau2: '1'}
  facts: {symmetric: false, skew: left}
  values:
    mode: '3.137715572868700851596500425981454327871'
    mean: '3.136750896911420136645856808311591762558'
    mean_minus_mode: '-0.0009646759572807149506436176698625653127083'
    variance: '0.004774498340911081852498387698999518296547'
    skewness: '-0.02796582551371982006638806233842811560069'
    excess_kurtosis: '0.003543265730501534892608276806314407093753'
    curvature: '-209.7350685118362968997977171875432404985'
    third_derivative: '-84.80392995488132665366228022070435182699'
    laplace_variance: '0.004767919867170737281151068252511605794402'
    log_likelihood: '-11.21158123410207492905399758294927070367'
    log_likelihood_laplace: '-11.21189334356770609879095337399489608929'
    binomial_constant: '607.2714962643747649077529139638816694512'
    saturated_log_likelihood: '-3.592805790518698117918049233499016009711'
- id: trials-1000/successes=300/eta=-4/tau=3
  kind: group
  digits: 40
  tags: [ordinary]
  given: {successes: [300], trials: [1000], eta: ['-4'], tau: '3'}
  input: {family: binomial-logit, successes: [300], trials: [1000], eta: ['-4'], tau: '3', tau2: '9'}
  facts: {symmetric: false, skew: left}
  values:
    mode: '3.151034369168384247599595863825223853283'
    mean: '3.150079938711134632670479033957569104698'
    mean_minus_mode: '-0.0009544304572496149291168298676547485844628'
    variance: '0.004769145948619078490572353255237047531104'
    skewness: '-0.02768484284874090041753688097363360287065'
    excess_kurtosis: '0.003532359876044824997912115086067194203398'
    curvature: '-209.9709425586839276087824402157078951531'
    third_derivative: '-84.09088269938450127823163611341141302285'
    laplace_variance: '0.00476256375198446353378793093826803140951'
    log_likelihood: '-7.916493391862088780812468506257762033375'
    log_likelihood_laplace: '-7.91680673217898736304443884920982346709'
    binomial_constant: '607.2714962643747649077529139638816694512'
    saturated_log_likelihood: '-3.592805790518698117918049233499016009711'
- id: trials-1000/successes=300/eta=-1/tau=0.25
  kind: group
  digits: 40
  tags: [ordinary]
  given: {successes: [300], trials: [1000], eta: ['-1'], tau: '0.25'}
  input: {family: binomial-logit, successes: [300], trials: [1000], eta: ['-1'], tau: '0.25', tau2: '0.0625'}
  facts: {symmetric: false, skew: left}
  values:
    mode: '0.1418695101690203091827730188877346951737'
    mean: '0.141034333485059250873133724719950728243'
    mean_minus_mode: '-0.0008351766839610583096392941677839669306962'
    variance: '0.004447852281723144493694296738186587177346'
    skewness: '-0.02507504438271471540903553728439185854449'
    excess_kurtosis: '0.002935596186769003689274678806307442143264'
    curvature: '-225.0868826336918769954597093492809587464'
    third_derivative: '-84.58397076938104857831620107729551415458'
    laplace_variance: '0.004442728906719134259095406457572608219071'
    log_likelihood: '-5.087811860782902741645174460745265447364'
    log_likelihood_laplace: '-5.088073816980344283756036238916716482303'
    binomial_constant: '607.2714962643747649077529139638816694512'
    saturated_log_likelihood: '-3.592805790518698117918049233499016009711'
- id: trials-1000/successes=300/eta=-1/tau=1
  kind: group
  digits: 40
  tags: [ordinary]
  given: {successes: [300], trials: [1000], eta: ['-1'], tau: '1'}
  input: {family: binomial-logit, successes: [300], trials: [1000], eta: ['-1'], tau: '1', tau2: '1'}
  facts: {symmetric: false, skew: left}
  values:
    mode: '0.1519783284897211517209447460597189705845'
    mean: '0.1510332354152835623259905332147539540207'
    mean_minus_mode: '-0.0009450930744375893949542128449650165638213'
    variance: '0.004747180202125403689896831323538880165723'
    skewness: '-0.02747660098089490501974693664424862230827'
    excess_kurtosis: '0.003489280264806573892414432226825424930011'
    curvature: '-210.9391855711917810097237327077594964418'
    third_derivative: '-84.03948664149191862707845538091634482672'
    laplace_variance: '0.00474070285846676373114118634553659814094'
    log_likelihood: '-6.279884547248472287814184339342954888042'
    log_likelihood_laplace: '-6.280194437086817322217915041149776597466'
    binomial_constant: '607.2714962643747649077529139638816694512'
    saturated_log_likelihood: '-3.592805790518698117918049233499016009711'
- id: trials-1000/successes=300/eta=-1/tau=3
  kind: group
  digits: 40
  tags: [ordinary]
  given: {successes: [300], trials: [1000], eta: ['-1'], tau: '3'}
  input: {family: binomial-logit, successes: [300], trials: [1000], eta: ['-1'], tau: '3', tau2: '9'}
  facts: {symmetric: false, skew: left}
  values:
    mode: '0.152621386252334356475266309348088848257'
    mean: '0.1516691479633975915673524530750155334287'
    mean_minus_mode: '-0.0009522382889367649079138562730733148283375'
    variance: '0.004766111050562043620178056066608850926237'
    skewness: '-0.0276300204026266810104321960484259647191'
    excess_kurtosis: '0.003526298145483426801772508609550256441055'
    curvature: '-210.104327650817334009042648595892366898'
    third_derivative: '-84.00440871717401729049066505324164464872'
    laplace_variance: '0.004759540230232425038306555611462847841671'
    log_likelihood: '-7.366201849315429588423799715167286802673'
    log_likelihood_laplace: '-7.366514938271200174145928860794681835004'
    binomial_constant: '607.2714962643747649077529139638816694512'
    saturated_log_likelihood: '-3.592805790518698117918049233499016009711'
- id: trials-1000/successes=300/eta=1.5/tau=0.25
  kind: group
  digits: 40
  tags: [ordinary]
  given: {successes: [300], trials: [1000], eta: ['1.5'], tau: '0.25'}
  input: {family: binomial-logit, successes: [300], trials: [1000], eta: ['1.5'], tau: '0.25', tau2: '0.0625'}
  facts: {symmetric: false, skew: left}
  values:
    mode: '-2.185780041108724481571902447664300508341'
    mean: '-2.18642521473056635009017888510491216159'
    mean_minus_mode: '-0.000645173621841868518276437440611653249137'
    variance: '0.004192622428622316892880266469077132978027'
    skewness: '-0.01995061010820750923900658692339483287808'
    excess_kurtosis: '0.002509131821809174947894874445844247266733'
    curvature: '-238.7659178597398668172057259073810133798'
    third_derivative: '-73.52501363678922841417074820057961837148'
    laplace_variance: '0.004188202440967466019026219887258704176885'
    log_likelihood: '-45.96164823538015132919682615023040416656'
    log_likelihood_laplace: '-45.96189534934701502470616355006088119031'
    binomial_constant: '607.2714962643747649077529139638816694512'
    saturated_log_likelihood: '-3.592805790518698117918049233499016009711'
- id: trials-1000/successes=300/eta=1.5/tau=1
  kind: group
  digits: 40
  tags: [ordinary]
  given: {successes: [300], trials: [1000], eta: ['1.5'], tau: '1'}
  input: {family: binomial-logit, successes: [300], trials: [1000], eta: ['1.5'], tau: '1', tau2: '1'}
  facts: {symmetric: false, skew: left}
  values:
    mode: '-2.336197692564066239739136679082406458032'
    mean: '-2.337126694927142045942223223664964626773'
    mean_minus_mode: '-0.0009290023630758062030865445825581687404999'
    variance: '0.004724956534303047320809237510394993963963'
    skewness: '-0.02707204860640106567304742237496614479883'
    excess_kurtosis: '0.003445356817175273697239956418069450858696'
    curvature: '-211.9290212573668848285365091213266594087'
    third_derivative: '-83.38606471743423914300229129971140073281'
    laplace_variance: '0.004718560931707407227313279570871852026362'
    log_likelihood: '-9.012489796904352362802266539672441715718'
    log_likelihood_laplace: '-9.012797880684390820093232030346054786927'
    binomial_constant: '607.2714962643747649077529139638816694512'
    saturated_log_likelihood: '-3.592805790518698117918049233499016009711'
- id: trials-1000/successes=300/eta=1.5/tau=3
  kind: group
  digits: 40
  tags: [ordinary]
  given: {successes: [300], trials: [1000], eta: ['1.5'], tau: '3'}
  input: {family: binomial-logit, successes: [300], trials: [1000], eta: ['1.5'], tau: '3', tau2: '9'}
  facts: {symmetric: false, skew: left}
  values:
    mode: '-2.346056868386190958592081954992663142738'
    mean: '-2.347007282760138255307201548891800074235'
    mean_minus_mode: '-0.0009504143739472967151195938991369314972092'
    variance: '0.004763588768826542504950292357822896609711'
    skewness: '-0.02758437490310843982001991239641209206331'
    excess_kurtosis: '0.003521260277297922674227676585784619232198'
    curvature: '-210.215312354856303523822294036784632472'
    third_derivative: '-83.93214351874148076651016912253751775727'
    laplace_variance: '0.004757027396329430286110583586001818948765'
    log_likelihood: '-7.671109907374380969930802506850604925849'
    log_likelihood_laplace: '-7.67142278742471400812725172160909249488'
    binomial_constant: '607.2714962643747649077529139638816694512'
    saturated_log_likelihood: '-3.592805790518698117918049233499016009711'
- id: tail/successes=0/eta=-32/tau=0.25
  kind: group
  digits: 40
  note: Far out, the data either say nothing new or contradict the predictor.
  tags: [hard]
  given: {successes: [0], trials: [1], eta: ['-32'], tau: '0.25'}
  input: {family: binomial-logit, successes: [0], trials: [1], eta: ['-32'], tau: '0.25', tau2: '0.0625'}
  facts: {symmetric: false, skew: left}
  values:
    mode: '-7.91510346818375332388361460351065071466e-16'
    mean: '-8.166355822971860455504696241903705625591e-16'
    mean_minus_mode: '-2.512523547881071316210816383930549109308e-17'
    variance: '0.06249999999999994896027610642662506866328'
    skewness: '-2.041588955742877264859336996281276254796e-16'
    excess_kurtosis: '-5.103972389356894079964022634891078060624e-17'
    curvature: '-16.00000000000001266416554909384493712473'
    third_derivative: '-1.266416554909352417494661879127154936775e-14'
    laplace_variance: '0.06249999999999995053060332385220736989585'
    log_likelihood: '-1.30661693167550731020001706196081905052e-14'
    log_likelihood_laplace: '-1.305992072250327301833033424607206662447e-14'
    binomial_constant: '0'
    saturated_log_likelihood: '0'
- id: tail/successes=0/eta=-32/tau=1
  kind: group
  digits: 40
  note: Far out, the data either say nothing new or contradict the predictor.
  tags: [hard]
  given: {successes: [0], trials: [1], eta: ['-32'], tau: '1'}
  input: {family: binomial-logit, successes: [0], trials: [1], eta: ['-32'], tau: '1', tau2: '1'}
  facts: {symmetric: false, skew: left}
  values:
    mode: '-1.266416554909385496094279443956551080977e-14'
    mean: '-2.087967911645740133637043559170126182412e-14'
    mean_minus_mode: '-8.21551356736354637542764115213575101435e-15'
    variance: '0.9999999999999791203208835445328323580251'
    skewness: '-2.08796791164522527716850636126723569069e-14'
    excess_kurtosis: '-2.08796791164447340772712284177422748637e-14'
    curvature: '-1.00000000000001266416554909369457985374'
    third_derivative: '-1.266416554909337381767562987664491526195e-14'
    laplace_variance: '0.9999999999999873358344509064658012353153'
    log_likelihood: '-2.087967911645836842073466609641166022549e-14'
    log_likelihood_laplace: '-1.899624832364082253668645537529459061683e-14'
    binomial_constant: '0'
    saturated_log_likelihood: '0'
- id: tail/successes=0/eta=-32/tau=3
  kind: group
  digits: 40
  note: Far out, the data either say nothing new or contradict the predictor.
  tags: [hard]
  given: {successes: [0], trials: [1], eta: ['-32'], tau: '3'}
  input: {family: binomial-logit, successes: [0], trials: [1], eta: ['-32'], tau: '3', tau2: '9'}
  facts: {symmetric: false, skew: left}
  values:
    mode: '-1.13977489941833147210073202395844260365e-13'
    mean: '-1.025992648787915513336292391980398453419e-11'
    mean_minus_mode: '-1.014594899793732198615285071740814027383e-11'
    variance: '8.99999999990766066331460246028924808367'
    skewness: '-3.077977775870257153279712492512624194929e-11'
    excess_kurtosis: '-9.233932645608736848460482024033056209284e-11'
    curvature: '-0.1111111111111237752766602035226422524121'
    third_derivative: '-1.26641655490920907689631913563323256373e-14'
    laplace_variance: '8.999999999998974202590523631583791475569'
    log_likelihood: '-1.139991842515115952957116841789994383337e-12'
    log_likelihood_laplace: '-6.9652910520005977990758124591918619815e-14'
    binomial_constant: '0'
    saturated_log_likelihood: '0'
- id: tail/successes=0/eta=-32/tau=8
  kind: group
  digits: 40
  note: Far out, the data either say nothing new or contradict the predictor.
  tags: [hard]
  given: {successes: [0], trials: [1], eta: ['-32'], tau: '8'}
  input: {family: binomial-logit, successes: [0], trials: [1], eta: ['-32'], tau: '8', tau2: '64'}
  facts: {symmetric: false, skew: left}
  values:
    mode: '-8.105065951413600609492704563811171550769e-13'
    mean: '-0.001571576123360511725621254528206764850877'
    mean_minus_mode: '-0.001571576122550005130479894467257494394496'
    variance: '63.95247057300150181312037623149292203205'
    skewness: '-0.002628365015161493490050635429089014551292'
    excess_kurtosis: '-0.008558638688919871358089569105088206413903'
    curvature: '-0.01562500000001266416554908359057124329628'
    third_derivative: '-1.26641655490832698090651870857873865127e-14'
    laplace_variance: '63.99999999994812757791099565596039655229'
    log_likelihood: '-0.00004911054791231644601246668532675397908145'
    log_likelihood_laplace: '-4.179174631195996313823202891344429708547e-13'
    binomial_constant: '0'
    saturated_log_likelihood: '0'
- id: tail/successes=0/eta=-16/tau=0.25
  kind: group
  digits: 40
  note: Far out, the data either say nothing new or contradict the predictor.
  tags: [hard]
  given: {successes: [0], trials: [1], eta: ['-16'], tau: '0.25'}
  input: {family: binomial-logit, successes: [0], trials: [1], eta: ['-16'], tau: '0.25', tau2: '0.0625'}
  facts: {symmetric: false, skew: left}
  values:
    mode: '-7.033447578974057458369180320293848154792e-9'
    mean: '-7.256713088033272221259545009497374482452e-9'
    mean_minus_mode: '-2.232655090592147628903646892035263276599e-10'
    variance: '0.06249999954645549145034504583967137013264'
    skewness: '-1.814177578326739691933767218680896298854e-9'
    excess_kurtosis: '-4.535441584176909382550385921955800272189e-10'
    curvature: '-16.00000011253514859942239871284314682124'
    third_derivative: '-1.125351232711002077978587228932964318522e-7'
    laplace_variance: '0.06249999956040957887534209028708452026982'
    log_likelihood: '-1.161074170184434427729852988909991143427e-7'
    log_likelihood_laplace: '-1.160518913727863400581557525610831600488e-7'
    binomial_constant: '0'
    saturated_log_likelihood: '0'
- id: tail/successes=0/eta=-16/tau=1
  kind: group
  digits: 40
  note: Far out, the data either say nothing new or contradict the predictor.
  tags: [hard]
  given: {successes: [0], trials: [1], eta: ['-16'], tau: '1'}
  input: {family: binomial-logit, successes: [0], trials: [1], eta: ['-16'], tau: '1', tau2: '1'}
  facts: {symmetric: false, skew: left}
  values:
    mode: '-1.125351493909358547250454098411936018663e-7'
    mean: '-1.8553898353424869868755600197252707735e-7'
    mean_minus_mode: '-7.30038341433128439625105921313334754837e-8'
    variance: '0.9999998144611691927612617883125048293338'
    skewness: '-1.855385769908107150614716739473397578002e-7'
    excess_kurtosis: '-1.855379832982435175499384304859098167958e-7'
    curvature: '-1.000000112535136726776006284794935159673'
    third_derivative: '-1.125351113984591597305348956269496839852e-7'
    laplace_variance: '0.9999998874648759373795666668960793553162'
    log_likelihood: '-1.855390598978667337439793072995202555849e-7'
    log_likelihood_laplace: '-1.68802727252445169360650950280376394581e-7'
    binomial_constant: '0'
    saturated_log_likelihood: '0'
- id: tail/successes=0/eta=-16/tau=3
  kind: group
  digits: 40
  note: Far out, the data either say nothing new or contradict the predictor.
  tags: [hard]
  given: {successes: [0], trials: [1], eta: ['-16'], tau: '3'}
  input: {family: binomial-logit, successes: [0], trials: [1], eta: ['-16'], tau: '3', tau2: '9'}
  facts: {symmetric: false, skew: left}
  values:
    mode: '-1.012815432700350166600739135758013767059e-6'
    mean: '-0.00008766870272449324171655963128379129984343'
    mean_minus_mode: '-0.00008665588729179289154995889214803328607637'
    variance: '8.999230522285967226996454740044434893581'
    skewness: '-0.0002466381409856897992316832891729114254664'
    excess_kurtosis: '-0.0006964394394211648854162031542355334665785'
    curvature: '-0.1111112236461465247907504124582056460816'
    third_derivative: '-1.125350100854083978668641192041594411991e-7'
    laplace_variance: '8.999990884671363636427321115964269101257'
    log_likelihood: '-9.895172484630921445182001428706705917288e-6'
    log_likelihood_laplace: '-6.189425143115164630789480258490355977843e-7'
    binomial_constant: '0'
    saturated_log_likelihood: '0'
- id: tail/successes=0/eta=-16/tau=8
  kind: group
  digits: 40
  note: Far out, the data either say nothing new or contradict the predictor.
  tags: [hard]
  given: {successes: [0], trials: [1], eta: ['-16'], tau: '8'}
  input: {family: binomial-logit, successes: [0], trials: [1], eta: ['-16'], tau: '8', tau2: '64'}
  facts: {symmetric: false, skew: left}
  values:
    mode: '-7.202198499681892528303265181355102775926e-6'
    mean: '-0.4763892414841535063818628265894381333577'
    mean_minus_mode: '-0.4763820392856538244893345233242567782549'
    variance: '56.52590631987412189575809925508653814129'
    skewness: '-0.2163268117154640152139480505815705008293'
    excess_kurtosis: '-0.2160102534837315578395517109167561207376'
    curvature: '-0.01562511253433889354929028108039123329252'
    third_derivative: '-1.125343135655915795993821376716901105657e-7'
    laplace_variance: '63.99953906266765381199081545434064706613'
    log_likelihood: '-0.0259012068244991728007566539119977905023'
    log_likelihood_laplace: '-3.713620639879842562151519702010338732749e-6'
    binomial_constant: '0'
    saturated_log_likelihood: '0'
- id: tail/successes=0/eta=-8/tau=0.25
  kind: group
  digits: 40
  note: Far out, the data either say nothing new or contradict the predictor.
  tags: [hard]
  given: {successes: [0], trials: [1], eta: ['-8'], tau: '0.25'}
  input: {family: binomial-logit, successes: [0], trials: [1], eta: ['-8'], tau: '0.25', tau2: '0.0625'}
  facts: {symmetric: false, skew: left}
  values:
    mode: '-0.00002095894401953029616256070714461983307712'
    mean: '-0.00002162351055096564571556189350466418272222'
    mean_minus_mode: '-6.645665314353495530011863600443496451013e-7'
    variance: '0.06249864905843021576591362649489604029206'
    skewness: '-5.399720477888386574601152718048033107022e-6'
    excess_kurtosis: '-1.347835563600709370839266189458237732949e-6'
    curvature: '-16.00033523064931487480458048351092614483'
    third_derivative: '-0.0003350058147416709244761603003359368482579'
    laplace_variance: '0.06249869053271196184689574863160419840231'
    log_likelihood: '-0.0003460437519666221380238909099431082052999'
    log_likelihood_laplace: '-0.0003458787066503944885599600099195491546884'
    binomial_constant: '0'
    saturated_log_likelihood: '0'
- id: tail/successes=0/eta=-8/tau=1
  kind: group
  digits: 40
  note: Far out, the data either say nothing new or contradict the predictor.
  tags: [hard]
  given: {successes: [0], trials: [1], eta: ['-8'], tau: '1'}
  input: {family: binomial-logit, successes: [0], trials: [1], eta: ['-8'], tau: '1', tau2: '1'}
  facts: {symmetric: false, skew: left}
  values:
    mode: '-0.0003352377649620029110528994917994541860402'
    mean: '-0.0005517360614066568400498059289746395846663'
    mean_minus_mode: '-0.0002164982964446539289969064371751853986261'
    variance: '0.9994496035341189019366369313135614401806'
    skewness: '-0.0005481869617165558370199888901652396116787'
    excess_kurtosis: '-0.0005430587891210258027492395490035107301067'
    curvature: '-1.000335125380602946191946248312375884762'
    third_derivative: '-0.0003349006872357954474564320719227221319088'
    laplace_variance: '0.9996649868907927838527422921265280553712'
    log_likelihood: '-0.0005524087526299495343556563872531943918881'
    log_likelihood_laplace: '-0.0005028847812003614931011209597762201232448'
    binomial_constant: '0'
    saturated_log_likelihood: '0'
- id: tail/successes=0/eta=-8/tau=3
  kind: group
  digits: 40
  note: Far out, the data either say nothing new or contradict the predictor.
  tags: [hard]
  given: {successes: [0], trials: [1], eta: ['-8'], tau: '3'}
  input: {family: binomial-logit, successes: [0], trials: [1], eta: ['-8'], tau: '3', tau2: '9'}
  facts: {symmetric: false, skew: left}
  values:
    mode: '-0.003009085980089389145509090154943129215657'
    mean: '-0.0760742383475110661768137101551390858619'
    mean_minus_mode: '-0.07306515236742167703130462000019595664624'
    variance: '8.559128198210009157900049868782023278386'
    skewness: '-0.08644215685298847215314105137237664218005'
    excess_kurtosis: '-0.1082694647073136263866528491745114484717'
    curvature: '-0.1114453422126218386640732441017009041642'
    third_derivative: '-0.0003340076059281351610217363977541438631902'
    laplace_variance: '8.973008473446493977536516595970345161089'
    log_likelihood: '-0.01174765094985420401581748219033100346217'
    log_likelihood_laplace: '-0.001836684171821573463142413199127708122189'
    binomial_constant: '0'
    saturated_log_likelihood: '0'
- id: tail/successes=0/eta=-8/tau=8
  kind: group
  digits: 40
  note: Far out, the data either say nothing new or contradict the predictor.
  tags: [hard]
  given: {successes: [0], trials: [1], eta: ['-8'], tau: '8'}
  input: {family: binomial-logit, successes: [0], trials: [1], eta: ['-8'], tau: '8', tau2: '64'}
  facts: {symmetric: false, skew: left}
  values:
    mode: '-0.02101620332096474959714824935083009899388'
    mean: '-2.315445362545401615454243844432854621116'
    mean_minus_mode: '-2.294429159224436865857095595082024522122'
    variance: '41.00421681756641568874250873165327756099'
    skewness: '-0.5357362276817905836982876020676549922687'
    excess_kurtosis: '0.01329151252821683074679353045363471645141'
    curvature: '-0.01595327034466301656358586765534918528593'
    third_derivative: '-0.0003280547510284015282212546033142025665732'
    laplace_variance: '62.68307239803897130922011087851360908381'
    log_likelihood: '-0.1799176293354656532739192728675205016398'
    log_likelihood_laplace: '-0.01072770767310823733345612777424093306267'
    binomial_constant: '0'
    saturated_log_likelihood: '0'
- id: tail/successes=0/eta=6/tau=0.25
  kind: group
  digits: 40
  note: Far out, the data either say nothing new or contradict the predictor.
  tags: [hard]
  given: {successes: [0], trials: [1], eta: ['6'], tau: '0.25'}
  input: {family: binomial-logit, successes: [0], trials: [1], eta: ['6'], tau: '0.25', tau2: '0.0625'}
  facts: {symmetric: false, skew: right}
  values:
    mode: '-0.06233554735228834354388359550137381112974'
    mean: '-0.06233037262411096042345011434980568156087'
    mean_minus_mode: '5.174728177383120433481151568129568871833e-6'
    variance: '0.06248943075044912937384192399181813932922'
    skewness: '0.00004202885580487376836846789676968665612914'
    excess_kurtosis: '-0.00001037932123723155204206767794303407308054'
    curvature: '-16.00262431892701162350639177270598683525'
    third_derivative: '0.0026105084887400435130250576459925646518'
    laplace_variance: '0.06248975043532427160466448656584456783849'
    log_likelihood: '-5.971468202582725276150590975641483298354'
    log_likelihood_laplace: '-5.971466929764952309480530044408674351993'
    binomial_constant: '0'
    saturated_log_likelihood: '0'
- id: tail/successes=0/eta=6/tau=1
  kind: group
  digits: 40
  note: Far out, the data either say nothing new or contradict the predictor.
  tags: [hard]
  given: {successes: [0], trials: [1], eta: ['6'], tau: '1'}
  input: {family: binomial-logit, successes: [0], trials: [1], eta: ['6'], tau: '1', tau2: '1'}
  facts: {symmetric: false, skew: right}
  values:
    mode: '-0.9933512059708081048672786513488595145887'
    mean: '-0.9893806951922998806375116260294659624878'
    mean_minus_mode: '0.003970510778508224229767025319393552100854'
    variance: '0.9898230194074031697869655080236980625067'
    skewness: '0.009516568870502722868756068889266680548405'
    excess_kurtosis: '-0.008128282314702094408683446060682113236907'
    curvature: '-1.00660458756714927733745504809653346314'
    third_derivative: '0.006516762482385803057613640053310628337136'
    laplace_variance: '0.9934387468041330638909645184427279131919'
    log_likelihood: '-5.510855497761819147805565761281104639677'
    log_likelihood_laplace: '-5.509984535374354492871267432317656648478'
    binomial_constant: '0'
    saturated_log_likelihood: '0'
- id: tail/successes=0/eta=6/tau=3
  kind: group
  digits: 40
  note: Far out, the data either say nothing new or contradict the predictor.
  tags: [hard]
  given: {successes: [0], trials: [1], eta: ['6'], tau: '3'}
  input: {family: binomial-logit, successes: [0], trials: [1], eta: ['6'], tau: '3', tau2: '9'}
  facts: {symmetric: false, skew: right}
  values:
    mode: '-5.532700170702802292517952566023615638407'
    mean: '-5.354611744520229702983070702019202161316'
    mean_minus_mode: '0.1780884261825725895348818640044134770913'
    variance: '3.937096837899827362186630310149053335788'
    skewness: '0.1495960256884592112716503913502450009949'
    excess_kurtosis: '0.4576364014869634383302527715944620747862'
    curvature: '-0.3479448192275358395751445710081785437906'
    third_derivative: '0.05435071351111321553039158261581783766162'
    laplace_variance: '2.87401893846293393976925567091539912994'
    log_likelihood: '-3.13791076367871596972825903828098501745'
    log_likelihood_laplace: '-3.225203432354013416397995429142249865678'
    binomial_constant: '0'
    saturated_log_likelihood: '0'
- id: tail/successes=0/eta=6/tau=8
  kind: group
  digits: 40
  note: Far out, the data either say nothing new or contradict the predictor.
  tags: [hard]
  given: {successes: [0], trials: [1], eta: ['6'], tau: '8'}
  input: {family: binomial-logit, successes: [0], trials: [1], eta: ['6'], tau: '8', tau2: '64'}
  facts: {symmetric: false, skew: left}
  values:
    mode: '-7.952686431652953785741788456654605272546'
    mean: '-10.2588504307804797224733032075988919238'
    mean_minus_mode: '-2.306163999127525936731514750944286651252'
    variance: '17.36524589198704707559738140718278430608'
    skewness: '-0.9055989632842498517701097554767717709521'
    excess_kurtosis: '1.167733088533624401619292236934697612534'
    curvature: '-0.1244449975941386843511158466605862260858'
    third_derivative: '-0.0817758938954070034272153404331732230468'
    laplace_variance: '8.035678567501532488575496815945779018831'
    log_likelihood: '-1.460186941045750121548055032274921110476'
    log_likelihood_laplace: '-1.66428597514079553101385171175273405305'
    binomial_constant: '0'
    saturated_log_likelihood: '0'
- id: tail/successes=0/eta=12/tau=0.25
  kind: group
  digits: 40
  note: Far out, the data either say nothing new or contradict the predictor.
  tags: [hard]
  given: {successes: [0], trials: [1], eta: ['12'], tau: '0.25'}
  input: {family: binomial-logit, successes: [0], trials: [1], eta: ['12'], tau: '0.25', tau2: '0.0625'}
  facts: {symmetric: false, skew: right}
  values:
    mode: '-0.06249959122284041435515720171822536721969'
    mean: '-0.06249957824714272282518149205072259165482'
    mean_minus_mode: '1.29756976915299757096675027755648755386e-8'
    variance: '0.06249997364064723925240729254972466162212'
    skewness: '1.05435871205373888787626641009248369158e-7'
    excess_kurtosis: '-2.635817009991373732375954240778473742003e-8'
    curvature: '-16.00000654039177608617056438815328465895'
    third_derivative: '6.540306222077440778287159839021663880432e-6'
    laplace_variance: '0.06249997445160506819540274388304769333331'
    log_likelihood: '-11.96875674807142142248318219484217767795'
    log_likelihood_laplace: '-11.96875674484448012434078150934529749211'
    binomial_constant: '0'
    saturated_log_likelihood: '0'
- id: tail/successes=0/eta=12/tau=1
  kind: group
  digits: 40
  note: Far out, the data either say nothing new or contradict the predictor.
  tags: [hard]
  given: {successes: [0], trials: [1], eta: ['12'], tau: '1'}
  input: {family: binomial-logit, successes: [0], trials: [1], eta: ['12'], tau: '1', tau2: '1'}
  facts: {symmetric: false, skew: right}
  values:
    mode: '-0.9999832988570777504152603300862206761057'
    mean: '-0.9999724669135935842035553081150080845728'
    mean_minus_mode: '0.00001083194348416621170502197121259153288967'
    variance: '0.9999724702754299202429109869087230570712'
    skewness: '0.00002752413969980573945495947188596119497768'
    excess_kurtosis: '-0.00002751108154443535141531445539801317223106'
    curvature: '-1.000016700863994074675332271012962245088'
    third_derivative: '0.00001670030614704169514588169850266383677859'
    laplace_variance: '0.9999832994149201253651267543154833212835'
    log_likelihood: '-11.50002753476769350936288936573274327777'
    log_likelihood_laplace: '-11.50002505178412007647515166876031020355'
    binomial_constant: '0'
    saturated_log_likelihood: '0'
- id: tail/successes=0/eta=12/tau=3
  kind: group
  digits: 40
  note: Far out, the data either say nothing new or contradict the predictor.
  tags: [hard]
  given: {successes: [0], trials: [1], eta: ['12'], tau: '3'}
  input: {family: binomial-logit, successes: [0], trials: [1], eta: ['12'], tau: '3', tau2: '9'}
  facts: {symmetric: false, skew: right}
  values:
    mode: '-8.684584845541047168910581052226405786838'
    mean: '-8.120408474486547096520776481606292912802'
    mean_minus_mode: '0.5641763710545000723898045706201128740359'
    variance: '6.241488193087629243190581191986788146751'
    skewness: '0.3340873055240970021423714902802295372195'
    excess_kurtosis: '0.03761103377235350336442127157732284035996'
    curvature: '-0.1449290082773853136765496629436086771265'
    third_derivative: '0.03144752444223478904224802301605677917863'
    laplace_variance: '6.899929916625530036958634171288907355089'
    log_likelihood: '-7.716150231786656543097206734608157007038'
    log_likelihood_laplace: '-7.67405868148399955064105838903477174569'
    binomial_constant: '0'
    saturated_log_likelihood: '0'
- id: tail/successes=0/eta=12/tau=8
  kind: group
  digits: 40
  note: Far out, the data either say nothing new or contradict the predictor.
  tags: [hard]
  given: {successes: [0], trials: [1], eta: ['12'], tau: '8'}
  input: {family: binomial-logit, successes: [0], trials: [1], eta: ['12'], tau: '8', tau2: '64'}
  facts: {symmetric: false, skew: left}
  values:
    mode: '-13.33485674919874533392783302441708667647'
    mean: '-14.87494942150360490280507635492649852806'
    mean_minus_mode: '-1.540092672304859568877243330509411851591'
    variance: '12.57943122595447298491102791618290464263'
    skewness: '-0.8633919012091797996786262045568426282113'
    excess_kurtosis: '1.441004538037340166828687279444458499483'
    curvature: '-0.1805694402898116140760308027553097952442'
    third_derivative: '-0.09620973770101774358336577544608422266321'
    laplace_variance: '5.538035663149938027453011091506083915111'
    log_likelihood: '-2.634842057399418008283641617277121837358'
    log_likelihood_laplace: '-2.846472813834908187628035232191856338956'
    binomial_constant: '0'
    saturated_log_likelihood: '0'
- id: tail/successes=1/eta=-32/tau=0.25
  kind: group
  digits: 40
  note: Far out, the data either say nothing new or contradict the predictor.
  tags: [hard]
  given: {successes: [1], trials: [1], eta: ['-32'], tau: '0.25'}
  input: {family: binomial-logit, successes: [1], trials: [1], eta: ['-32'], tau: '0.25', tau2: '0.0625'}
  facts: {symmetric: false, skew: left}
  values:
    mode: '0.06249999999999915744162163568702187053941'
    mean: '0.06249999999999913069594768948670283870262'
    mean_minus_mode: '-2.67456739462003190318367910517418274349e-17'
    variance: '0.06249999999999994566849673059377209252966'
    skewness: '-2.173260130776183696925711081745049132602e-16'
    excess_kurtosis: '-5.433150326940120337799775813915659817384e-17'
    curvature: '-16.00000000000001348093405382882591448841'
    third_derivative: '-1.348093405382846244332247831925612326463e-14'
    laplace_variance: '0.06249999999999994734010135223119314056847'
    log_likelihood: '-31.96875000000001390886483696832195971493'
    log_likelihood_laplace: '-31.96875000000001390221324301125482945143'
    binomial_constant: '0'
    saturated_log_likelihood: '0'
- id: tail/successes=1/eta=-32/tau=1
  kind: group
  digits: 40
  note: Far out, the data either say nothing new or contradict the predictor.
  tags: [hard]
  given: {successes: [1], trials: [1], eta: ['-32'], tau: '1'}
  input: {family: binomial-logit, successes: [1], trials: [1], eta: ['-32'], tau: '1', tau2: '1'}
  facts: {symmetric: false, skew: left}
  values:
    mode: '0.9999999999999655752289153026055458045744'
    mean: '0.9999999999999432431476736870670625115036'
    mean_minus_mode: '-2.233208124161553848329307083136202295161e-14'
    variance: '0.9999999999999432431476737013587437508847'
    skewness: '-5.675685232627488990419935433516260611954e-14'
    excess_kurtosis: '-5.675685232621933384938491453560310638838e-14'
    curvature: '-1.000000000000034424771084696209389331192'
    third_derivative: '-3.442477108469383925960272421899808779201e-14'
    laplace_variance: '0.9999999999999655752289153049756755330419'
    log_likelihood: '-31.50000000000005675685232632007877810819'
    log_likelihood_laplace: '-31.5000000000000516371566270463879475092'
    binomial_constant: '0'
    saturated_log_likelihood: '0'
- id: tail/successes=1/eta=-32/tau=3
  kind: group
  digits: 40
  note: Far out, the data either say nothing new or contradict the predictor.
  tags: [hard]
  given: {successes: [1], trials: [1], eta: ['-32'], tau: '3'}
  input: {family: binomial-logit, successes: [1], trials: [1], eta: ['-32'], tau: '3', tau2: '9'}
  facts: {symmetric: false, skew: left}
  values:
    mode: '8.99999999907643083409458543337236546292'
    mean: '8.999999916874197669317888712970659713434'
    mean_minus_mode: '-8.220223316477669672040170574948655178024e-8'
    variance: '8.999999251963505685800089904595215709902'
    skewness: '-2.492842291838285923032755533624223796948e-7'
    excess_kurtosis: '-7.475024496917610417524526500193823793982e-7'
    curvature: '-0.1111111112137299073122932234004628105844'
    third_derivative: '-1.026187961801208776196309242843613690964e-10'
    laplace_variance: '8.999999991687877515381068933797874597617'
    log_likelihood: '-27.50000000923681095051023051284747441946'
    log_likelihood_laplace: '-27.50000000056440337895644032072969848963'
    binomial_constant: '0'
    saturated_log_likelihood: '0'
- id: tail/successes=1/eta=-32/tau=8
  kind: group
  digits: 40
  note: Far out, the data either say nothing new or contradict the predictor.
  tags: [hard]
  given: {successes: [1], trials: [1], eta: ['-32'], tau: '8'}
  input: {family: binomial-logit, successes: [1], trials: [1], eta: ['-32'], tau: '8', tau2: '64'}
  facts: {symmetric: true, symmetry_point: '32', skew: none}
  values:
    mode: '32'
    mean: '32'
    mean_minus_mode: '0'
    variance: '7.730806097704462238775225151073216545737'
    skewness: '0'
    excess_kurtosis: '1.301171064760784577530523266174387857724'
    curvature: '-0.265625'
    third_derivative: '0'
    laplace_variance: '3.764705882352941176470588235294117647059'
    log_likelihood: '-9.921461276310774368942326236502201211209'
    log_likelihood_laplace: '-10.10975385258805334954199943039473983587'
    binomial_constant: '0'
    saturated_log_likelihood: '0'
- id: tail/successes=1/eta=-16/tau=0.25
  kind: group
  digits: 40
  note: Far out, the data either say nothing new or contradict the predictor.
  tags: [hard]
  given: {successes: [1], trials: [1], eta: ['-16'], tau: '0.25'}
  input: {family: binomial-logit, successes: [1], trials: [1], eta: ['-16'], tau: '0.25', tau2: '0.0625'}
  facts: {symmetric: false, skew: left}
  values:
    mode: '0.06249999251293408282948565044759087201179'
    mean: '0.06249999227526919313821497381603951653518'
    mean_minus_mode: '-2.376648896912706766315513554766072568425e-10'
    variance: '0.06249999951720439193956008305351475758691'
    skewness: '-1.93118191567125806987558039898597131908e-9'
    excess_kurtosis: '-4.827952113089611817581738408845577245586e-10'
    curvature: '-16.00000011979304032435228129041160491102'
    third_derivative: '-1.19793011623603822836298878432617120882e-7'
    laplace_variance: '0.06249999953205843973650778858963251851815'
    log_likelihood: '-15.96875012359570153294742820636186602988'
    log_likelihood_laplace: '-15.96875012353659479448799835950735408503'
    binomial_constant: '0'
    saturated_log_likelihood: '0'
- id: tail/successes=1/eta=-16/tau=1
  kind: group
  digits: 40
  note: Far out, the data either say nothing new or contradict the predictor.
  tags: [hard]
  given: {successes: [1], trials: [1], eta: ['-16'], tau: '1'}
  input: {family: binomial-logit, successes: [1], trials: [1], eta: ['-16'], tau: '1', tau2: '1'}
  facts: {symmetric: false, skew: left}
  values:
    mode: '0.9999996940978666504761500647805745846351'
    mean: '0.9999994956534659387562912978112635842564'
    mean_minus_mode: '-1.984444007117198587669693110003787542258e-7'
    variance: '0.9999994956545944385884742179949481871433'
    skewness: '-5.043435301203365843115432199737679347426e-7'
    excess_kurtosis: '-5.043391433662941768617845534958353997443e-7'
    curvature: '-1.000000305902039773408662145347844137375'
    third_derivative: '-3.059018526212355368321376929840253780366e-7'
    laplace_variance: '0.999999694098053802620650288506645275843'
    log_likelihood: '-15.50000050434709831343052001164563521521'
    log_likelihood_laplace: '-15.50000045885322341834319697809073679255'
    binomial_constant: '0'
    saturated_log_likelihood: '0'
- id: tail/successes=1/eta=-16/tau=3
  kind: group
  digits: 40
  note: Far out, the data either say nothing new or contradict the predictor.
  tags: [hard]
  given: {successes: [1], trials: [1], eta: ['-16'], tau: '3'}
  input: {family: binomial-logit, successes: [1], trials: [1], eta: ['-16'], tau: '3', tau2: '9'}
  facts: {symmetric: false, skew: left}
  values:
    mode: '8.991866895846688953703934095786544106964'
    mean: '8.859700941333416480899209836671779421032'
    mean_minus_mode: '-0.132165954513272472804724259114764685932'
    variance: '8.26747876590591571305568963485584993085'
    skewness: '-0.130353559445629016168320263363635724963'
    excess_kurtosis: '-0.1266290540643191479033027579538008322537'
    curvature: '-0.1120139727160077877934980175731489435106'
    third_derivative: '-0.000901229812125865518382577030920517135502'
    laplace_variance: '8.927457671154369762520929147378869308362'
    log_likelihood: '-11.52346849515005752276906939815495729256'
    log_likelihood_laplace: '-11.50495422078755169672876486956833021624'
    binomial_constant: '0'
    saturated_log_likelihood: '0'
- id: tail/successes=1/eta=-16/tau=8
  kind: group
  digits: 40
  note: Far out, the data either say nothing new or contradict the predictor.
  tags: [hard]
  given: {successes: [1], trials: [1], eta: ['-16'], tau: '8'}
  input: {family: binomial-logit, successes: [1], trials: [1], eta: ['-16'], tau: '8', tau2: '64'}
  facts: {symmetric: false, skew: right}
  values:
    mode: '17.01567875666747191735748985164661582505'
    mean: '18.15538361875212882814021116416344255653'
    mean_minus_mode: '1.139704862084656910782721312516826731482'
    variance: '10.57370142269207284125013341677099625752'
    skewness: '0.7650721859844638800484432378269783573749'
    excess_kurtosis: '1.487260963487016727386773509572016986282'
    curvature: '-0.2108081340030794725892629336651915781283'
    third_derivative: '0.09139646191195510130783527919155957019069'
    laplace_variance: '4.743649976928271941930815814065630681017'
    log_likelihood: '-3.666388366368740170094541088720317697534'
    log_likelihood_laplace: '-3.872086321432248498919250005982258782037'
    binomial_constant: '0'
    saturated_log_likelihood: '0'
- id: tail/successes=1/eta=-8/tau=0.25
  kind: group
  digits: 40
  note: Far out, the data either say nothing new or contradict the predictor.
  tags: [hard]
  given: {successes: [1], trials: [1], eta: ['-8'], tau: '0.25'}
  input: {family: binomial-logit, successes: [1], trials: [1], eta: ['-8'], tau: '0.25', tau2: '0.0625'}
  facts: {symmetric: false, skew: left}
  values:
    mode: '0.0624776898328815738022893264438720543786'
    mean: '0.06247698247263262160076178011724646121979'
    mean_minus_mode: '-7.07360248952201527546326625593158811198e-7'
    variance: '0.06249856200262653490837268440749293014616'
    skewness: '-5.747405374853913825266134624305293556685e-6'
    excess_kurtosis: '-1.4344781947177661235141103941164117045e-6'
    curvature: '-16.00035683525154426502436015928428876726'
    third_derivative: '-0.0003565804978132026818758311792346571262156'
    laplace_variance: '0.06249860614338472871018412682817354525061'
    log_likelihood: '-7.96911835701674546891508717264539468441'
    log_likelihood_laplace: '-7.969118181359449825572343741386734987218'
    binomial_constant: '0'
    saturated_log_likelihood: '0'
- id: tail/successes=1/eta=-8/tau=1
  kind: group
  digits: 40
  note: Far out, the data either say nothing new or contradict the predictor.
  tags: [hard]
  given: {successes: [1], trials: [1], eta: ['-8'], tau: '1'}
  input: {family: binomial-logit, successes: [1], trials: [1], eta: ['-8'], tau: '1', tau2: '1'}
  facts: {symmetric: false, skew: left}
  values:
    mode: '0.9990897769336519100019432907877511145215'
    mean: '0.9985064155778522715075457267887166568048'
    mean_minus_mode: '-0.000583361355799638494397563999034457716665'
    variance: '0.9985161035819257088717648849588030514031'
    skewness: '-0.001468108377480087600189409578335088793665'
    excess_kurtosis: '-0.001431909401621838697306957151686842170752'
    curvature: '-1.000909394560317577878610037821800051108'
    third_derivative: '-0.000907739056507152800967845957686443012362'
    laplace_variance: '0.9990914316867641557153768952610760485282'
    log_likelihood: '-7.501498483484182068227707998398146472028'
    log_likelihood_laplace: '-7.501365542479726860185388075728390786979'
    binomial_constant: '0'
    saturated_log_likelihood: '0'
- id: tail/successes=1/eta=-8/tau=3
  kind: group
  digits: 40
  note: Far out, the data either say nothing new or contradict the predictor.
  tags: [hard]
  given: {successes: [1], trials: [1], eta: ['-8'], tau: '3'}
  input: {family: binomial-logit, successes: [1], trials: [1], eta: ['-8'], tau: '3', tau2: '9'}
  facts: {symmetric: false, skew: left}
  values:
    mode: '6.844548014523230118904536502852247659413'
    mean: '6.437735234828670029064598291656970595418'
    mean_minus_mode: '-0.4068127796945600898399382111952770639959'
    variance: '4.374322015675082767827440148947872259497'
    skewness: '-0.3032472558409167323612566928411122720367'
    excess_kurtosis: '0.3806622895152526286259311313358899820282'
    curvature: '-0.2932480815752491300177901285921686348433'
    third_derivative: '-0.09489530499399355536942482899449936000636'
    laplace_variance: '3.410081984605905417898075583573448555344'
    log_likelihood: '-4.449970052717068096932790973233852244387'
    log_likelihood_laplace: '-4.517125899866877642368141552611031936581'
    binomial_constant: '0'
    saturated_log_likelihood: '0'
- id: tail/successes=1/eta=-8/tau=8
  kind: group
  digits: 40
  note: Far out, the data either say nothing new or contradict the predictor.
  tags: [hard]
  given: {successes: [1], trials: [1], eta: ['-8'], tau: '8'}
  input: {family: binomial-logit, successes: [1], trials: [1], eta: ['-8'], tau: '8', tau2: '64'}
  facts: {symmetric: false, skew: right}
  values:
    mode: '9.719973438504319020086245525183454095943'
    mean: '11.74644900004870365743616620178915122057'
    mean_minus_mode: '2.026475561544384637349920676605697124622'
    variance: '15.48221652821481760432724353589901994425'
    skewness: '0.9062716289823813419969867934443339090255'
    excess_kurtosis: '1.287152756023683892709384726885574249124'
    curvature: '-0.1444336954148063824419512661108059676376'
    third_derivative: '0.08968316109979666043261318156847411789959'
    laplace_variance: '6.923592151596272504784041979758545765822'
    log_likelihood: '-1.803866561223924815917607339747606750216'
    log_likelihood_laplace: '-2.014809400710696927828945136549088594059'
    binomial_constant: '0'
    saturated_log_likelihood: '0'
- id: tail/successes=1/eta=6/tau=0.25
  kind: group
  digits: 40
  note: Far out, the data either say nothing new or contradict the predictor.
  tags: [hard]
  given: {successes: [1], trials: [1], eta: ['6'], tau: '0.25'}
  input: {family: binomial-logit, successes: [1], trials: [1], eta: ['6'], tau: '0.25', tau2: '0.0625'}
  facts: {symmetric: false, skew: right}
  values:
    mode: '0.0001545151295580515645589487220165189582753'
    mean: '0.0001593797401401933665396387982342762631929'
    mean_minus_mode: '4.864610582141801980690076217757304917659e-6'
    variance: '0.06249006742524358804297420941561319563286'
    skewness: '0.00003951118244950249765251572875177575077508'
    excess_kurtosis: '-9.764827816148446668586115963863984343959e-6'
    curvature: '-16.00246613009206166561911037900737336557'
    third_derivative: '0.002453936350919844246458455109004178012508'
    laplace_variance: '0.06249036816391293512593603888221439452966'
    log_likelihood: '-0.002553752077612163079575247409055414581193'
    log_likelihood_laplace: '-0.002552554735619154356693987114577356614001'
    binomial_constant: '0'
    saturated_log_likelihood: '0'
- id: tail/successes=1/eta=6/tau=1
  kind: group
  digits: 40
  note: Far out, the data either say nothing new or contradict the predictor.
  tags: [hard]
  given: {successes: [1], trials: [1], eta: ['6'], tau: '1'}
  input: {family: binomial-logit, successes: [1], trials: [1], eta: ['6'], tau: '1', tau2: '1'}
  facts: {symmetric: false, skew: right}
  values:
    mode: '0.00246654685566046132549877546823328860072'
    mean: '0.004015952401998387069462854831548896187786'
    mean_minus_mode: '0.001549405546337925743964079363315607587066'
    variance: '0.9960518752888577959292977470768504626453'
    skewness: '0.003840685575571600682404803272210006722391'
    excess_kurtosis: '-0.003601232760409500975268804569023111211803'
    curvature: '-1.00246046300226929281686282298719576506'
    third_derivative: '0.002448325307705860371430169865731454717372'
    laplace_variance: '0.9975455760171324352667772337051915184002'
    log_likelihood: '-0.004050841016710256952194045419365444987099'
    log_likelihood_laplace: '-0.003701356229933025790503593049834254291442'
    binomial_constant: '0'
    saturated_log_likelihood: '0'
- id: tail/successes=1/eta=6/tau=3
  kind: group
  digits: 40
  note: Far out, the data either say nothing new or contradict the predictor.
  tags: [hard]
  given: {successes: [1], trials: [1], eta: ['6'], tau: '3'}
  input: {family: binomial-logit, successes: [1], trials: [1], eta: ['6'], tau: '3', tau2: '9'}
  facts: {symmetric: false, skew: right}
  values:
    mode: '0.02177542431132185567916243618487486346218'
    mean: '0.2427773507675703476041678770366596833177'
    mean_minus_mode: '0.2210019264562484919250054408517848198555'
    variance: '7.870632028497214785131985761145449932778'
    skewness: '0.1824511734042748270605505336641991253469'
    excess_kurtosis: '-0.1258969110474521210722447813798307865667'
    curvature: '-0.1135247487617031925209849319483303622427'
    third_derivative: '0.002401958098597542615193389527239901536723'
    laplace_variance: '8.808651953937142277381376095915113419347'
    log_likelihood: '-0.04434205812274049805285843237367344796923'
    log_likelihood_laplace: '-0.01319384715260639645382946272451602408763'
    binomial_constant: '0'
    saturated_log_likelihood: '0'
- id: tail/successes=1/eta=6/tau=8
  kind: group
  digits: 40
  note: Far out, the data either say nothing new or contradict the predictor.
  tags: [hard]
  given: {successes: [1], trials: [1], eta: ['6'], tau: '8'}
  input: {family: binomial-logit, successes: [1], trials: [1], eta: ['6'], tau: '8', tau2: '64'}
  facts: {symmetric: false, skew: right}
  values:
    mode: '0.1379063583621993664656744057633649597927'
    mean: '3.102383079203053413752883941606813156079'
    mean_minus_mode: '2.964476720840854047287209535843448196287'
    variance: '36.6511699618333142035689580242119540269'
    skewness: '0.6172884316573363135528393324634225437476'
    excess_kurtosis: '0.1535133791329517985168243098012130410761'
    curvature: '-0.01777514374304297756315273354715867719204'
    third_derivative: '0.002140877540119279888941783272933471712987'
    laplace_variance: '56.25833548555074285869880924220565527715'
    log_likelihood: '-0.2642167027563885293134200078789870446134'
    log_likelihood_laplace: '-0.06677012456862046506284182990227970468'
    binomial_constant: '0'
    saturated_log_likelihood: '0'
- id: tail/successes=1/eta=12/tau=0.25
  kind: group
  digits: 40
  note: Far out, the data either say nothing new or contradict the predictor.
  tags: [hard]
  given: {successes: [1], trials: [1], eta: ['12'], tau: '0.25'}
  input: {family: binomial-logit, successes: [1], trials: [1], eta: ['12'], tau: '0.25', tau2: '0.0625'}
  facts: {symmetric: false, skew: right}
  values:
    mode: '3.840107651750298262324227298063670554418e-7'
    mean: '3.962003262827910558818144531202998094954e-7'
    mean_minus_mode: '1.218956110776122964939172331393275405352e-8'
    variance: '0.0624999752376568297208950587061422150546'
    skewness: '9.904801377715535525355686481358090704637e-8'
    excess_kurtosis: '-2.476129947365107572403963912438362090906e-8'
    curvature: '-16.00000614413449194792801987237153741243'
    third_derivative: '6.144058990706725100929281924441241537574e-6'
    laplace_variance: '0.06249997599948385722834725714565478064252'
    log_likelihood: '-6.339227905112281240899352232203228727516e-6'
    log_likelihood_laplace: '-6.336196464025978519261675347922590265484e-6'
    binomial_constant: '0'
    saturated_log_likelihood: '0'
- id: tail/successes=1/eta=12/tau=1
  kind: group
  digits: 40
  note: Far out, the data either say nothing new or contradict the predictor.
  tags: [hard]
  given: {successes: [1], trials: [1], eta: ['12'], tau: '1'}
  input: {family: binomial-logit, successes: [1], trials: [1], eta: ['12'], tau: '1', tau2: '1'}
  facts: {symmetric: false, skew: right}
  values:
    mode: '6.144136851913036556005699457860897763015e-6'
    mean: '0.00001012963837899367324704909080130959774123'
    mean_minus_mode: '3.985501527080636691043391343448699978214e-6'
    variance: '0.9999898708167854742176905098687353435627'
    skewness: '0.00001012842688454386044180504272197597120218'
    excess_kurtosis: '-0.00001012665803796939689312056359752066294532'
    curvature: '-1.000006144099101495381520166397494738335'
    third_derivative: '6.144023601123958913066622003102082338923e-6'
    laplace_variance: '0.9999938559386482264494442047803819134472'
    log_likelihood: '-0.00001012986597961599521779710170964968962886'
    log_likelihood_laplace: '-9.216214715705911434585400881716942564685e-6'
    binomial_constant: '0'
    saturated_log_likelihood: '0'
- id: tail/successes=1/eta=12/tau=3
  kind: group
  digits: 40
  note: Far out, the data either say nothing new or contradict the predictor.
  tags: [hard]
  given: {successes: [1], trials: [1], eta: ['12'], tau: '3'}
  input: {family: binomial-logit, successes: [1], trials: [1], eta: ['12'], tau: '3', tau2: '9'}
  facts: {symmetric: false, skew: right}
  values:
    mode: '0.00005529451387092188582168101899896474558283'
    mean: '0.003619844889800558711374963334806684957118'
    mean_minus_mode: '0.003564550375929636825553282315807720211536'
    variance: '8.971821942945971943097859229423840413126'
    skewness: '0.007692538795963814738166749370605550759046'
    excess_kurtosis: '-0.01730040625822960880825894143252951199983'
    curvature: '-0.111117254908238951021615090068680813651'
    third_derivative: '6.143721634889798176429187511182551608814e-6'
    laplace_variance: '8.99950237994813477589517809914972415398'
    log_likelihood: '-0.0004456719547314371039412792643513502845497'
    log_likelihood_laplace: '-0.00003379034635019017807877765558850146137088'
    binomial_constant: '0'
    saturated_log_likelihood: '0'
- id: tail/successes=1/eta=12/tau=8
  kind: group
  digits: 40
  note: Far out, the data either say nothing new or contradict the predictor.
  tags: [hard]
  given: {successes: [1], trials: [1], eta: ['12'], tau: '8'}
  input: {family: binomial-logit, successes: [1], trials: [1], eta: ['12'], tau: '8', tau2: '64'}
  facts: {symmetric: false, skew: right}
  values:
    mode: '0.0003930726390216543174557305635065821140039'
    mean: '1.149433778755044357662087195911846559095'
    mean_minus_mode: '1.149040706116022703344631465348339976981'
    variance: '49.55446054097959759739134836731661474023'
    skewness: '0.3677504504106292519503204766589734815269'
    excess_kurtosis: '-0.1705521169064438993893007607756103130375'
    curvature: '-0.01563114172226349763888413240709471563717'
    third_derivative: '6.141646821529568538348342293264657936835e-6'
    laplace_variance: '63.97485338999236393615102801788558589245'
    log_likelihood: '-0.07443296103166580685354750842154676779002'
    log_likelihood_laplace: '-0.0002026394824246575019813528827163722821959'
    binomial_constant: '0'
    saturated_log_likelihood: '0'
- id: wide/successes=0/eta=-8/tau=4
  kind: group
  digits: 40
  note: A wide prior cut off on one side is far from Gaussian.
  tags: [hard]
  given: {successes: [0], trials: [5], eta: ['-8'], tau: '4'}
  input: {family: binomial-logit, successes: [0], trials: [5], eta: ['-8'], tau: '4', tau2: '16'}
  facts: {symmetric: false, skew: left}
  values:
    mode: '-0.02613613968545586162590671718189477797382'
    mean: '-0.6103723286973474487813223356711260682934'
    mean_minus_mode: '-0.5842361890118915871554156184892312903195'
    variance: '12.41105016171572120813597350808941080045'
    skewness: '-0.3418059034662964069924940614241230041574'
    excess_kurtosis: '-0.1478043612791718503793197136789183879855'
    curvature: '-0.06413297506018657130409925680343099115676'
    third_derivative: '-0.00163190806857967375608847798946444863546'
    laplace_variance: '15.59260269871364467120667213734675850026'
    log_likelihood: '-0.08476016450190383850814384446187244233495'
    log_likelihood_laplace: '-0.01455117564268097066865792488951570084373'
    binomial_constant: '0'
    saturated_log_likelihood: '0'
- id: wide/successes=0/eta=-8/tau=8
  kind: group
  digits: 40
  note: A wide prior cut off on one side is far from Gaussian.
  tags: [hard]
  given: {successes: [0], trials: [5], eta: ['-8'], tau: '8'}
  input: {family: binomial-logit, successes: [0], trials: [5], eta: ['-8'], tau: '8', tau2: '64'}
  facts: {symmetric: false, skew: left}
  values:
    mode: '-0.09735969220292650706311994622947941644816'
    mean: '-3.139905400289130923139324820883528289597'
    mean_minus_mode: '-3.042545708086204416076204874654048873149'
    variance: '36.05382858075667161922693021055465905643'
    skewness: '-0.6547449557757750886455486927598640713187'
    excess_kurtosis: '0.1583587846670733075806058919527341998912'
    curvature: '-0.01714578235328469890975120123345296178903'
    third_derivative: '-0.001519856960148302406469192431106789343242'
    laplace_variance: '58.32338119050165438444140163667003201642'
    log_likelihood: '-0.2650780857155255829675400943742962982649'
    log_likelihood_laplace: '-0.04803554104924037510493073721454986453533'
    binomial_constant: '0'
    saturated_log_likelihood: '0'
- id: wide/successes=0/eta=-8/tau=16
  kind: group
  digits: 40
  note: A wide prior cut off on one side is far from Gaussian.
  tags: [hard]
  given: {successes: [0], trials: [5], eta: ['-8'], tau: '16'}
  input: {family: binomial-logit, successes: [0], trials: [5], eta: ['-8'], tau: '16', tau2: '256'}
  facts: {symmetric: false, skew: left}
  values:
    mode: '-0.3136972335414579827434262473939864683708'
    mean: '-9.230136931734147292104386522751604013562'
    mean_minus_mode: '-8.916439698192689309360960275357617545191'
    variance: '116.5498313961006974890937730096721936561'
    skewness: '-0.8333370071294560783980666976998988506198'
    excess_kurtosis: '0.4770204708293218755367247086692663153817'
    curvature: '-0.005131329507381392376343834444554846084615'
    third_derivative: '-0.001224479032299620696745532265487277199693'
    laplace_variance: '194.8812678198710286334531733864998323953'
    log_likelihood: '-0.440423842094072996786901221676783960032'
    log_likelihood_laplace: '-0.1378112062958598952087413792331743908457'
    binomial_constant: '0'
    saturated_log_likelihood: '0'
- id: wide/successes=0/eta=-8/tau=32
  kind: group
  digits: 40
  note: A wide prior cut off on one side is far from Gaussian.
  tags: [hard]
  given: {successes: [0], trials: [5], eta: ['-8'], tau: '32'}
  input: {family: binomial-logit, successes: [0], trials: [5], eta: ['-8'], tau: '32', tau2: '1024'}
  facts: {symmetric: false, skew: left}
  values:
    mode: '-0.7840451910845099029036452831031670285815'
    mean: '-21.87171844255444336640461373106759382897'
    mean_minus_mode: '-21.08767325146993346350096844796442680039'
    variance: '416.4311431328183810504474652812973907312'
    skewness: '-0.9190917208856016095029715842409208255908'
    excess_kurtosis: '0.6689527046436464367914576100505215621879'
    curvature: '-0.001742114382074552146381326627258940250292'
    third_derivative: '-0.000765317418296557518088720834094840790059'
    laplace_variance: '574.0151222499958332706785561542959200887'
    log_likelihood: '-0.5563754156123662389086994000759021207151'
    log_likelihood_laplace: '-0.2904739194850734404759780716836335053056'
    binomial_constant: '0'
    saturated_log_likelihood: '0'
- id: wide/successes=0/eta=-2/tau=4
  kind: group
  digits: 40
  note: A wide prior cut off on one side is far from Gaussian.
  tags: [hard]
  given: {successes: [0], trials: [5], eta: ['-2'], tau: '4'}
  input: {family: binomial-logit, successes: [0], trials: [5], eta: ['-2'], tau: '4', tau2: '16'}
  facts: {symmetric: false, skew: left}
  values:
    mode: '-1.781849725149846585505293853589501352513'
    mean: '-3.063185574373772658935569421815064857097'
    mean_minus_mode: '-1.281335849223926073430275568225563504585'
    variance: '6.684838655328003534036939743996633413194'
    skewness: '-0.7294572491582169393560079407165814786553'
    excess_kurtosis: '0.5118015114721161149672755798822490014462'
    curvature: '-0.1713851481007587054851964536014431455963'
    third_derivative: '-0.1040347238203527745023141981907136424513'
    laplace_variance: '5.834811307057318443664193581266262096687'
    log_likelihood: '-0.705110748546006631331205201538407000976'
    log_likelihood_laplace: '-0.716216353179454499695359334394886428957'
    binomial_constant: '0'
    saturated_log_likelihood: '0'
- id: wide/successes=0/eta=-2/tau=8
  kind: group
  digits: 40
  note: A wide prior cut off on one side is far from Gaussian.
  tags: [hard]
  given: {successes: [0], trials: [5], eta: ['-2'], tau: '8'}
  input: {family: binomial-logit, successes: [0], trials: [5], eta: ['-2'], tau: '8', tau2: '64'}
  facts: {symmetric: false, skew: left}
  values:
    mode: '-2.748602069074248786572721610785613442445'
    mean: '-6.341237146991657058343031799380134799373'
    mean_minus_mode: '-3.592635077917408271770310188594521356928'
    variance: '24.19630421624879740235629682869351227335'
    skewness: '-0.9042380450197201033576341226934753585559'
    excess_kurtosis: '0.7518356678939983772802705545738295943374'
    curvature: '-0.05820301995945509620143927531700957423686'
    third_derivative: '-0.041846582248469827827385970971985172071'
    laplace_variance: '17.18123906107641295711832400619740931272'
    log_likelihood: '-0.7007974481548111855742421117550711926287'
    log_likelihood_laplace: '-0.7596869167626563728160338970110017619189'
    binomial_constant: '0'
    saturated_log_likelihood: '0'
- id: wide/successes=0/eta=-2/tau=16
  kind: group
  digits: 40
  note: A wide prior cut off on one side is far from Gaussian.
  tags: [hard]
  given: {successes: [0], trials: [5], eta: ['-2'], tau: '16'}
  input: {family: binomial-logit, successes: [0], trials: [5], eta: ['-2'], tau: '16', tau2: '256'}
  facts: {symmetric: false, skew: left}
  values:
    mode: '-3.813170797670260657375701548018667498475'
    mean: '-12.77179610214109913147996900590239920977'
    mean_minus_mode: '-8.958625304470838474104267457883731711293'
    variance: '93.8805586372218185828463384908105466208'
    skewness: '-0.9700086094009481765947669412017354988283'
    excess_kurtosis: '0.8399272574417714794855512151851878832736'
    curvature: '-0.01875707504115517696991358226475367351756'
    third_derivative: '-0.01476234264682979702034842973597595825414'
    laplace_variance: '53.31321636267302581873235179799891609859'
    log_likelihood: '-0.6972208994555921646170924061748783932052'
    log_likelihood_laplace: '-0.8278129882548928160346958031141424599551'
    binomial_constant: '0'
    saturated_log_likelihood: '0'
- id: wide/successes=0/eta=-2/tau=32
  kind: group
  digits: 40
  note: A wide prior cut off on one side is far from Gaussian.
  tags: [hard]
  given: {successes: [0], trials: [5], eta: ['-2'], tau: '32'}
  input: {family: binomial-logit, successes: [0], trials: [5], eta: ['-2'], tau: '32', tau2: '1024'}
  facts: {symmetric: false, skew: left}
  values:
    mode: '-4.942144618879159138845441986767122236872'
    mean: '-25.56182820815936551992103081381350948622'
    mean_minus_mode: '-20.61968358928020638107558882704638724935'
    variance: '372.6900065660860622017546208897723563233'
    skewness: '-0.9890599987936073382564767292523935732933'
    excess_kurtosis: '0.8631642188440649666974370705162704764913'
    curvature: '-0.00579821694473788806185742741007972444017'
    third_derivative: '-0.004812346119125327072218739443136084603714'
    laplace_variance: '172.4668134240026458223250888517373745729'
    log_likelihood: '-0.6952157336299937149961826145567152618085'
    log_likelihood_laplace: '-0.9073882993953259378302128355608050959918'
    binomial_constant: '0'
    saturated_log_likelihood: '0'
- id: wide/successes=0/eta=0/tau=4
  kind: group
  digits: 40
  note: A wide prior cut off on one side is far from Gaussian.
  tags: [hard]
  given: {successes: [0], trials: [5], eta: ['0'], tau: '4'}
  input: {family: binomial-logit, successes: [0], trials: [5], eta: ['0'], tau: '4', tau2: '16'}
  facts: {symmetric: false, skew: left}
  values:
    mode: '-3.183453464105854961710519515141166028529'
    mean: '-4.318616983879348511539028249125315807942'
    mean_minus_mode: '-1.135163519773493549828508733984149779413'
    variance: '5.287349673451723767319119342487907292707'
    skewness: '-0.8045315418056160339397894885975590693234'
    excess_kurtosis: '0.7707015609852090246397288391630448753291'
    curvature: '-0.2535483602893287726185566207085492623786'
    third_derivative: '-0.1758435211799585941112891992301050338744'
    laplace_variance: '3.944020773231904597997488171272678294357'
    log_likelihood: '-1.164654249278154782571814563644047438013'
    log_likelihood_laplace: '-1.219926098125223524799849383736586367881'
    binomial_constant: '0'
    saturated_log_likelihood: '0'
- id: wide/successes=0/eta=0/tau=8
  kind: group
  digits: 40
  note: A wide prior cut off on one side is far from Gaussian.
  tags: [hard]
  given: {successes: [0], trials: [5], eta: ['0'], tau: '8'}
  input: {family: binomial-logit, successes: [0], trials: [5], eta: ['0'], tau: '8', tau2: '64'}
  facts: {symmetric: false, skew: left}
  values:
    mode: '-4.29690678253778359688254716088762825626'
    mean: '-7.635416598966151012828015643104721050749'
    mean_minus_mode: '-3.338509816428367415945468482217092794489'
    variance: '21.04745427142689201913745750869447557008'
    skewness: '-0.9730615848311244800648351242463689443338'
    excess_kurtosis: '0.9697995316648292361203039717442881152359'
    curvature: '-0.08186263488839216521038769230375289658332'
    third_derivative: '-0.06445877899707220507721611876757130137188'
    laplace_variance: '12.21558530779463703911753221112630155731'
    log_likelihood: '-0.9189264232946567396107601605109801147019'
    log_likelihood_laplace: '-1.039924617099103717792722839581257238206'
    binomial_constant: '0'
    saturated_log_likelihood: '0'
- id: wide/successes=0/eta=0/tau=16
  kind: group
  digits: 40
  note: A wide prior cut off on one side is far from Gaussian.
  tags: [hard]
  given: {successes: [0], trials: [5], eta: ['0'], tau: '16'}
  input: {family: binomial-logit, successes: [0], trials: [5], eta: ['0'], tau: '16', tau2: '256'}
  facts: {symmetric: false, skew: left}
  values:
    mode: '-5.453996648465923526189657440854686225139'
    mean: '-14.06469294859344231766082428994458099242'
    mean_minus_mode: '-8.610696300127518791471166849089894767282'
    variance: '87.21309314819486544192461996895366856782'
    skewness: '-1.012414309027088964379736382402665881473'
    excess_kurtosis: '0.9681419494577498929345873015669447579037'
    curvature: '-0.02512014657774323909582037040946155374121'
    third_derivative: '-0.02103311451393712292249069589783499413289'
    laplace_variance: '39.8086849097454065791967611970728883477'
    log_likelihood: '-0.8020170225322774278089192589725134157795'
    log_likelihood_laplace: '-1.009994175169438742926715827645553735293'
    binomial_constant: '0'
    saturated_log_likelihood: '0'
- id: wide/successes=0/eta=0/tau=32
  kind: group
  digits: 40
  note: A wide prior cut off on one side is far from Gaussian.
  tags: [hard]
  given: {successes: [0], trials: [5], eta: ['0'], tau: '32'}
  input: {family: binomial-logit, successes: [0], trials: [5], eta: ['0'], tau: '32', tau2: '1024'}
  facts: {symmetric: false, skew: left}
  values:
    mode: '-6.645648601792490775748504632283412003016'
    mean: '-26.8473420701594288305181480829339193472'
    mean_minus_mode: '-20.20169346836693805476964345065050734419'
    variance: '359.0200506469324744058310964610804644575'
    skewness: '-1.011651441767152983761602184661358127195'
    excess_kurtosis: '0.9298928792325948916782631953846766713713'
    curvature: '-0.007458029975097474343147353890721639716331'
    third_derivative: '-0.006464641867572691126001065099552665355331'
    laplace_variance: '134.0836659733229729654527350997936768118'
    log_likelihood: '-0.7463922184186523388789543806261722590476'
    log_likelihood_laplace: '-1.044562788737826509835466684294747885236'
    binomial_constant: '0'
    saturated_log_likelihood: '0'
- id: wide/successes=0/eta=4/tau=4
  kind: group
  digits: 40
  note: A wide prior cut off on one side is far from Gaussian.
  tags: [hard]
  given: {successes: [0], trials: [5], eta: ['4'], tau: '4'}
  input: {family: binomial-logit, successes: [0], trials: [5], eta: ['4'], tau: '4', tau2: '16'}
  facts: {symmetric: false, skew: left}
  values:
    mode: '-6.436212620623157491899636752458297597772'
    mean: '-7.251550498412238368856079877762814557195'
    mean_minus_mode: '-0.8153378777890808769564431253045169594226'
    variance: '3.43025644375429640774627046751131699794'
    skewness: '-0.8560223373099269200985163570640760040233'
    excess_kurtosis: '1.109172793513223771372420759749871370697'
    curvature: '-0.4324001380874873333784051837951385468219'
    third_derivative: '-0.3103812396592639663413010192066145298529'
    laplace_variance: '2.31267271195383020773724830163061038284'
    log_likelihood: '-2.601300605615839502212269242610309069734'
    log_likelihood_laplace: '-2.68098719885641000690021711078031264939'
    binomial_constant: '0'
    saturated_log_likelihood: '0'
- id: wide/successes=0/eta=4/tau=8
  kind: group
  digits: 40
  note: A wide prior cut off on one side is far from Gaussian.
  tags: [hard]
  given: {successes: [0], trials: [5], eta: ['4'], tau: '8'}
  input: {family: binomial-logit, successes: [0], trials: [5], eta: ['4'], tau: '8', tau2: '64'}
  facts: {symmetric: false, skew: left}
  values:
    mode: '-7.702421721137812625129194908133667518914'
    mean: '-10.48660528641038163936269980469523420175'
    mean_minus_mode: '-2.784183565272569014233504896561566682832'
    variance: '15.97250149341877977406626124595297859751'
    skewness: '-1.084614189835834318991901689652262231221'
    excess_kurtosis: '1.388829746961763600990846547144903229127'
    curvature: '-0.1330784985543869363420838425634680608159'
    third_derivative: '-0.1117992711888310700090444735742010417159'
    laplace_variance: '7.514361905663647665706803580870651275118'
    log_likelihood: '-1.483589237543326363147867905440939034655'
    log_likelihood_laplace: '-1.656350450762028571279045196470390555995'
    binomial_constant: '0'
    saturated_log_likelihood: '0'
- id: wide/successes=0/eta=4/tau=16
  kind: group
  digits: 40
  note: A wide prior cut off on one side is far from Gaussian.
  tags: [hard]
  given: {successes: [0], trials: [5], eta: ['4'], tau: '16'}
  input: {family: binomial-logit, successes: [0], trials: [5], eta: ['4'], tau: '16', tau2: '256'}
  facts: {symmetric: false, skew: left}
  values:
    mode: '-8.955343960486766482115515664738826313854'
    mean: '-16.79800991499007381198794854661939878656'
    mean_minus_mode: '-7.842665954503307329872432881880572472709'
    variance: '75.21513147366481298169242760853211188704'
    skewness: '-1.091859408184139746589995994496493066527'
    excess_kurtosis: '1.229382379105570296048199535565938533084'
    curvature: '-0.03864331690665415738817302199339776031704'
    third_derivative: '-0.0342510006842673917131226657591777035621'
    laplace_variance: '25.8776958100044910802406964411393066024'
    log_likelihood: '-1.042887823775965814714206846578293369856'
    log_likelihood_laplace: '-1.337639846024773002866055010666625848506'
    binomial_constant: '0'
    saturated_log_likelihood: '0'
- id: wide/successes=0/eta=4/tau=32
  kind: group
  digits: 40
  note: A wide prior cut off on one side is far from Gaussian.
  tags: [hard]
  given: {successes: [0], trials: [5], eta: ['4'], tau: '32'}
  input: {family: binomial-logit, successes: [0], trials: [5], eta: ['4'], tau: '32', tau2: '1024'}
  facts: {symmetric: false, skew: left}
  values:
    mode: '-10.21505043269954594884938375721036200691'
    mean: '-29.4962367554800584363732484170695049881'
    mean_minus_mode: '-19.28118632278051248752386465985914298119'
    variance: '333.04907303642348527629985419790115728'
    skewness: '-1.055658674417012179278230737822608274898'
    excess_kurtosis: '1.065598506598028475738593639077441928595'
    curvature: '-0.01093229502870160676521117400693482416299'
    third_derivative: '-0.009916006626406624619529788942159250100621'
    laplace_variance: '91.47210145487326440191438687278435210866'
    log_likelihood: '-0.8564052475476965761524801695075201417653'
    log_likelihood_laplace: '-1.26865529901793223659069516465693374774'
    binomial_constant: '0'
    saturated_log_likelihood: '0'
- id: wide/successes=2/eta=-8/tau=4
  kind: group
  digits: 40
  note: A wide prior cut off on one side is far from Gaussian.
  tags: [hard]
  given: {successes: [2], trials: [5], eta: ['-8'], tau: '4'}
  input: {family: binomial-logit, successes: [2], trials: [5], eta: ['-8'], tau: '4', tau2: '16'}
  facts: {symmetric: false, skew: left}
  values:
    mode: '7.199887286679574910490950082485573057675'
    mean: '7.026495878330139247785391878175563522986'
    mean_minus_mode: '-0.1733914083494356627055582043100095346899'
    variance: '1.107717987562282306955298822513350618798'
    skewness: '-0.3938131841192140073585815006084446674969'
    excess_kurtosis: '0.6341756446236215205854610760575436397837'
    curvature: '-1.132002676931434867281114232490128899053'
    third_derivative: '-0.406408003553997237971720424097545316599'
    laplace_variance: '0.8833901371247108472999755074293898495432'
    log_likelihood: '-4.169827061769860088170761277290953318049'
    log_likelihood_laplace: '-4.221206762953297256477262082074548518078'
    binomial_constant: '2.302585092994045684017991454684364207601'
    saturated_log_likelihood: '-1.062473242052236495965605257762643739933'
- id: wide/successes=2/eta=-8/tau=8
  kind: group
  digits: 40
  note: A wide prior cut off on one side is far from Gaussian.
  tags: [hard]
  given: {successes: [2], trials: [5], eta: ['-8'], tau: '8'}
  input: {family: binomial-logit, successes: [2], trials: [5], eta: ['-8'], tau: '8', tau2: '64'}
  facts: {symmetric: false, skew: left}
  values:
    mode: '7.495890222655135341173405727885904526648'
    mean: '7.380730213101192814360455016486323020921'
    mean_minus_mode: '-0.1151600095539425268129507113995815057269'
    variance: '1.050065329382492036736394275026789902685'
    skewness: '-0.2816606098805490572732993241437613460066'
    excess_kurtosis: '0.5847984034358043915095826816407056724079'
    curvature: '-1.189456770289061254086157036088664561847'
    third_derivative: '-0.2897595671200106448508063387063686529515'
    laplace_variance: '0.8407199193603147475250358235490424342955'
    log_likelihood: '-3.621352457565183492912038226763417194367'
    log_likelihood_laplace: '-3.673432799787949428758417088752404373369'
    binomial_constant: '2.302585092994045684017991454684364207601'
    saturated_log_likelihood: '-1.062473242052236495965605257762643739933'
- id: wide/successes=2/eta=-8/tau=16
  kind: group
  digits: 40
  note: A wide prior cut off on one side is far from Gaussian.
  tags: [hard]
  given: {successes: [2], trials: [5], eta: ['-8'], tau: '16'}
  input: {family: binomial-logit, successes: [2], trials: [5], eta: ['-8'], tau: '16', tau2: '256'}
  facts: {symmetric: false, skew: left}
  values:
    mode: '7.569831387706709597011105362287844402931'
    mean: '7.470067882686518522988193512675259044701'
    mean_minus_mode: '-0.09976350502019107402291184961258535822986'
    variance: '1.041937623820152316345241191825112073976'
    skewness: '-0.2476512514773193492367243960057765136862'
    excess_kurtosis: '0.5711017667599412158004524371798922076387'
    curvature: '-1.197817446342495033735405761765386301186'
    third_derivative: '-0.2529036555938238301981688863284410303969'
    laplace_variance: '0.8348517572969691236409924327170371140873'
    log_likelihood: '-3.985306964801851864030753686250423482823'
    log_likelihood_laplace: '-4.037596710961345762331386105501805134416'
    binomial_constant: '2.302585092994045684017991454684364207601'
    saturated_log_likelihood: '-1.062473242052236495965605257762643739933'
- id: wide/successes=2/eta=-8/tau=32
  kind: group
  digits: 40
  note: A wide prior cut off on one side is far from Gaussian.
  tags: [hard]
  given: {successes: [2], trials: [5], eta: ['-8'], tau: '32'}
  input: {family: binomial-logit, successes: [2], trials: [5], eta: ['-8'], tau: '32', tau2: '1024'}
  facts: {symmetric: false, skew: left}
  values:
    mode: '7.588355636666484250732865321778477776197'
    mean: '7.492508705933058029682884413943549066448'
    mean_minus_mode: '-0.0958469307334262210499809078349287097495'
    variance: '1.040354416843192254360607550986115119065'
    skewness: '-0.2387602639901546483843664418712678585552'
    excess_kurtosis: '0.5678474383167201279261239518577458682336'
    curvature: '-1.199483478677136419701330641509600156875'
    third_derivative: '-0.2432539991389259318733942258022360800661'
    laplace_variance: '0.8336921831577547247912755159591601995368'
    log_likelihood: '-4.594942250819085966417456486249089403353'
    log_likelihood_laplace: '-4.647294328344152039035295939057894214895'
    binomial_constant: '2.302585092994045684017991454684364207601'
    saturated_log_likelihood: '-1.062473242052236495965605257762643739933'
- id: wide/successes=2/eta=-2/tau=4
  kind: group
  digits: 40
  note: A wide prior cut off on one side is far from Gaussian.
  tags: [hard]
  given: {successes: [2], trials: [5], eta: ['-2'], tau: '4'}
  input: {family: binomial-logit, successes: [2], trials: [5], eta: ['-2'], tau: '4', tau2: '16'}
  facts: {symmetric: false, skew: left}
  values:
    mode: '1.514961163669508901511373352907152498951'
    mean: '1.415581011228514163762913496820983046511'
    mean_minus_mode: '-0.09938015244099473774845985608616945244063'
    variance: '0.981387079339944471218020126053005403999'
    skewness: '-0.2403764262492806232373404951265355445414'
    excess_kurtosis: '0.4872723982078679955014311270399712274591'
    curvature: '-1.241769932854578894561113077280771668618'
    third_derivative: '-0.2805176903148616906449830747109951092916'
    laplace_variance: '0.8053021526308029309064343425981113346378'
    log_likelihood: '-2.585465535015166979661983947486003771721'
    log_likelihood_laplace: '-2.632536733499241481947170296050148781164'
    binomial_constant: '2.302585092994045684017991454684364207601'
    saturated_log_likelihood: '-1.062473242052236495965605257762643739933'
- id: wide/successes=2/eta=-2/tau=8
  kind: group
  digits: 40
  note: A wide prior cut off on one side is far from Gaussian.
  tags: [hard]
  given: {successes: [2], trials: [5], eta: ['-2'], tau: '8'}
  input: {family: binomial-logit, successes: [2], trials: [5], eta: ['-2'], tau: '8', tau2: '64'}
  facts: {symmetric: false, skew: left}
  values:
    mode: '1.573997323457426682702109126091137878421'
    mean: '1.477927810375613766454440418276657725022'
    mean_minus_mode: '-0.09606951308181291624766870781448015339932'
    variance: '1.024371714877051471131629596381036182699'
    skewness: '-0.2374602058217912496637144729392221018111'
    excess_kurtosis: '0.5449786419804424278444362969246873899421'
    curvature: '-1.210585288267796560020984960762611165958'
    third_derivative: '-0.2507474594996307295867265758004868572968'
    laplace_variance: '0.8260467145035943402603954081348912033797'
    log_likelihood: '-3.20608405196513859690581542719706554879'
    log_likelihood_laplace: '-3.257074699768643503765053311922420734219'
    binomial_constant: '2.302585092994045684017991454684364207601'
    saturated_log_likelihood: '-1.062473242052236495965605257762643739933'
- id: wide/successes=2/eta=-2/tau=16
  kind: group
  digits: 40
  note: A wide prior cut off on one side is far from Gaussian.
  tags: [hard]
  given: {successes: [2], trials: [5], eta: ['-2'], tau: '16'}
  input: {family: binomial-logit, successes: [2], trials: [5], eta: ['-2'], tau: '16', tau2: '256'}
  facts: {symmetric: false, skew: left}
  values:
    mode: '1.589358509174187816865738981772938964489'
    mean: '1.494417273547422528380612384704864762957'
    mean_minus_mode: '-0.09494123562676528848512659706807420153174'
    variance: '1.035933001998396123880580185835592361761'
    skewness: '-0.2362253151507837797368374108308513339284'
    excess_kurtosis: '0.5611924659007170407680803033912449688365'
    curvature: '-1.202656854739931407232737857322229234436'
    third_derivative: '-0.2427270654386442712355598044092340238204'
    laplace_variance: '0.8314923712934268776932181252610468707111'
    log_likelihood: '-3.880254129514904352192037046326731024403'
    log_likelihood_laplace: '-3.932278325059491551235759985347350058042'
    binomial_constant: '2.302585092994045684017991454684364207601'
    saturated_log_likelihood: '-1.062473242052236495965605257762643739933'
- id: wide/successes=2/eta=-2/tau=32
  kind: group
  digits: 40
  note: A wide prior cut off on one side is far from Gaussian.
  tags: [hard]
  given: {successes: [2], trials: [5], eta: ['-2'], tau: '32'}
  input: {family: binomial-logit, successes: [2], trials: [5], eta: ['-2'], tau: '32', tau2: '1024'}
  facts: {symmetric: false, skew: left}
  values:
    mode: '1.593238143056152855414605410392307467336'
    mean: '1.498600203990954354768102587545782702161'
    mean_minus_mode: '-0.09463793906519850064650282284652476517451'
    variance: '1.03888042438468893025318651500917587449'
    skewness: '-0.2358798841585439824971519653459984247149'
    excess_kurtosis: '0.5653774086322882134100504628178218233077'
    curvature: '-1.200664899012323381511280874458270424567'
    third_derivative: '-0.2406843037155549181486144868641661864902'
    laplace_variance: '0.8328718536059545473545205627110905242644'
    log_likelihood: '-4.568601107217423923871112436610140453733'
    log_likelihood_laplace: '-4.620887353551865620972534548552699274726'
    binomial_constant: '2.302585092994045684017991454684364207601'
    saturated_log_likelihood: '-1.062473242052236495965605257762643739933'
- id: wide/successes=2/eta=0/tau=4
  kind: group
  digits: 40
  note: A wide prior cut off on one side is far from Gaussian.
  tags: [hard]
  given: {successes: [2], trials: [5], eta: ['0'], tau: '4'}
  input: {family: binomial-logit, successes: [2], trials: [5], eta: ['0'], tau: '4', tau2: '16'}
  facts: {symmetric: false, skew: left}
  values:
    mode: '-0.3854301678317196279680669704260368240628'
    mean: '-0.463423462103230737382314367808608368567'
    mean_minus_mode: '-0.07799329427151110941424739738257154450424'
    variance: '0.9556879074688718683502337611796225616726'
    skewness: '-0.1911917304706125637449999010493536484795'
    excess_kurtosis: '0.4540943348090250852725310540944074249749'
    curvature: '-1.267201817399244317568427729797743958271'
    third_derivative: '-0.2293321528881646537543367018008066753671'
    laplace_variance: '0.7891402823682506024217067758140468387527'
    log_likelihood: '-2.525922244199032655186812139772995447168'
    log_likelihood_laplace: '-2.572056736671687658694538357889994257686'
    binomial_constant: '2.302585092994045684017991454684364207601'
    saturated_log_likelihood: '-1.062473242052236495965605257762643739933'
- id: wide/successes=2/eta=0/tau=8
  kind: group
  digits: 40
  note: A wide prior cut off on one side is far from Gaussian.
  tags: [hard]
  given: {successes: [2], trials: [5], eta: ['0'], tau: '8'}
  input: {family: binomial-logit, successes: [2], trials: [5], eta: ['0'], tau: '8', tau2: '64'}
  facts: {symmetric: false, skew: left}
  values:
    mode: '-0.4002561425415247424534919829768343007901'
    mean: '-0.4901779032190873833426529400534204054556'
    mean_minus_mode: '-0.08992176067756264088916095707658610466543'
    variance: '1.016954011152553934811106894397916896097'
    skewness: '-0.2229510088723256444398902728393949066192'
    excess_kurtosis: '0.5333398155366969958140298069723244509531'
    curvature: '-1.216867977936670671979702455138318339828'
    third_derivative: '-0.2372435650835589736600507126208770131265'
    laplace_variance: '0.8217818351137865930407801906489310629457'
    log_likelihood: '-3.190649856038412825093227445343261867383'
    log_likelihood_laplace: '-3.241322834044586370926300777033639431401'
    binomial_constant: '2.302585092994045684017991454684364207601'
    saturated_log_likelihood: '-1.062473242052236495965605257762643739933'
- id: wide/successes=2/eta=0/tau=16
  kind: group
  digits: 40
  note: A wide prior cut off on one side is far from Gaussian.
  tags: [hard]
  given: {successes: [2], trials: [5], eta: ['0'], tau: '16'}
  input: {family: binomial-logit, successes: [2], trials: [5], eta: ['0'], tau: '16', tau2: '256'}
  facts: {symmetric: false, skew: left}
  values:
    mode: '-0.4041496895365118125120573490604408044263'
    mean: '-0.4974970531824028720833485519423891918086'
    mean_minus_mode: '-0.09334736364589105957129120288194838738232'
    variance: '1.03400545268455490165186684782616728208'
    skewness: '-0.2324323547299108392618958450872130775539'
    excess_kurtosis: '0.5580041106778063255632316031720216068573'
    curvature: '-1.204221493480071394546867235375554693572'
    third_derivative: '-0.2393050689569542579114527326680917671543'
    laplace_variance: '0.8304120175683851082680084223298918920043'
    log_likelihood: '-3.87635990010010992081694381057831114763'
    log_likelihood_laplace: '-3.928298667426993771475699882430346516397'
    binomial_constant: '2.302585092994045684017991454684364207601'
    saturated_log_likelihood: '-1.062473242052236495965605257762643739933'
- id: wide/successes=2/eta=0/tau=32
  kind: group
  digits: 40
  note: A wide prior cut off on one side is far from Gaussian.
  tags: [hard]
  given: {successes: [2], trials: [5], eta: ['0'], tau: '32'}
  input: {family: binomial-logit, successes: [2], trials: [5], eta: ['0'], tau: '32', tau2: '1024'}
  facts: {symmetric: false, skew: left}
  values:
    mode: '-0.4051354189270768911690211621482574800201'
    mean: '-0.4993712083202463773931019849738862844944'
    mean_minus_mode: '-0.09423578939316948622408082282562880447428'
    variance: '1.038393756436196194151742573040269368729'
    skewness: '-0.2349207641847307109818145092452788640576'
    excess_kurtosis: '0.5645614464377751028372960135771221541061'
    curvature: '-1.201055659205298167709057726744591392609'
    third_derivative: '-0.2398258995959075519034834523267880167197'
    laplace_variance: '0.832600881013016037664812848068998427944'
    log_likelihood: '-4.567625297496631703080653790406286517918'
    log_likelihood_laplace: '-4.619889797008115694700115673842960154093'
    binomial_constant: '2.302585092994045684017991454684364207601'
    saturated_log_likelihood: '-1.062473242052236495965605257762643739933'
- id: wide/successes=2/eta=4/tau=4
  kind: group
  digits: 40
  note: A wide prior cut off on one side is far from Gaussian.
  tags: [hard]
  given: {successes: [2], trials: [5], eta: ['4'], tau: '4'}
  input: {family: binomial-logit, successes: [2], trials: [5], eta: ['4'], tau: '4', tau2: '16'}
  facts: {symmetric: false, skew: left}
  values:
    mode: '-4.191027422898162834964086408357986641294'
    mean: '-4.229056012496091132753541916225441772151'
    mean_minus_mode: '-0.03802858959792829778945550786745513085713'
    variance: '0.9231800326350419685562050957106782346327'
    skewness: '-0.09484749587557564808654549228322170382809'
    excess_kurtosis: '0.4104422279502565930689872739076306816219'
    curvature: '-1.30116541242725483526023999453937924807'
    third_derivative: '-0.1179510647034987712231634780649392167479'
    laplace_variance: '0.768541793725175352671717696370685635957'
    log_likelihood: '-3.112313216672064779973279949455844167902'
    log_likelihood_laplace: '-3.157231419831516011555233458214805872675'
    binomial_constant: '2.302585092994045684017991454684364207601'
    saturated_log_likelihood: '-1.062473242052236495965605257762643739933'
- id: wide/successes=2/eta=4/tau=8
  kind: group
  digits: 40
  note: A wide prior cut off on one side is far from Gaussian.
  tags: [hard]
  given: {successes: [2], trials: [5], eta: ['4'], tau: '8'}
  input: {family: binomial-logit, successes: [2], trials: [5], eta: ['4'], tau: '8', tau2: '64'}
  facts: {symmetric: false, skew: left}
  values:
    mode: '-4.349139681939128252807375383312851387863'
    mean: '-4.427042785805623059502497992613710796553'
    mean_minus_mode: '-0.07790310386649480669512260930085940868963'
    variance: '1.003716905237281093705051322956725419288'
    skewness: '-0.1942267448798387509708328613153961607022'
    excess_kurtosis: '0.5124100022635944011141805797910593883246'
    curvature: '-1.2282924767417522766854553003319699434'
    third_derivative: '-0.209570618822759519682880965428196641909'
    laplace_variance: '0.8141383415883685927503041219926170812012'
    log_likelihood: '-3.344308694365430325199856473512212855849'
    log_likelihood_laplace: '-3.394411289797669378478282078930343677455'
    binomial_constant: '2.302585092994045684017991454684364207601'
    saturated_log_likelihood: '-1.062473242052236495965605257762643739933'
- id: wide/successes=2/eta=4/tau=16
  kind: group
  digits: 40
  note: A wide prior cut off on one side is far from Gaussian.
  tags: [hard]
  given: {successes: [2], trials: [5], eta: ['4'], tau: '16'}
  input: {family: binomial-logit, successes: [2], trials: [5], eta: ['4'], tau: '16', tau2: '256'}
  facts: {symmetric: false, skew: left}
  values:
    mode: '-4.391191027495185459276716468899838393255'
    mean: '-4.481370173018708042549901481536554728217'
    mean_minus_mode: '-0.09017914552352258327318501263671633496194'
    variance: '1.030259260042356507873174087739602073502'
    skewness: '-0.2248691316750539263185025232130520020252'
    excess_kurtosis: '0.5517972976982094079043026903771229462131'
    curvature: '-1.207278022291256143966536378860054831989'
    third_derivative: '-0.2324177367563350672094210934625450891262'
    laplace_variance: '0.8283096201007043049103748297848379460723'
    log_likelihood: '-3.915257224089224258866584011245538755505'
    log_likelihood_laplace: '-3.967029705267126256553986991804603218213'
    binomial_constant: '2.302585092994045684017991454684364207601'
    saturated_log_likelihood: '-1.062473242052236495965605257762643739933'
- id: wide/successes=2/eta=4/tau=32
  kind: group
  digits: 40
  note: A wide prior cut off on one side is far from Gaussian.
  tags: [hard]
  given: {successes: [2], trials: [5], eta: ['4'], tau: '32'}
  input: {family: binomial-logit, successes: [2], trials: [5], eta: ['4'], tau: '32', tau2: '1024'}
  facts: {symmetric: false, skew: left}
  values:
    mode: '-4.401884124611165676345957341943967856731'
    mean: '-4.495316873176572118067969785996649941475'
    mean_minus_mode: '-0.09343274856540644172201244405268208474344'
    variance: '1.037427381576406081806098688197104053272'
    skewness: '-0.2330040204786067160914531018214076756041'
    excess_kurtosis: '0.5629405561741959960355010465583249835228'
    curvature: '-1.201832609703017297715039483034278204134'
    third_derivative: '-0.2381063542960228820250422017949231573127'
    laplace_variance: '0.8320626282948905903138568165599645893052'
    log_likelihood: '-4.577380546426996928655865300314786835377'
    log_likelihood_laplace: '-4.629601846632651803930760086084459064612'
    binomial_constant: '2.302585092994045684017991454684364207601'
    saturated_log_likelihood: '-1.062473242052236495965605257762643739933'
- id: narrow/eta=-8/tau=0.00390625
  kind: group
  digits: 40
  note: Under a narrow prior the shape is a small difference of large terms.
  tags: [hard]
  given: {successes: [1], trials: [4], eta: ['-8'], tau: '0.00390625'}
  input: {family: binomial-logit, successes: [1], trials: [4], eta: ['-8'], tau: '0.00390625', tau2: '0.0000152587890625'}
  facts: {symmetric: false, skew: left}
  values:
    mode: '0.00001523832060309054690030771131155327300653'
    mean: '0.00001523832044708508234579584059202095360732'
    mean_minus_mode: '-1.560054645545118707195323193992132042724e-13'
    variance: '0.00001525878875027846402239655259435013907532'
    skewness: '-7.987510214181888901103687791616758480886e-11'
    excess_kurtosis: '-3.115934760231871956492745659072688622051e-13'
    curvature: '-65536.0013409711033127146486069583869239'
    third_derivative: '-0.001340071699943122854080737599533365948561'
    laplace_variance: '0.00001525878875028084128296298130501270846588'
    log_likelihood: '-6.615039665662572961994251470037363888226'
    log_likelihood_laplace: '-6.615039665662534013005195938474639559758'
    binomial_constant: '1.386294361119890618834464242916353136151'
    saturated_log_likelihood: '-0.8630462173553427823176570179814822945105'
- id: narrow/eta=-8/tau=0.015625
  kind: group
  digits: 40
  note: Under a narrow prior the shape is a small difference of large terms.
  tags: [hard]
  given: {successes: [1], trials: [4], eta: ['-8'], tau: '0.015625'}
  input: {family: binomial-logit, successes: [1], trials: [4], eta: ['-8'], tau: '0.015625', tau2: '0.000244140625'}
  facts: {symmetric: false, skew: left}
  values:
    mode: '0.0002438130548088425130397064584702658780304'
    mean: '0.0002438130148600739999485563390330592157705'
    mean_minus_mode: '-3.994876851309115011943720666225996239312e-11'
    variance: '0.0002441405450439205191059559082898782694515'
    skewness: '-5.113754056180867704728710269831339484053e-9'
    excess_kurtosis: '-7.97950511194645637233800034320011556613e-11'
    curvature: '-4096.001341277444808002637348985082671082'
    third_derivative: '-0.001340377630389589103980792035059358681883'
    laplace_variance: '0.0002441405450536605362287961025865567018861'
    log_likelihood: '-6.614925685109869505659333929914660264107'
    log_likelihood_laplace: '-6.614925685099895925052231668572153794608'
    binomial_constant: '1.386294361119890618834464242916353136151'
    saturated_log_likelihood: '-0.8630462173553427823176570179814822945105'
- id: narrow/eta=-8/tau=0.0625
  kind: group
  digits: 40
  note: Under a narrow prior the shape is a small difference of large terms.
  tags: [hard]
  given: {successes: [1], trials: [4], eta: ['-8'], tau: '0.0625'}
  input: {family: binomial-logit, successes: [1], trials: [4], eta: ['-8'], tau: '0.0625', tau2: '0.00390625'}
  facts: {symmetric: false, skew: left}
  values:
    mode: '0.003900989680600940185282464589015801582899'
    mean: '0.003900979407033227671160279389283150482331'
    mean_minus_mode: '-1.027356771251412218519973265110056852351e-8'
    variance: '0.003906229418826823641278251459734313902735'
    skewness: '-3.290748717629247513205254843137840923092e-7'
    excess_kurtosis: '-2.053893578000181045284353480324208576305e-8'
    curvature: '-256.0013461884051477213995213094681732809'
    third_derivative: '-0.001345281988381975741637437118750312791562'
    laplace_variance: '0.003906229458903103821030996470091807413888'
    log_likelihood: '-6.613102017750934058299107227174482651978'
    log_likelihood_laplace: '-6.613102015186862226701609083617567720838'
    binomial_constant: '1.386294361119890618834464242916353136151'
    saturated_log_likelihood: '-0.8630462173553427823176570179814822945105'
- id: narrow/eta=-2/tau=0.00390625
  kind: group
  digits: 40
  note: Under a narrow prior the shape is a small difference of large terms.
  tags: [hard]
  given: {successes: [1], trials: [4], eta: ['-2'], tau: '0.00390625'}
  input: {family: binomial-logit, successes: [1], trials: [4], eta: ['-2'], tau: '0.00390625', tau2: '0.0000152587890625'}
  facts: {symmetric: false, skew: left}
  values:
    mode: '7.983168932727372272212752677640048079471e-6'
    mean: '7.983131697655919869317801388018965116885e-6'
    mean_minus_mode: '-3.72350714524028949512896210829625855896e-11'
    variance: '0.00001525869127935979152010987223883303099654'
    skewness: '-1.906439876413938111780958260794342239108e-8'
    excess_kurtosis: '-3.618110948819139132875356837884140468354e-11'
    curvature: '-65536.41997689503559503116548620634573193'
    third_derivative: '-0.3198512448596644608435829562970337359553'
    laplace_variance: '0.00001525869127963583483630009574405453235847'
    log_likelihood: '-1.12141879886534287302349032367074807661'
    log_likelihood_laplace: '-1.121418798860820122351517985234780838791'
    binomial_constant: '1.386294361119890618834464242916353136151'
    saturated_log_likelihood: '-0.8630462173553427823176570179814822945105'
- id: narrow/eta=-2/tau=0.015625
  kind: group
  digits: 40
  note: Under a narrow prior the shape is a small difference of large terms.
  tags: [hard]
  given: {successes: [1], trials: [4], eta: ['-2'], tau: '0.015625'}
  input: {family: binomial-logit, successes: [1], trials: [4], eta: ['-2'], tau: '0.015625', tau2: '0.000244140625'}
  facts: {symmetric: false, skew: left}
  values:
    mode: '0.0001277184254983201051332595077201574276204'
    mean: '0.0001277088947400329131709069248929013542065'
    mean_minus_mode: '-9.530758287191962352582827256073413899723e-9'
    variance: '0.0002441155915806745599469594805983595331782'
    skewness: '-1.219980220901321013063810821844789912283e-6'
    excess_kurtosis: '-9.253435493225208180911395888133757164794e-9'
    curvature: '-4096.420015193620428904863551989718057495'
    third_derivative: '-0.319869851841660454087883371470134944476'
    laplace_variance: '0.0002441155927104643429091913836699476014924'
    log_likelihood: '-1.121435542572728294068082946579216593433'
    log_likelihood_laplace: '-1.121435541415590273456894833216356013779'
    binomial_constant: '1.386294361119890618834464242916353136151'
    saturated_log_likelihood: '-0.8630462173553427823176570179814822945105'
- id: narrow/eta=-2/tau=0.0625
  kind: group
  digits: 40
  note: Under a narrow prior the shape is a small difference of large terms.
  tags: [hard]
  given: {successes: [1], trials: [4], eta: ['-2'], tau: '0.0625'}
  input: {family: binomial-logit, successes: [1], trials: [4], eta: ['-2'], tau: '0.0625', tau2: '0.00390625'}
  facts: {symmetric: false, skew: left}
  values:
    mode: '0.002040354489776831783942223549800070090281'
    mean: '0.002037920448633741677724571812062916348603'
    mean_minus_mode: '-2.434041143090106217651737737153741677861e-6'
    variance: '0.003899837695656494687460352321747628001994'
    skewness: '-0.00007793298154436550103340601187503305508729'
    excess_kurtosis: '-2.33241514105730272949720372283221681475e-6'
    curvature: '-256.4206272723708481721338941116201683977'
    third_derivative: '-0.3201669153795927100824904931466503479081'
    laplace_variance: '0.003899842265567023414188803134969346866712'
    log_likelihood: '-1.121705094893412032983442373613090720984'
    log_likelihood_laplace: '-1.121704801470524591692279101983655688947'
    binomial_constant: '1.386294361119890618834464242916353136151'
    saturated_log_likelihood: '-0.8630462173553427823176570179814822945105'
- id: narrow/eta=0/tau=0.00390625
  kind: group
  digits: 40
  note: Under a narrow prior the shape is a small difference of large terms.
  tags: [hard]
  given: {successes: [1], trials: [4], eta: ['0'], tau: '0.00390625'}
  input: {family: binomial-logit, successes: [1], trials: [4], eta: ['0'], tau: '0.00390625', tau2: '0.0000152587890625'}
  facts: {symmetric: false, skew: left}
  values:
    mode: '-0.00001525855623540901011712347395984579786029'
    mean: '-0.00001525855623629714110477502631999281654917'
    mean_minus_mode: '-8.881309876515523601470186888805307278504e-16'
    variance: '0.00001525855623629715013910385023713874094025'
    skewness: '-4.547230658143415710984078954297332120684e-13'
    excess_kurtosis: '1.164099929546158784195278072184880734112e-10'
    curvature: '-65536.99999999994179411540497382092506241'
    third_derivative: '-7.629278117112413216351432605061475680084e-6'
    laplace_variance: '0.00001525855623540901915159014487899165733444'
    log_likelihood: '-1.38629436116354525432417388962837928914'
    log_likelihood_laplace: '-1.386294361178096651460356205708782152671'
    binomial_constant: '1.386294361119890618834464242916353136151'
    saturated_log_likelihood: '-0.8630462173553427823176570179814822945105'
- id: narrow/eta=0/tau=0.015625
  kind: group
  digits: 40
  note: Under a narrow prior the shape is a small difference of large terms.
  tags: [hard]
  given: {successes: [1], trials: [4], eta: ['0'], tau: '0.015625'}
  input: {family: binomial-logit, successes: [1], trials: [4], eta: ['0'], tau: '0.015625', tau2: '0.000244140625'}
  facts: {symmetric: false, skew: left}
  values:
    mode: '-0.000244081034903883761740354864565478438383'
    mean: '-0.0002440810385387558271662104498298499368343'
    mean_minus_mode: '-3.634872065425855585264371498451231943329e-12'
    variance: '0.0002440810385393472239323543329692497673437'
    skewness: '-4.65263660167782939548885841388691865296e-10'
    excess_kurtosis: '2.978050749770690713573448171563635340819e-8'
    curvature: '-4096.999999985106112247947532474192805148'
    third_derivative: '-0.0001220405150283981966456117370332183547352'
    laplace_variance: '0.0002440810349044753027913771187528017770236'
    log_likelihood: '-1.38629437229121585099389748614118706312'
    log_likelihood_laplace: '-1.386294376014384774482673252422402878383'
    binomial_constant: '1.386294361119890618834464242916353136151'
    saturated_log_likelihood: '-0.8630462173553427823176570179814822945105'
- id: narrow/eta=0/tau=0.0625
  kind: group
  digits: 40
  note: Under a narrow prior the shape is a small difference of large terms.
  tags: [hard]
  given: {successes: [1], trials: [4], eta: ['0'], tau: '0.0625'}
  input: {family: binomial-logit, successes: [1], trials: [4], eta: ['0'], tau: '0.0625', tau2: '0.00390625'}
  facts: {symmetric: false, skew: left}
  values:
    mode: '-0.003891050602759885268019448591251763828224'
    mean: '-0.003891065302152953122959664143177033882633'
    mean_minus_mode: '-1.469939306785494021555192527005440941973e-8'
    variance: '0.003891065340210451193520087484896933703416'
    skewness: '-4.703897381461683551781970506132495327266e-7'
    excess_kurtosis: '7.540831813952735728217977617131491319156e-6'
    curvature: '-256.9999962149408528333646807518610220734'
    third_derivative: '-0.001945515482815638638716593257331139723208'
    laplace_variance: '0.003891050640964423426735370656473079946279'
    log_likelihood: '-1.386297203634276811366167509660287988435'
    log_likelihood_laplace: '-1.386298148667186553642544077947171729399'
    binomial_constant: '1.386294361119890618834464242916353136151'
    saturated_log_likelihood: '-0.8630462173553427823176570179814822945105'
- id: narrow/eta=4/tau=0.00390625
  kind: group
  digits: 40
  note: Under a narrow prior the shape is a small difference of large terms.
  tags: [hard]
  given: {successes: [1], trials: [4], eta: ['4'], tau: '0.00390625'}
  input: {family: binomial-logit, successes: [1], trials: [4], eta: ['4'], tau: '0.00390625', tau2: '0.0000152587890625'}
  facts: {symmetric: false, skew: right}
  values:
    mode: '-0.00004467852788557137367048963631139497099738'
    mean: '-0.00004467851995626493014798491911441433878782'
    mean_minus_mode: '7.929306443522504717196980632209553688105e-12'
    variance: '0.00001525877261201998074867358307069016099017'
    skewness: '4.059819291674593393240329970745104811957e-9'
    excess_kurtosis: '-1.470694303730589764370735916085953782806e-11'
    curvature: '-65536.07065386794142022272398702433218388'
    third_derivative: '0.06811216582005091343137036955439753954964'
    laplace_variance: '0.00001525877261213218558125095390048199198511'
    log_likelihood: '-10.68624047900206765202979876710293720168'
    log_likelihood_laplace: '-10.68624047900022928671118826643729547499'
    binomial_constant: '1.386294361119890618834464242916353136151'
    saturated_log_likelihood: '-0.8630462173553427823176570179814822945105'
- id: narrow/eta=4/tau=0.015625
  kind: group
  digits: 40
  note: Under a narrow prior the shape is a small difference of large terms.
  tags: [hard]
  given: {successes: [1], trials: [4], eta: ['4'], tau: '0.015625'}
  input: {family: binomial-logit, successes: [1], trials: [4], eta: ['4'], tau: '0.015625', tau2: '0.000244140625'}
  facts: {symmetric: false, skew: right}
  values:
    mode: '-0.0007148448824133683206895230925295081913306'
    mean: '-0.0007148428512231561544716561056505619957689'
    mean_minus_mode: '2.031190212166217866986878946195561765166e-9'
    variance: '0.0002441364105926168499136244336355269525498'
    skewness: '2.600070918835416902936273956929798057261e-7'
    excess_kurtosis: '-3.767054387205695305986227387024737706389e-9'
    curvature: '-4096.070699528610610389719721145714594702'
    third_derivative: '0.06815450954574346490841229050210294485505'
    laplace_variance: '0.0002441364110524467543462219437525505375702'
    log_likelihood: '-10.68526742863588611400660574011155570195'
    log_likelihood_laplace: '-10.68526742816501478073010921911949258197'
    binomial_constant: '1.386294361119890618834464242916353136151'
    saturated_log_likelihood: '-0.8630462173553427823176570179814822945105'
- id: narrow/eta=4/tau=0.0625
  kind: group
  digits: 40
  note: Under a narrow prior the shape is a small difference of large terms.
  tags: [hard]
  given: {successes: [1], trials: [4], eta: ['4'], tau: '0.0625'}
  input: {family: binomial-logit, successes: [1], trials: [4], eta: ['4'], tau: '0.0625', tau2: '0.00390625'}
  facts: {symmetric: false, skew: right}
  values:
    mode: '-0.01143454231219660397356534582174991280157'
    mean: '-0.01143401703301728720157585702409795138209'
    mean_minus_mode: '5.252791793167719894887976519614194767099e-7'
    variance: '0.003905158412162420790623411049406472167004'
    skewness: '0.0000168241419482384050259353118488418036438'
    excess_kurtosis: '-9.72870120346662246138182387303058501194e-7'
    curvature: '-256.0714337667009988246005359987683481181'
    third_derivative: '0.06883510741585602769170020916839166201785'
    laplace_variance: '0.003905160311286693540572735860288661637431'
    log_likelihood: '-10.66970447789124423021666665873178570068'
    log_likelihood_laplace: '-10.66970435632367616769264752179472878006'
    binomial_constant: '1.386294361119890618834464242916353136151'
    saturated_log_likelihood: '-0.8630462173553427823176570179814822945105'
- id: large/successes=0/eta=-12/tau=0.5
  kind: group
  digits: 40
  tags: [hard]
  given: {successes: [0], trials: [1000000], eta: ['-12'], tau: '0.5'}
  input: {family: binomial-logit, successes: [0], trials: [1000000], eta: ['-12'], tau: '0.5', tau2: '0.25'}
  facts: {symmetric: false, skew: left}
  values:
    mode: '-0.7358891017966016402414487711422209522008'
    mean: '-0.7660321280122209033831236386257619008552'
    mean_minus_mode: '-0.03014302621561926314167486748354094865437'
    variance: '0.1433748316040533206290353012579891575948'
    skewness: '-0.1561735204088489343842477222504619393724'
    excess_kurtosis: '0.01547277688667795885016242081415815166999'
    curvature: '-6.943547742662084272819692374417019774019'
    third_derivative: '-2.943530413664448728695674413197505238906'
    laplace_variance: '0.1440185964094214407323874127717434212096'
    log_likelihood: '-4.30457021292790571629082659951676571603'
    log_likelihood_laplace: '-4.302385522189201543880899806544535583794'
    binomial_constant: '0'
    saturated_log_likelihood: '0'
- id: large/successes=0/eta=-12/tau=2
  kind: group
  digits: 40
  tags: [hard]
  given: {successes: [0], trials: [1000000], eta: ['-12'], tau: '2'}
  input: {family: binomial-logit, successes: [0], trials: [1000000], eta: ['-12'], tau: '2', tau2: '4'}
  facts: {symmetric: false, skew: left}
  values:
    mode: '-2.348168618838921845652752000125278369032'
    mean: '-2.734528103449153781476877028874133524736'
    mean_minus_mode: '-0.3863594846102319358241250287488551557039'
    variance: '1.328957921733552077941149467257358324027'
    skewness: '-0.6100348434169916314121689299103887413474'
    excess_kurtosis: '0.4727678543000107410679013532643651568797'
    curvature: '-0.8370418100912390551700738414904566438054'
    third_derivative: '-0.5870411208546608538473413997841318817294'
    laplace_variance: '1.194683453017715101375094240121053111892'
    log_likelihood: '-1.868482213822246085881384288938188081804'
    log_likelihood_laplace: '-1.880485861680997506767190364808799661119'
    binomial_constant: '0'
    saturated_log_likelihood: '0'
- id: large/successes=0/eta=-1/tau=0.5
  kind: group
  digits: 40
  tags: [hard]
  given: {successes: [0], trials: [1000000], eta: ['-1'], tau: '0.5'}
  input: {family: binomial-logit, successes: [0], trials: [1000000], eta: ['-1'], tau: '0.5', tau2: '0.25'}
  facts: {symmetric: false, skew: left}
  values:
    mode: '-9.208998280187081508113458756274792496872'
    mean: '-9.220059709342958741689051752368734525136'
    mean_minus_mode: '-0.01106142915587723357559299609394202826487'
    variance: '0.02470666525129456251168240400226264327379'
    skewness: '-0.1413217551477335767434300704801173120135'
    excess_kurtosis: '0.0376706656689307056541681126513760332455'
    curvature: '-40.83463623035913421445426849237991480328'
    third_derivative: '-36.83192254954556066221378861442863536099'
    laplace_variance: '0.02448901453067273123113034481089477364948'
    log_likelihood: '-207.6082029699211872453921146770816706031'
    log_likelihood_laplace: '-207.6095883752664371748127893456711274924'
    binomial_constant: '0'
    saturated_log_likelihood: '0'
- id: large/successes=0/eta=-1/tau=2
  kind: group
  digits: 40
  tags: [hard]
  given: {successes: [0], trials: [1000000], eta: ['-1'], tau: '2'}
  input: {family: binomial-logit, successes: [0], trials: [1000000], eta: ['-1'], tau: '2', tau2: '4'}
  facts: {symmetric: false, skew: left}
  values:
    mode: '-11.73889435222560611553543077286476438179'
    mean: '-11.88681374328564812737834146290559951719'
    mean_minus_mode: '-0.1479193910600420118429106900408351353977'
    variance: '0.3529063057161360478796618071966128148146'
    skewness: '-0.5226711067157296756774296735831681259195'
    excess_kurtosis: '0.5028663039089708810486268863054618423089'
    curvature: '-3.184714975453863234244319260594089201364'
    third_derivative: '-2.934697750299337860612617827146334332851'
    laplace_variance: '0.3139998422802301220160176542219540937363'
    log_likelihood: '-21.41359210748984894521911582812048773329'
    log_likelihood_laplace: '-21.43226154919845557959973321537275747457'
    binomial_constant: '0'
    saturated_log_likelihood: '0'
- id: large/successes=3/eta=-12/tau=0.5
  kind: group
  digits: 40
  tags: [hard]
  given: {successes: [3], trials: [1000000], eta: ['-12'], tau: '0.5'}
  input: {family: binomial-logit, successes: [3], trials: [1000000], eta: ['-12'], tau: '0.5', tau2: '0.25'}
  facts: {symmetric: false, skew: left}
  values:
    mode: '-0.3415829448058406143100717820701256930147'
    mean: '-0.3723929951714451075539224645701417337989'
    mean_minus_mode: '-0.03081005036560449324385068250001604078415'
    variance: '0.1196688675987219944151743543821301876937'
    skewness: '-0.1752272094814660403066553769722051831453'
    excess_kurtosis: '0.03231421884540363667407673572825119281436'
    curvature: '-8.366312714370156201386255510801060876022'
    third_derivative: '-4.366274584830230638519598974886399774777'
    laplace_variance: '0.1195269689456358457618932494230404557999'
    log_likelihood: '-2.339643186002239643987677463441256709236'
    log_likelihood_laplace: '-2.338638202997174937316772217690027589363'
    binomial_constant: '39.65476920466226730851136457593125345326'
    saturated_log_likelihood: '-1.495921103221725922876733747595425117542'
- id: large/successes=3/eta=-12/tau=2
  kind: group
  digits: 40
  tags: [hard]
  given: {successes: [3], trials: [1000000], eta: ['-12'], tau: '2'}
  input: {family: binomial-logit, successes: [3], trials: [1000000], eta: ['-12'], tau: '2', tau2: '4'}
  facts: {symmetric: false, skew: left}
  values:
    mode: '-0.6631088054770413144768084778236991864355'
    mean: '-0.8018560919782346687460460969104297562141'
    mean_minus_mode: '-0.1387472865011933542692376190867305697787'
    variance: '0.3273467334717445668370759555024880251616'
    skewness: '-0.509167579991218674294276427167464964235'
    excess_kurtosis: '0.4809999582887014490823269753312144494463'
    curvature: '-3.415767179223971619232941830226973335757'
    third_derivative: '-3.165747134996849958588034288569679431958'
    laplace_variance: '0.2927600001786977966373101903139206828498'
    log_likelihood: '-2.844773569512270935650068786023226228064'
    log_likelihood_laplace: '-2.862651824588291496726264178326653049362'
    binomial_constant: '39.65476920466226730851136457593125345326'
    saturated_log_likelihood: '-1.495921103221725922876733747595425117542'
- id: large/successes=3/eta=-1/tau=0.5
  kind: group
  digits: 40
  tags: [hard]
  given: {successes: [3], trials: [1000000], eta: ['-1'], tau: '0.5'}
  input: {family: binomial-logit, successes: [3], trials: [1000000], eta: ['-1'], tau: '0.5', tau2: '0.25'}
  facts: {symmetric: false, skew: left}
  values:
    mode: '-9.137868084892660190548932812356653808307'
    mean: '-9.148310383782204127937390950369231719599'
    mean_minus_mode: '-0.01044229888954393738845813801257791129174'
    variance: '0.02315780588506556325571112315909189698584'
    skewness: '-0.1377957897469068350078332507663586944002'
    excess_kurtosis: '0.03596723215204337703334237422090671616021'
    curvature: '-43.54990802060641294070016694311290460454'
    third_derivative: '-39.54677950642019378555399141469642988246'
    laplace_variance: '0.02296216101138106257741431827482195461031'
    log_likelihood: '-198.5048276767688999838325284610419462064'
    log_likelihood_laplace: '-198.5061624585600953208267214288167353912'
    binomial_constant: '39.65476920466226730851136457593125345326'
    saturated_log_likelihood: '-1.495921103221725922876733747595425117542'
- id: large/successes=3/eta=-1/tau=2
  kind: group
  digits: 40
  tags: [hard]
  given: {successes: [3], trials: [1000000], eta: ['-1'], tau: '2'}
  input: {family: binomial-logit, successes: [3], trials: [1000000], eta: ['-1'], tau: '2', tau2: '4'}
  facts: {symmetric: false, skew: left}
  values:
    mode: '-11.06354588249032226385428218986165037333'
    mean: '-11.14474041675172439017593650663839934259'
    mean_minus_mode: '-0.08119453426140212632165431677674896925462'
    variance: '0.1787383806038310346127757292116717885204'
    skewness: '-0.3998014814000478792532687938919782745052'
    excess_kurtosis: '0.3090978642894338539913581473244561191223'
    curvature: '-6.015853225175788457444946611270986435183'
    third_derivative: '-5.765786734665583184144541497652212946917'
    laplace_variance: '0.1662274597749646944322128211845178564645'
    log_likelihood: '-19.18060677065479449346014502571990471201'
    log_likelihood_laplace: '-19.19237374799407744142151513854005761973'
    binomial_constant: '39.65476920466226730851136457593125345326'
    saturated_log_likelihood: '-1.495921103221725922876733747595425117542'
- id: large/successes=250000/eta=-12/tau=0.5
  kind: group
  digits: 40
  tags: [hard]
  given: {successes: [250000], trials: [1000000], eta: ['-12'], tau: '0.5'}
  input: {family: binomial-logit, successes: [250000], trials: [1000000], eta: ['-12'], tau: '0.5', tau2: '0.25'}
  facts: {symmetric: false, skew: left}
  values:
    mode: '10.90115513983293634079718823588293980902'
    mean: '10.90115380616767253352791702857693817681'
    mean_minus_mode: '-1.333665263807269271207306001632211154854e-6'
    variance: '5.333848703202524767909770405676670985791e-6'
    skewness: '-0.001154934251598508839120366130359287139591'
    excess_kurtosis: '4.66763445041942591037196974718812818592e-6'
    curvature: '-187482.1957883574000040216717743117423362'
    third_derivative: '-93755.44772535969886464924974881561686831'
    laplace_variance: '5.333839812335394907816868633729641736728e-6'
    log_likelihood: '-250.0427154565310453446938480680147739492'
    log_likelihood_laplace: '-250.0427158176725065908224678011834650267'
    binomial_constant: '562328.1549128518382028986882352338820367'
    saturated_log_likelihood: '-6.989705956512085131626989224975628643675'
- id: large/successes=250000/eta=-12/tau=2
  kind: group
  digits: 40
  tags: [hard]
  given: {successes: [250000], trials: [1000000], eta: ['-12'], tau: '2'}
  input: {family: binomial-logit, successes: [250000], trials: [1000000], eta: ['-12'], tau: '2', tau2: '4'}
  facts: {symmetric: false, skew: left}
  values:
    mode: '10.90137317611483729115136014594118886504'
    mean: '10.90137184275964889101508866853003588833'
    mean_minus_mode: '-1.333355188400136271477411152976703655051e-6'
    variance: '5.333373872082148682882718598448445633858e-6'
    skewness: '-0.001154717129758102833888285319429382709207'
    excess_kurtosis: '4.666738188250934319883783576250887986666e-6'
    curvature: '-187498.8873209254895750313501233106906698'
    third_derivative: '-93750.34065677046899825125127205611415397'
    laplace_variance: '5.333364983059271342391352763338844968008e-6'
    log_likelihood: '-28.60862881836898586651944196185733813768'
    log_likelihood_laplace: '-28.60862917948199369425200068597237722892'
    binomial_constant: '562328.1549128518382028986882352338820367'
    saturated_log_likelihood: '-6.989705956512085131626989224975628643675'
- id: large/successes=250000/eta=-1/tau=0.5
  kind: group
  digits: 40
  tags: [hard]
  given: {successes: [250000], trials: [1000000], eta: ['-1'], tau: '0.5'}
  input: {family: binomial-logit, successes: [250000], trials: [1000000], eta: ['-1'], tau: '0.5', tau2: '0.25'}
  facts: {symmetric: false, skew: left}
  values:
    mode: '-0.09861018498526970915363735602808039655377'
    mean: '-0.09861151825939503318527099270733727798183'
    mean_minus_mode: '-1.333274125324031633636679256881428067817e-6'
    variance: '5.333222836563662860072149571457183577411e-6'
    skewness: '-0.001154663276563690557355744067898976133011'
    excess_kurtosis: '4.666382790582921744934345948883591402382e-6'
    curvature: '-187504.1972202143870420930414892834205181'
    third_derivative: '-93749.95069467413224189446411837642536606'
    laplace_variance: '5.333213948408576472487517229104753164542e-6'
    log_likelihood: '-12.38678502157578961498288241768630634434'
    log_likelihood_laplace: '-12.38678538266510081925700122993930235559'
    binomial_constant: '562328.1549128518382028986882352338820367'
    saturated_log_likelihood: '-6.989705956512085131626989224975628643675'
- id: large/successes=250000/eta=-1/tau=2
  kind: group
  digits: 40
  tags: [hard]
  given: {successes: [250000], trials: [1000000], eta: ['-1'], tau: '2'}
  input: {family: binomial-logit, successes: [250000], trials: [1000000], eta: ['-1'], tau: '2', tau2: '4'}
  facts: {symmetric: false, skew: left}
  values:
    mode: '-0.09861215718523776634791183258149442664331'
    mean: '-0.09861349051598158661215428967386771923115'
    mean_minus_mode: '-1.333330743820264242457092373292587832988e-6'
    variance: '5.333334760465069897207793184949906973427e-6'
    skewness: '-0.001154700194089779510230326709894680125126'
    excess_kurtosis: '4.666659965303600063311905122075233217075e-6'
    curvature: '-187500.2623265190403823742481114522494226'
    third_derivative: '-93749.99691836917630282995043255018371617'
    laplace_variance: '5.333325871611675691177785823224197403768e-6'
    log_likelihood: '-13.75483608400929485595254552274861918821'
    log_likelihood_laplace: '-13.75483644511904341702775733191177480919'
    binomial_constant: '562328.1549128518382028986882352338820367'
    saturated_log_likelihood: '-6.989705956512085131626989224975628643675'
