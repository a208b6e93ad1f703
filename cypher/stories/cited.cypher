// What it takes to quote some events: who did what, the basis of the date, and where each is told
:param {events: ['demo/event/scott-dies']};
UNWIND $events AS uid
MATCH (e:Event:Graphstore {uid: uid})
RETURN uid, e.summary AS summary, e.url AS url, e.attributed_to AS attributed_to,
       coalesce(e.date_basis, 'stated') AS basis,
       [(e)<-[p:PARTICIPATES_IN]-(a) WHERE p.core | [coalesce(p.index, 0), coalesce(p.role, ''), a.name]] AS parties,
       [(e)<-[:REFERS_TO]-(m:Mention)-[:IN_DOCUMENT]->(d) |
         [d.index, coalesce(m.sentence, 0), coalesce(m.start, 0), d.name, d.title, d.url,
          coalesce(m.sentence_text, m.source_text)]] AS mentions;
