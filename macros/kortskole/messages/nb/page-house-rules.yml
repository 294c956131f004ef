# «Hvordan spiller dere?» og «Våre regler».
house_rules: Husregler
house_how: Hvordan spiller dere?
house_usual: De vanlige reglene
house_usual_differs: Spillet slik det er, uten husregler.
house_site: Reglene på dette nettstedet
house_site_way: Slik spiller vi på dette nettstedet.
house_site_rule: Slik spiller vi på dette nettstedet. Det gjelder i stedet for den vanlige regelen.
house_exact: "Dere spiller etter: {name}."
house_nearest: "Ligner mest på «{name}», men med:"
house_undo: Hent tilbake reglene vi hadde
house_off: av
house_powers: Hva kortene gjør
house_tap: Trykk på et kort for å velge hva det gjør.
house_what_does: Hva gjør {card}?
house_which_card: Hvilket kort gjelder «{name}» for?
house_no_power: Ikke noe spesielt
house_left_out: Vi spiller uten
house_always: Slik er dette kortet alltid.
house_moves_from: Flyttes hit fra {card}.
house_moved: «{name}» er flyttet fra {old} til {card}.
house_replaced: «{name}» tar over for «{other}». Et kort kan bare få én egenskap.
house_brought: Nå er jokerne også med i spillet.
house_taken: Uten jokere er «{other}» også slått av.
house_two_powers: «{name}» er slått av, for {card} har allerede egenskapen «{other}».
house_lacks_jokers: «{name}» er slått av, for den var gitt til jokeren, og jokerne er ikke med.
house_saved_clash: Noen av husreglene du har lagret, passer ikke sammen.
house_more: "Flere regler ({count})"
house_ours: Våre regler
house_name: Gi reglene et navn
house_name_example: Bestemors regler
house_share: Lenke og QR-kode
house_sheet: Ark til utskrift
house_learn_site: Disse leksjonene følger reglene på dette nettstedet. Øving og hele spill følger husreglene dine.
