"""Classes of ordinary English words, as lemmas. None is a name."""

from graphstore.extract.words import vocabulary

SPEECH = vocabulary(
    "acknowledge add admit announce answer argue ask assert caution cite claim comment complain conclude confirm "
    "contend declare deny describe disclose emphasise emphasize estimate explain indicate insist mention note observe "
    "predict quote recall remark reply report respond reveal say state stress suggest tell testify tweet warn write"
)
# What is done in words, like speech, though its object is seldom a clause.
VOICING = SPEECH | vocabulary(
    "accuse advise advocate affirm agree allege apologise apologize appeal applaud assure attribute blame blast call "
    "celebrate challenge characterise characterize commend compare condemn congratulate continue counter credit "
    "criticise criticize decline decry defend demand denounce deplore detail discuss dismiss dispute downplay echo "
    "encourage express hail highlight invite joke label lament mock offer outline pledge point post praise promise "
    "propose publish question reaffirm recommend refer refuse reiterate reject remind repeat request retweet share "
    "shout slam speak talk thank threaten urge voice vow welcome"
)
COGNITIVE = vocabulary(
    "aim anticipate appreciate assume believe choose consider decide desire doubt expect fear feel forget hate hope "
    "imagine intend know like love mean need plan prefer realise realize regard regret remember suppose suspect think "
    "understand want wish wonder worry"
)
DECIDING = vocabulary("choose decide")
# Verbs that say only that, when or how some other event happens.
GRAMMATICAL = vocabulary("be become cause happen imply occur refrain remain result seem")
ASPECTUAL = vocabulary("appear attempt begin cease come continue end finish get go keep manage proceed start stop tend")
LIGHT = vocabulary("begin carry conduct do give make pay put start take")
CARRIERS = vocabulary(
    "announce complete declare enter extend file hold impose issue launch lodge lose place post reach report see sign "
    "stage suffer win"
)
# What these govern may never happen...
UNREALISED = COGNITIVE | vocabulary(
    "ability able advocate allow ask attempt call chance demand due effort encourage likely offer option "
    "possible prepare promise proposal propose ready recommend require seek threaten try unlikely urge vow way willing"
)
# ...and what these govern does not.
PREVENTED = vocabulary("avoid ban bar block decline deny fail failure prevent refrain refuse unable without")
# What prices and indices do, besides the verbs that have no agent.
MOVES = vocabulary(
    "add dive ease edge firm hit leap lose nosedive reach retreat sag settle shed skid skyrocket soften spike "
    "strengthen touch trade weaken"
)
CHANGES = vocabulary("decline decrease drop fall gain high increase level loss low rise")
MEASURES = vocabulary("% cent dollar euro pence percent point yen")
WAYS = vocabulary("down higher lower sharply up")
# The object of these is the understood subject of what follows: forced them to sell, barred them from selling.
URGING = vocabulary(
    "advise allow ask beg cause challenge compel convince direct enable encourage expect force help hire implore "
    "instruct invite lead order permit persuade press pressure prompt push require send tell urge want warn"
)
OBJECT_CONTROL = URGING | vocabulary(
    "accuse acquit arrest ban bar blame block charge condemn convict criticise criticize fine indict jail keep praise "
    "prevent prohibit prosecute punish stop sue suspect thank"
)
# The subject of these, when they have no object, is what changes: ARG1.
UNACCUSATIVE = vocabulary(
    "advance arrive begin break climb close collapse come crash decline decrease die dip disappear drop emerge end "
    "expand fall finish gain go grow improve increase jump land move open plummet plunge rally rebound recover return "
    "rise shrink sink slide slip slump soar start surge tumble"
)
# The subject of these is described, and does nothing: ARG1.
STATIVE = vocabulary("be become cost exist happen last occur remain seem stay undergo")
# What one has `in` a party.
HOLDING = vocabulary("believe confidence holding interest invest investment participate share shareholding stake trust")
# The prepositions that bring in a verb's second core argument.
PREPOSITIONAL = {
    "with": vocabulary("agree clash compete cooperate deal fight meet merge negotiate partner speak talk work"),
    "about": vocabulary("complain speak talk"),
    "on": vocabulary("call comment depend focus rely"),
    "for": vocabulary("bid call search vote wait"),
    "to": vocabulary("refer respond speak talk"),
}

