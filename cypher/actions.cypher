// Who did what to whom: an entity's events in order, or only those that it shares with another
:param {corpus: 'demo', entity: 'Roald Amundsen', other: null, limit: 100};
MATCH (:Entity:Graphstore {folded: toLower($entity), corpus: $corpus})-[p:PARTICIPATES_IN]->(e)
WHERE p.core AND e.excluded IS NULL
  AND CASE WHEN $other IS NULL THEN true
      ELSE EXISTS { MATCH (e)<-[:PARTICIPATES_IN]-(b) WHERE b.folded = toLower($other) } END
WITH e.uid AS uid, e.rank AS rank, max(CASE WHEN p.placed THEN 1 ELSE 0 END) AS placed
ORDER BY placed DESC, rank, uid
LIMIT $limit
MATCH (e:Event:Graphstore {uid: uid})
MATCH (e)<-[q:PARTICIPATES_IN]-(b)
WITH e, placed, b.name AS name, collect(coalesce(q.role, '')) AS roles
ORDER BY name
WITH e, placed,
     collect(CASE WHEN 'ARG0' IN roles THEN name END) AS agents,
     collect(CASE WHEN 'ARG1' IN roles THEN name END) AS patients,
     collect(CASE WHEN NOT ('ARG0' IN roles OR 'ARG1' IN roles) THEN name END) AS others
RETURN e.anchor AS anchor, e.name AS event,
       reduce(names = head(agents), name IN tail(agents) | names + '; ' + name) AS agent,
       reduce(names = head(patients), name IN tail(patients) | names + '; ' + name) AS patient,
       others, e.date_basis AS basis, e.factuality AS factuality
ORDER BY placed DESC, e.rank, e.uid;
