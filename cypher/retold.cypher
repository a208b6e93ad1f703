// The events that are told in several documents
:param {corpus: 'demo', limit: 100};
MATCH (e:Event:Graphstore {corpus: $corpus})
WHERE COUNT { (e)<-[:REFERS_TO]-() } > 1
MATCH (e)<-[:REFERS_TO]-()-[:IN_DOCUMENT]->(d)
WITH DISTINCT e, d
ORDER BY d.index
WITH e, collect(d.name) AS told_in
WHERE size(told_in) > 1
RETURN e.name AS event, e.anchor AS anchor, size(told_in) AS documents, told_in, e.uid AS uid,
       e.date_basis AS basis, e.factuality AS factuality
ORDER BY documents DESC, uid
LIMIT $limit;