# Nouns that name an event, by the verb whose arguments they share.
NOMINALISED = dict(
    pair.split(":")[::-1]
    for pair in vocabulary(
        "abduct:abduction accuse:accusation acquire:acquisition admit:admission agree:agreement allege:allegation "
        "annex:annexation announce:announcement appear:appearance appoint:appointment approve:approval arrive:arrival "
        "assassinate:assassination bear:birth bomb:bombing buy:buyout cancel:cancellation celebrate:celebration "
        "certify:certification close:closing close:closure complain:complaint complete:completion condemn:condemnation "
        "confirm:confirmation construct:construction consult:consultation convict:conviction cooperate:cooperation "
        "create:creation decide:decision declare:declaration deliver:delivery demonstrate:demonstration "
        "depart:departure deploy:deployment designate:designation destroy:destruction detain:detention "
        "develop:development die:death die:demise disclose:disclosure discover:discovery discuss:discussion "
        "dismiss:dismissal dispose:disposal elect:election elect:re-election endorse:endorsement erupt:eruption "
        "evacuate:evacuation execute:execution expand:expansion expel:expulsion explode:explosion fail:failure "
        "fight:fighting file:filing fly:flight found:founding grow:growth hear:hearing imprison:imprisonment "
        "improve:improvement indict:indictment injure:injury inspect:inspection integrate:integration "
        "intervene:intervention introduce:introduction invade:invasion invest:investment investigate:investigation "
        "invite:invitation kidnap:kidnapping kill:killing land:landing lose:loss meet:meeting merge:merger "
        "negotiate:negotiation nominate:nomination object:objection offer:offering open:opening pay:payment "
        "postpone:postponement produce:production promote:promotion propose:proposal prosecute:prosecution "
        "publish:publication ratify:ratification recover:recovery redeem:redemption reduce:reduction refuse:refusal "
        "reject:rejection remove:removal reorganize:reorganization repatriate:repatriation repay:repayment "
        "resign:resignation respond:response restructure:restructuring retire:retirement reverse:reversal "
        "revise:revision rule:ruling sell:sale sentence:sentencing settle:settlement shoot:shooting sign:signing "
        "slay:slaying speak:speech state:statement sue:lawsuit sue:suit surrender:surrender suspend:suspension "
        "terminate:termination test:testing testify:testimony unveil:unveiling violate:violation warn:warning "
        "withdraw:withdrawal"
    )
)
EVENT_NOUNS = frozenset(NOMINALISED) | vocabulary(
    "absence accession accident accord acknowledgment act action airstrike apology appeal arraignment arrest assault "
    "assistance attack attempt auction bailout ban bankruptcy battle bid blast blaze blockade boom boycott breach "
    "breakthrough breakup broadcast buildup call campaign capture ceasefire ceremony change clash close collapse "
    "comeback commitment compromise conference conflict confrontation conquest conversation coup crackdown crash "
    "crisis criticism crossing cut cutback deal debate debut decline decrease default defeat defection delay demand "
    "disaster dispute disruption divestiture downfall downgrade downturn drop earthquake effort embargo entry escape "
    "estimate exodus expedition extension extradition fall farewell fight fire flood forecast gain genocide grounding "
    "handover heist hike incident increase inflow initiative inquiry interview involvement journey jump keynote "
    "landfall launch layoff leak leave liquidation lockdown malfunction manhunt march massacre move murder occupation "
    "offensive offer operation order ouster outage outbreak outflow overhaul pardon participation patrol payout "
    "placement pledge plunge prediction preview probe projection protest purchase pursuit quake questioning raid rally "
    "reaction rebound rebuff recall recession reconciliation referendum release remark request rescue return reunion "
    "review revolution riot rise robbery rollout sanction scandal search seizure selling selloff separation setback "
    "shakeup shipment shutdown siege slowdown slump spinoff split standoff start stint stoppage storm strike struggle "
    "suicide summit surge surgery takeoff takeover talk tariff test theft tour tragedy transaction transfer transition "
    "tremor trial trip turnaround upgrade uprising use verdict victory vigil violence visit vote voyage walkout war "
    "win"
)
# One says or does something `in` or `during` these.
OCCASIONS = vocabulary(
    "address announcement appearance conversation filing interview keynote negotiation speech statement talk trip visit"
)
TEXTS = vocabulary("article comment essay letter message paper post remark report statement tweet video warning")
# The person who has one of these undergoes it.
SUFFERED = vocabulary(
    "abduction appointment arrest assassination capture conviction detention dismissal election re-election execution "
    "expulsion extradition imprisonment indictment kidnapping killing murder nomination ouster promotion release "
    "removal rescue sentencing slaying suspension trial"
)
# Events of several parties, whom `with` and `between` bring in.
MUTUAL = vocabulary(
    "accord agreement alliance battle ceasefire clash collaboration conflict consultation contract debate dinner "
    "encounter lunch marriage quarrel conversation deal dialogue discussion dispute feud fight meeting merger "
    "negotiation pact partnership settlement summit talk treaty truce war"
)
# Predicates that report the same kind of event.
SYNONYMS = {
    word: group.split()[0]
    for group in (
        "launch introduce unveil debut",
        "buy acquire purchase takeover",
        "found establish",
        "resign quit",
        "fall drop decline plunge plummet tumble slide slump sink",
        "rise climb gain jump surge soar",
        "fire dismiss oust sack",
        "delay postpone",
        "reject spurn rebuff",
        "choose select",
    )
    for word in group.split()
}
# Joined to a passive, these are active all the same: was elected and retired.
INTRANSITIVE = vocabulary("defect emigrate escape graduate live plead remain resign retire stay survive work")
# What happens to a thing once at most.
UNREPEATABLE = vocabulary("assassinate bankruptcy bear die found launch resign")

