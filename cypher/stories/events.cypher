// Some events, once for each mention, with any $others who take part. Neo4j's driver is slow over rows and dates
:param {events: ['demo/event/scott-dies'], others: true, all_events: false, stated: false, since: null, until: null, since_day: -99999999, until_day: 99999999};
UNWIND $events AS uid
MATCH (e:Event:Graphstore {uid: uid})
WHERE ($all_events OR e.excluded IS NULL)
    AND (($since IS NULL AND $until IS NULL) OR CASE
      WHEN e.latest_day IS NULL THEN e.latest >= coalesce($since, e.latest) AND e.earliest <= coalesce($until, e.earliest)
        AND $until_day > 0
      ELSE e.latest_day >= $since_day AND e.earliest_day <= $until_day END)
    AND (NOT $stated OR coalesce(e.date_basis, '') <> 'inferred')
OPTIONAL MATCH (e)<-[:REFERS_TO]-(m:Mention)-[:IN_DOCUMENT]->(d)
RETURN collect([e.rank, coalesce(d.index, -1), coalesce(m.sentence, 0), coalesce(m.start, 0), coalesce(m.index, 0),
                coalesce(e.index, 0), uid, d.name, m.text, m.sentence_text,
                e.name, e.anchor, toString(e.earliest), toString(e.latest), e.date_basis,
                CASE WHEN $all_events OR e.factuality = 'planned' THEN [e.factuality, e.excluded] END,
                CASE WHEN $others THEN [(e)<-[q:PARTICIPATES_IN]-(b) WHERE q.core | b.name] END]) AS tellings;
