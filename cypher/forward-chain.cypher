// The shortest chain of interactions that runs forward in time, of up to 6 steps
:param {corpus: 'demo', entity: 'Fridtjof Nansen', other: 'Roald Amundsen'};
// A breadth-first search. `reached` has the earliest arrival at each entity, as [day, number, rank, chain].
// Before the year 1, days are numbers and `day` is 0001-01-01. From then on the number is 1.
MATCH (a:Entity:Graphstore {folded: toLower($entity), corpus: $corpus})
MATCH (b:Entity:Graphstore {folded: toLower($other), corpus: $corpus})
MATCH (b)-[:PARTICIPATES_IN]->(e)
WITH a, b, count(*) AS events, max(e.earliest) AS deadline
WITH b, events, coalesce(deadline, date('0001-01-01')) AS deadline, null AS found,
     CASE WHEN EXISTS { (a)-[:INTERACTS_WITH]-() } THEN [[date('0001-01-01'), -999999999, null, [a.uid]]] ELSE [] END AS reached

// Repeat 6 times: Cypher has no loop, so each copy of this block allows one step. `query --show` writes them out.
// First try to finish at b. The embedded engine would copy `reached` into every row of a CALL (reached).
CALL {
  WITH b, events, reached
  UNWIND reached AS r
  WITH b, events, r[0] AS day, r[1] AS number, r[2] AS rank, r[3] AS chain, r[3][-1] AS uid
  MATCH (x:Entity:Graphstore {uid: uid}) WHERE EXISTS { (x)-[:INTERACTS_WITH]-(b) }
  WITH b, day, number, rank, chain, CASE WHEN COUNT { (x)-[:PARTICIPATES_IN]->() } < events THEN [x, b] ELSE [b, x] END AS pair
  WITH b, day, number, rank, chain, pair[0] AS quiet, pair[1].name AS name
  MATCH (quiet)-[p:PARTICIPATES_IN]->(e)<-[q:PARTICIPATES_IN]-(busy)
  WHERE (e.earliest > day OR e.earliest_day > number
         OR ((e.earliest = day OR e.earliest_day = number) AND (rank IS NULL OR e.rank >= rank)))
    AND e.latest >= day AND busy.name = name AND p.core AND q.core AND e.excluded IS NULL
  WITH b, e, min(chain) AS chain
  MATCH (e)<-[q:PARTICIPATES_IN]-(y) WHERE q.core AND coalesce(y.category, '') <> 'VALUE'
  WITH b, e, chain, count(DISTINCT y) AS cast WHERE cast <= 50
  RETURN min([e.latest, CASE WHEN e.latest_day < 1 THEN e.latest_day ELSE 1 END, e.rank, chain + [e.uid, b.uid]]) AS last
}
WITH b, events, deadline, coalesce(found, last) AS found, CASE WHEN last IS NULL THEN reached ELSE [] END AS reached
// Otherwise go on to everyone, unless that was the sixth step. Values and crowds make no interactions.
CALL {
  WITH deadline, reached
  UNWIND reached AS r
  WITH deadline, r[0] AS day, r[1] AS number, r[2] AS rank, r[3] AS chain, r[3][-1] AS uid WHERE size(chain) < 11
  MATCH (x:Entity:Graphstore {uid: uid})-[p:PARTICIPATES_IN]->(e)
  WHERE (e.earliest > day OR e.earliest_day > number
         OR ((e.earliest = day OR e.earliest_day = number) AND (rank IS NULL OR e.rank >= rank)))
    AND e.latest <= deadline AND p.core AND e.excluded IS NULL
  WITH e, min(chain) AS chain
  MATCH (e)<-[q:PARTICIPATES_IN]-(y) WHERE q.core AND coalesce(y.category, '') <> 'VALUE'
  WITH e, chain, collect(DISTINCT y.uid) AS cast WHERE size(cast) <= 50
  UNWIND [uid IN cast WHERE uid <> chain[-1]] AS uid
  WITH uid, min([e.latest, CASE WHEN e.latest_day < 1 THEN e.latest_day ELSE 1 END, e.rank, chain + [e.uid, uid]]) AS best
  RETURN collect(best) AS next
}
WITH b, events, deadline, found, next AS reached
// End of the block.

UNWIND range(1, coalesce(size(found[3]), 0) / 2) AS step
WITH step, found[3][2 * step - 2] AS source, found[3][2 * step - 1] AS uid, found[3][2 * step] AS target
MATCH (x:Entity:Graphstore {uid: source})
MATCH (e:Event:Graphstore {uid: uid})
MATCH (y:Entity:Graphstore {uid: target})
RETURN step, x.name AS source, y.name AS target, e.name AS event, coalesce(e.earliest, e.earliest_day) AS earliest,
       CASE WHEN e.latest_day < 1 THEN e.latest_day ELSE e.latest END AS latest, uid,
       e.date_basis AS basis, e.factuality AS factuality
ORDER BY step;
