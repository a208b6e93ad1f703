// The events that two entities share, in order
:param {corpus: 'demo', entity: 'Robert Falcon Scott', other: 'Ernest Shackleton', limit: 100};
MATCH (one:Entity:Graphstore {folded: toLower($entity), corpus: $corpus})
MATCH (two:Entity:Graphstore {folded: toLower($other), corpus: $corpus})
// Start from the one with fewer events. Knowing only the other's name keeps the planner to that.
WITH CASE WHEN COUNT { (one)-[:PARTICIPATES_IN]->() } < COUNT { (two)-[:PARTICIPATES_IN]->() }
          THEN [one, two] ELSE [two, one] END AS pair
WITH pair[0] AS a, pair[1].name AS name
MATCH (a)-[p:PARTICIPATES_IN]->(e)<-[q:PARTICIPATES_IN]-(b)
WHERE b.name = name
// Filtering afterwards reads the properties of only the events that they share.
WITH e, max(CASE WHEN p.core AND q.core THEN CASE WHEN p.placed OR q.placed THEN 1 ELSE 0 END END) AS placed
WHERE placed IS NOT NULL AND e.excluded IS NULL
WITH e, placed
ORDER BY placed DESC, e.rank, e.uid
LIMIT $limit
RETURN e.anchor AS anchor, e.name AS event, coalesce(e.earliest, e.earliest_day) AS earliest,
       CASE WHEN e.latest_day < 1 THEN e.latest_day ELSE e.latest END AS latest, e.uid AS uid,
       e.date_basis AS basis, e.factuality AS factuality
ORDER BY placed DESC, e.rank, uid;
