# Faults in the list of published addresses.
bad_published_line: "{value} is not an address. Write “/page/”, “/page/#anchor” or “?scenario=id”, and after it “-> …” if it has moved."
published_twice: "{value} is on line {first} too. Keep one of the lines."
published_gone: "{value} has been published, and is gone. Bring it back, or write “{address} -> …” with its new address."
redirect_to_nothing: "“{old}” leads on to {value}, which does not exist. Redirect it to something that does."
redirect_from_present: "{value} still exists, so it cannot be redirected. Remove the arrow and what follows it."
redirect_loop: The redirects from {value} go round in a circle. Let one of them lead to something that exists.
redirect_of_other_kind: "{value} cannot lead there. A scenario leads to a scenario, and a page or anchor to a page or anchor."
