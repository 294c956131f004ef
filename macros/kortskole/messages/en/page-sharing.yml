# Sharing a link, and opening one.
share: Share
share_this_task: Share this task
share_this_step: Share this step
share_step: step
share_link: Link
share_copy: Copy link
share_copied: The link is copied.
share_copy_by_hand: The browser won't let us copy. The text is selected, so you can copy it yourself.
share_send: Send…
share_not_sent: The link could not be sent from here. Copy it instead.
share_usual_rules: The link opens with the usual rules.
share_house_rules: The link opens with the house rules in use here.
share_code: QR code
share_enlarge: Show the QR code large
share_no_code: The QR code could not be made. You can still copy the link.
share_projector: Show on a projector
share_embed: Put it on your own page
share_embed_code: Code for your page
share_embed_copy: Copy code
share_embed_copied: The code is copied.
share_embed_how: Paste it where your page takes HTML.

link_keep_rules: Keep these
link_rules_kept: These house rules are now your own.
link_rules_not_kept: This browser can't save them, so they last only for this visit.
link_ignored: "Part of the link was ignored:"
link_unknown_scenario: There is no task called “{value}”.
link_unknown_step: There is no step “{value}” here.
link_unknown_rule: There is no house rule called “{value}”.
link_unknown_anchor: This page has no part called “{value}”.
link_unknown_query: “{value}” means nothing here.
link_empty_query: Nothing came after “{value}”. The link may have been cut short.
link_tracker: “{value}” is only there to track clicks.
link_completed: “{value}” seems to be cut short, so we opened the nearest match.
link_unknown_page: There is no page at “{value}”, so we opened the nearest one.
link_try: "The link may have been cut short. Were you looking for one of these?"
link_moved: This page has moved
