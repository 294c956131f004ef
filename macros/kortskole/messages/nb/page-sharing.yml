# Å dele en lenke, og å åpne en.
share: Del
share_this_task: Del oppgaven
share_this_step: Del dette steget
share_step: steg
share_link: Lenke
share_copy: Kopier lenken
share_copied: Lenken er kopiert.
share_copy_by_hand: Nettleseren lar oss ikke kopiere. Teksten er merket, så du kan kopiere den selv.
share_send: Send …
share_not_sent: Lenken kunne ikke sendes herfra. Kopier den i stedet.
share_usual_rules: Lenken åpnes med de vanlige reglene.
share_house_rules: Lenken åpnes med husreglene som gjelder her.
share_code: QR-kode
share_enlarge: Vis QR-koden stort
share_no_code: Vi fikk ikke laget QR-koden. Du kan likevel kopiere lenken.
share_projector: Vis på storskjerm
share_embed: Bygg inn på din egen side
share_embed_code: Kode til siden din
share_embed_copy: Kopier koden
share_embed_copied: Koden er kopiert.
share_embed_how: Lim den inn der siden din tar imot HTML.

link_keep_rules: Behold disse
link_rules_kept: Nå er dette dine husregler.
link_rules_not_kept: Denne nettleseren kan ikke lagre dem, så de gjelder bare for dette besøket.
link_ignored: "Vi hoppet over noe i lenken:"
link_unknown_scenario: Det finnes ingen oppgave som heter «{value}».
link_unknown_step: Det finnes ikke noe steg «{value}» her.
link_unknown_rule: Det finnes ingen husregel som heter «{value}».
link_unknown_anchor: Denne siden har ingen del som heter «{value}».
link_unknown_query: «{value}» betyr ingenting her.
link_empty_query: Det sto ingenting etter «{value}». Lenken kan ha blitt kuttet.
link_tracker: «{value}» er bare med for å spore klikk.
link_completed: «{value}» ser ut til å være kuttet, så vi åpnet det som ligner mest.
link_unknown_page: Det finnes ingen side på «{value}», så vi åpnet den nærmeste.
link_try: "Lenken kan ha blitt kuttet. Lette du etter en av disse?"
link_moved: Denne siden er flyttet
