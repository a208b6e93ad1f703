// The events that are said to be part of an event
:param {event: 'demo/event/bleriot-crosses-the-channel', limit: 100};
MATCH (e:Event:Graphstore {uid: $event})<-[:REFERS_TO]-()-[:SUBEVENT]->(part)
MATCH (d)<-[:IN_DOCUMENT]-(part)-[:REFERS_TO]->(x:Event)
WHERE x <> e
WITH DISTINCT x, d
ORDER BY d.index
WITH x, collect(d.name) AS documents
ORDER BY x.rank, x.uid
LIMIT $limit
RETURN x.anchor AS anchor, x.name AS event, documents, x.uid AS uid, x.date_basis AS basis, x.factuality AS factuality
ORDER BY x.rank, uid;
