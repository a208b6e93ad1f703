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
GRAMMATICAL = vocabulary("be become cause happen imply occur remain result seem")
ASPECTUAL = vocabulary("appear attempt begin cease come continue end finish get go keep manage proceed start stop tend")
LIGHT = vocabulary("begin carry conduct do give make pay put start take")
CARRIERS = vocabulary(
    "announce complete declare enter extend file hold impose issue launch lose place post reach report see sign stage "
    "suffer win"
)
# What these govern may never happen...
UNREALISED = COGNITIVE | vocabulary(
    "ability able advocate allow ask attempt call chance demand due effort encourage likely offer option poise "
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
        "certify:certification close:closing close:closure complain:complaint complete:completion "
        "condemn:condemnation confirm:confirmation construct:construction convict:conviction create:creation "
        "decide:decision declare:declaration deliver:delivery demonstrate:demonstration depart:departure "
        "deploy:deployment designate:designation destroy:destruction detain:detention develop:development die:death "
        "disclose:disclosure discover:discovery discuss:discussion dismiss:dismissal elect:election "
        "endorse:endorsement erupt:eruption evacuate:evacuation execute:execution expand:expansion expel:expulsion "
        "explode:explosion fail:failure fight:fighting file:filing fly:flight grow:growth hear:hearing "
        "imprison:imprisonment improve:improvement indict:indictment injure:injury inspect:inspection "
        "integrate:integration intervene:intervention introduce:introduction invade:invasion invest:investment "
        "investigate:investigation invite:invitation kidnap:kidnapping kill:killing land:landing lose:loss "
        "meet:meeting merge:merger negotiate:negotiation nominate:nomination offer:offering open:opening pay:payment "
        "produce:production propose:proposal publish:publication recover:recovery reduce:reduction refuse:refusal "
        "reject:rejection remove:removal reorganize:reorganization resign:resignation respond:response "
        "restructure:restructuring retire:retirement rule:ruling sell:sale sentence:sentencing settle:settlement "
        "shoot:shooting sign:signing slay:slaying speak:speech state:statement sue:lawsuit sue:suit "
        "surrender:surrender suspend:suspension testify:testimony unveil:unveiling violate:violation warn:warning "
        "withdraw:withdrawal cooperate:cooperation dispose:disposal found:founding object:objection "
        "postpone:postponement promote:promotion prosecute:prosecution ratify:ratification redeem:redemption "
        "repay:repayment repatriate:repatriation reverse:reversal revise:revision "
        "terminate:termination test:testing"
    )
)
EVENT_NOUNS = frozenset(NOMINALISED) | vocabulary(
    "absence accident act action appeal arrest assault attack attempt bailout bankruptcy battle bid blast blockade "
    "boom boycott breach broadcast buildup call campaign capture ceremony change clash collapse conference conflict "
    "confrontation conquest conversation coup crackdown crash crisis criticism cut deal debate debut decline decrease "
    "default defeat delay demand disaster dispute downfall downgrade downturn drop earthquake effort embargo escape "
    "expedition extension extradition fall fight fire flood gain genocide grounding handover hike incident increase "
    "inquiry interview journey jump keynote landfall launch layoff liquidation lockdown manhunt massacre move murder "
    "occupation offensive offer operation order ouster outbreak pardon plunge probe protest purchase raid rally "
    "rebound recall recession referendum release request rescue return review revolution riot rise rollout sanction "
    "scandal search seizure selloff shutdown siege slowdown slump spinoff split standoff storm strike struggle summit "
    "surge surgery takeoff takeover talk test tour tragedy transaction transfer transition trial trip upgrade "
    "uprising use victory violence visit vote voyage war win "
    "accession apology ban breakup ceasefire comeback cutback entry farewell leave malfunction outage overhaul "
    "payout preview reunion setback shakeup stoppage turnaround walkout "
    "assistance close commitment crossing inflow initiative involvement outflow placement questioning selling start "
    "auction breakthrough defection demise exodus leak march reconciliation remark "
    "accord acknowledgment arraignment blaze compromise disruption divestiture estimate forecast heist participation "
    "patrol pledge prediction projection pursuit quake reaction rebuff robbery separation shipment stint suicide theft "
    "tremor verdict vigil"
)
# One says or does something `in` or `during` these.
OCCASIONS = vocabulary(
    "address announcement appearance conversation filing interview keynote negotiation speech statement talk trip visit"
)
# The person who has one of these undergoes it.
SUFFERED = vocabulary(
    "abduction appointment arrest assassination capture conviction detention dismissal election execution expulsion "
    "extradition imprisonment indictment kidnapping killing murder nomination ouster promotion release removal rescue "
    "sentencing slaying suspension trial"
)
# Events of several parties, whom `with` and `between` bring in.
MUTUAL = vocabulary(
    "agreement battle clash conflict contract deal discussion dispute fight meeting merger negotiation settlement "
    "summit talk war"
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
# What happens to a thing once at most.
UNREPEATABLE = vocabulary("assassinate bankruptcy bear die found launch resign")

PERSON_NOUNS = vocabulary(
    "activist actor adviser ambassador analyst attorney author boss candidate captain ceo cfo chairman chairwoman "
    "chancellor chief commander commissioner congressman coo correspondent dictator director economist editor "
    "executive founder general governor head host journalist judge king lawyer leader man manager mayor minister "
    "officer photographer pope premier president prince princess professor queen reporter representative secretary "
    "senator singer spokesman spokesperson spokeswoman woman filmmaker lawmaker policymaker whip"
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
    "agency airline association automaker bank broker brokerage business carmaker carrier club commission committee "
    "company concern conglomerate consortium corporation council department firm giant group institute institution "
    "insurer label lender maker manufacturer ministry operator organisation organization party planemaker producer "
    "publisher regulator retailer subsidiary supplier team union university broadcaster chain charity contractor "
    "developer federation magazine miner newspaper refiner utility"
)
GOVERNMENTS = vocabulary("administration dictatorship government regime")
PLACE_NOUNS = vocabulary("capital city country island nation province region state town")
LANDMARKS = vocabulary(
    "airport avenue bay beach boulevard bridge canal cape castle city coast county creek desert gulf harbor harbour "
    "island islands isle lake mausoleum memorial monument mountain mountains museum ocean palace peninsula plaza "
    "province river road sea square strait stadium street theater theatre town valley village"
)
PLACE_PREFIXES = vocabulary("cape east fort lake mount north port south west")
# A name before one of these says which it is: `the Fram schooner` is the Fram.
THING_NOUNS = vocabulary(
    "aeroplane aircraft airliner airplane app average barometer benchmark brand car composite computer device exchange "
    "freighter gauge handset index jet jetliner jumbo laptop line machine model phone plane player product program "
    "programme rocket schooner sedan series service ship smartphone software spacecraft store system tablet tanker "
    "superjumbo truck vehicle version vessel console engine ferry helicopter locomotive prototype satellite train chip launcher processor server"
)
# Endings that a name may drop: always, and when nothing else could be meant.
LEGAL_FORMS = vocabulary("ag co company corp corporation gmbh inc incorporated limited llc lp ltd nv plc sa sas spa")
INDEX_WORDS = vocabulary("average composite index industrial industrials share stock")
TRADES = INDEX_WORDS | vocabulary(
    "aerospace air airlines airways automobiles bancorp bank brothers communications computer electric electronics "
    "enterprises financial group holding holdings industries industry international lines market motor motors "
    "partners pharmaceuticals shipping systems technologies aviation chemicals energy engineering foods insurance "
    "mining rail railways resources securities software steel telecom trains transport"
)
