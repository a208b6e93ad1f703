// The events that links or dates put after an event, the nearest first
:param {corpus: 'demo', event: 'demo/event/scott-reaches-the-south-pole', limit: 100, near: null};
MATCH (e:Event:Graphstore {uid: $event})
CALL (e) {
  CALL (e) {
    // The nearest by rank. Before the year 1, days are numbers.
    WITH e.rank AS rank, e.latest AS day, e.latest_day AS number
    WHERE $near IS NULL AND (day IS NOT NULL OR number IS NOT NULL)
    MATCH (x:Event:Graphstore {corpus: $corpus})
    WHERE x.rank > rank AND coalesce(x.earliest > day OR x.earliest_day > number, false)  // so only rank's index serves
    WITH x.rank AS place, x.uid AS uid
    ORDER BY place, uid
    LIMIT $limit
    RETURN uid
    UNION
    UNWIND coalesce($near, []) AS uid  // or found beforehand, on an engine that has no index of ranks
    RETURN uid
    UNION
    MATCH (e)-[:BEFORE*1..100000]->(x)
    WITH DISTINCT x
    RETURN x.uid AS uid
  }
  RETURN uid, 0 AS stated
  UNION ALL
  MATCH (e)-[:BEFORE*1..100000 {basis: 'stated'}]->(x)
  WITH DISTINCT x
  RETURN x.uid AS uid, 1 AS stated
}
WITH e, uid, max(stated) AS stated
MATCH (c:Corpus:Graphstore {name: $corpus})
WITH e, uid, stated = 1 OR c.format = 1 AS linked  // format 1 has no inferred links
MATCH (x:Event:Graphstore {uid: uid})
WITH x, uid, linked, x.earliest > e.latest OR x.earliest_day > e.latest_day AS dated,
     [x.date_basis, e.date_basis] AS bases
RETURN x.anchor AS anchor, x.name AS event, coalesce(x.earliest, x.earliest_day) AS earliest,
       CASE WHEN x.latest_day < 1 THEN x.latest_day ELSE x.latest END AS latest,
       CASE WHEN dated AND 'inferred' IN bases THEN 'inferred dates' WHEN dated THEN 'dates'
            WHEN linked THEN 'links' ELSE 'inferred links' END AS evidence,
       uid, x.date_basis AS basis, x.factuality AS factuality
ORDER BY x.rank, uid
LIMIT $limit;