PERSON_NOUNS = vocabulary(
    "activist actor adviser ambassador analyst attorney author boss candidate captain ceo cfo chairman chairwoman "
    "chancellor chief commander commissioner congressman coo correspondent councillor dictator director economist "
    "editor executive filmmaker founder general governor head host journalist judge king lawmaker lawyer leader man "
    "manager mayor minister officer photographer policymaker pope premier president prince princess professor queen "
    "reporter representative secretary senator singer spokesman spokesperson spokeswoman whip woman"
)
GENDERS = dict.fromkeys(vocabulary("boy brother father grandfather husband man mr son spokesman uncle"), "he")
GENDERS |= dict.fromkeys(
    vocabulary("aunt daughter girl grandmother mother mrs ms sister spokeswoman wife woman"), "she"
)
PEOPLE = PERSON_NOUNS.union(
    GENDERS,
    vocabulary("child doctor driver friend nurse official patient person resident student suspect victim witness"),
)
_NICKNAMES = vocabulary(
    "andrew:andy anthony:tony benjamin:ben charles:chuck christopher:chris daniel:dan david:dave deborah:debbie "
    "edward:ed elizabeth:liz james:jim jennifer:jen joseph:joe katherine:kate margaret:maggie matthew:matt "
    "michael:mike nicholas:nick richard:dick richard:rick robert:bob robert:rob stephen:steve steven:steve thomas:tom "
    "timothy:tim william:bill"
)
# The other forms of a given name.
GIVEN_NAMES = {
    name: sorted(other for pair in _NICKNAMES if name in pair.split(":") for other in pair.split(":") if other != name)
    for names in _NICKNAMES
    for name in names.split(":")
}
HONORIFICS = vocabulary("capt col dame dr gen gov lady lord lt messrs mep miss mp mr mrs ms prof rep rev sen sgt sir")
ORGANISATION_NOUNS = vocabulary(
    "agency airline association automaker bank broadcaster broker brokerage business carmaker carrier chain charity "
    "club commission committee company concern conglomerate consortium contractor corporation council department "
    "developer federation firm giant group institute institution insurer label lender magazine maker manufacturer "
    "miner ministry newspaper operator organisation organization party planemaker producer publisher refiner regulator "
    "retailer subsidiary supplier team union university utility"
)
GOVERNMENTS = vocabulary("administration dictatorship government regime")
PLACE_NOUNS = vocabulary("capital city country island nation province region state town")
LANDMARKS = vocabulary(
    "airport avenue bay beach boulevard bridge canal cape castle cemetery city coast county creek desert gulf harbor "
    "harbour island islands isle lake mausoleum memorial monument mountain mountains museum ocean palace peninsula "
    "plaza province river road sea square stadium strait street theater theatre town valley village"
)
PLACE_PREFIXES = vocabulary("cape east fort lake mount north port south west")
# A name before one of these says which it is: `the Fram schooner` is the Fram.
THING_NOUNS = vocabulary(
    "aeroplane aircraft airliner airplane app average barometer benchmark brand car chip composite computer console "
    "device engine exchange ferry freighter gauge handset helicopter index jet jetliner jumbo laptop launcher line "
    "locomotive machine model phone plane player processor product program programme prototype rocket satellite "
    "schooner sedan series server service ship smartphone software spacecraft store superjumbo system tablet tanker "
    "train truck vehicle version vessel"
)
# Endings that a name may drop: always, and when nothing else could be meant.
LEGAL_FORMS = vocabulary("ag co company corp corporation gmbh inc incorporated limited llc lp ltd nv plc sa sas spa")
INDEX_WORDS = vocabulary("average composite index industrial industrials share stock")
TRADES = INDEX_WORDS | vocabulary(
    "aerospace air airlines airways automobiles aviation bancorp bank brothers chemicals communications computer "
    "electric electronics energy engineering enterprises financial foods group holding holdings industries industry "
    "insurance international lines market mining motor motors partners pharmaceuticals rail railways resources "
    "securities shipping software steel systems technologies telecom trains transport"
)
