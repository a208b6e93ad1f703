// The events that are said to cause an event, or to be its preconditions
:param {event: 'demo/event/selfridge-dies', limit: 100};
MATCH (e:Event:Graphstore {uid: $event})<-[:REFERS_TO]-(m)
CALL (m) {
  MATCH (m)<-[l]-(other)
  WHERE type(l) = 'CLINK' OR (type(l) = 'PLOT_LINK' AND l.relation = 'PRECONDITION')
  RETURN other, l.relation AS relation
  UNION
  // A plot link of falling action runs from the consequence.
  MATCH (m)-[l]->(other)
  WHERE type(l) = 'PLOT_LINK' AND l.relation = 'FALLING_ACTION'
  RETURN other, l.relation AS relation
}
MATCH (d)<-[:IN_DOCUMENT]-(other)-[:REFERS_TO]->(x:Event)
WHERE x <> e
WITH DISTINCT x, relation, d
ORDER BY d.index
WITH x, relation, collect(d.name) AS documents
ORDER BY x.rank, x.uid, relation
LIMIT $limit
RETURN x.anchor AS anchor, x.name AS event, relation, documents, x.uid AS uid,
       x.date_basis AS basis, x.factuality AS factuality
ORDER BY x.rank, uid, relation;
