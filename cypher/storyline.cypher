// The StoryLine of an entity: its members' events in order, and last, at position 0, those that cannot be placed
:param {corpus: 'demo', entity: 'Roald Amundsen', limit: 100, near: null};
MATCH (:Entity:Graphstore {folded: toLower($entity), corpus: $corpus})-[:MEMBER_OF]->(s)
// A long StoryLine begins among the corpus's first events. If too few are there, go through all its members.
CALL (s) {
  UNWIND CASE WHEN s.events > 10 * $limit THEN [s.uid] ELSE [] END AS long
  CALL () {
    WITH $near AS near WHERE near IS NULL
    CALL () {
      MATCH (e:Event:Graphstore {corpus: $corpus}) WHERE e.rank >= ''
      RETURN e.uid AS uid ORDER BY e.rank, e.uid LIMIT 500
      UNION ALL
      // In a store of format 1, ranks are numbers.
      MATCH (e:Event:Graphstore {corpus: $corpus}) WHERE e.rank >= 0
      RETURN e.uid AS uid ORDER BY e.rank, e.uid LIMIT 500
    }
    RETURN uid
    UNION ALL
    UNWIND coalesce($near, []) AS uid  // or found beforehand, on an engine that has no index of ranks
    RETURN uid
  }
  MATCH (e:Event:Graphstore {uid: uid})
  WITH long, e
  MATCH (e)<-[p:PARTICIPATES_IN]-(a)
  WHERE e.excluded IS NULL AND p.core AND p.placed
  WITH long, a, collect([e.rank, e.uid]) AS events
  WHERE long = head([(a)-[:MEMBER_OF]->(own) | own.uid])
  UNWIND events AS event
  WITH DISTINCT event[0] AS rank, event[1] AS uid
  ORDER BY rank, uid
  LIMIT $limit
  RETURN collect(uid) AS early
}
CALL (s, early) {
  UNWIND CASE WHEN size(early) >= $limit THEN early ELSE [] END AS uid
  MATCH (e:Event:Graphstore {uid: uid})
  RETURN e, 1 AS placed
  UNION ALL
  UNWIND CASE WHEN size(early) >= $limit THEN [] ELSE [s] END AS whole
  WITH whole
  MATCH (whole)<-[:MEMBER_OF]-()-[p:PARTICIPATES_IN]->(e)
  WHERE p.core AND e.excluded IS NULL
  RETURN e, max(CASE WHEN p.placed THEN 1 ELSE 0 END) AS placed
}
WITH e, placed
ORDER BY placed DESC, e.rank, e.uid
LIMIT $limit
MATCH (e)<-[p:PARTICIPATES_IN]-(a)
WHERE p.core AND coalesce(a.category, '') <> 'VALUE'
WITH e, placed, a.name AS name
ORDER BY name
WITH e, placed, collect(DISTINCT name) AS participants
WITH placed, e.rank AS rank, collect({e: e, participants: participants}) AS events
ORDER BY placed DESC, rank
WITH collect({placed: placed, events: events}) AS slots
UNWIND [n IN range(1, size(slots)) | {number: n, placed: slots[n - 1].placed, events: slots[n - 1].events}] AS slot
WITH slot
UNWIND slot.events AS row
WITH slot.number AS number, slot.placed AS placed, row.e AS e, row.participants AS participants
RETURN number * placed AS position, e.anchor AS anchor, e.name AS event, participants, e.uid AS uid,
       e.date_basis AS basis, e.factuality AS factuality
ORDER BY number, uid;
