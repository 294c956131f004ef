# Faults in question pages.
bad_slug: "{value} cannot be a question's address. Name the file with small letters, digits and hyphens."
question_lacks_front_matter: This question has no front matter. Begin with “title”, “description” and “rule” between two lines of “---”.
question_lacks_proof: 'This question has no proof to play. Add {{{{ scenarios("id") }}}}.'
question_lacks_macro: "This page does not show its answer. Put {{% call question() %}} before the proof and {{% endcall %}} after it."
not_a_question: question() is only for a question's own page. Move this page to “{folder}/”.
question_differs: “{key}” differs from that in {other}. Make them the same.
not_one_sentence: “{key}” is the answer, and must be one sentence with a full stop. Put the rest in the page's text.
answer_unchecked: The answer begins with “{word}”, but the engine has nothing to check. Add the “move” in question, or begin another way.
answer_contradicts: The engine answers “{word}” to this move. Begin the answer with “{word},”, or change “move”.
house_rules_are_computed: The engine finds the house rules for a question with a “move”. Remove “{key}”.
proof_contradicts: "The proof gives the opposite answer, since it fixes these house rules: {switches}. Choose another scenario."
proof_shows_otherwise: "With {settings} the answer is {answer}, but the proof “{id}” then shows the opposite. Leave the house rule free there, with a version in “under” if need be. If it changes only the fate of these very cards, list it in “ignores” here."
proof_hides_rule: "The house rule “{switch}” changes the answer, but the proof “{id}” fixes it. Leave it free there, with a version in “under” if need be."
cannot_be_ignored: "A question cannot ignore {value}. It can ignore those that a lesson may set aside: {known}."
