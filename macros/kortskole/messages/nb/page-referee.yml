referee_game: Spill
referee_question: Spørsmål
referee_empty: Tom
referee_remove: Ta bort det siste kortet
referee_which: Hvilket av disse er det?
referee_back: Tilbake til valørene
referee_unset: ikke valgt ennå
referee_waiting: Svaret kommer her så snart du har valgt.
referee_kept: Notert! Svaret kommer så snart dommeren er klar.
referee_loading: Henter dommeren …
referee_wake: Hent dommeren
referee_crashed: Noe gikk galt. Kortene dine ligger her fortsatt.
referee_no_script: Dommeren trenger JavaScript, som er slått av.
referee_no_engine: Dommeren kunne ikke lastes inn.
referee_read: "Du kan slå opp regelen selv:"
referee_clear: Start på nytt
referee_share: Del svaret
referee_house_rules: "Husregler i {game}"
referee_ignored: "Vi forsto ikke denne delen av lenken, og hoppet over den: {parts}"
