# How MkDocs builds the site. Its name, languages and games are set in kortskole.yml, which goes
# before this file. The menu is made from the pages, unless you write a `nav` here.
site_name: Kortskole
site_url: !ENV [SITE_URL, "http://localhost:8000/"]
strict: true

theme:
  name: material
  font: false # Material would load its fonts from another origin.
  logo: assets/kortskole.svg
  favicon: assets/kortskole.svg
  features: [navigation.footer, toc.integrate]
  palette:
    - media: "(prefers-color-scheme: light)"
      scheme: default
      primary: custom
      accent: custom
      toggle: {icon: material/weather-night, name: Switch to dark}
    - media: "(prefers-color-scheme: dark)"
      scheme: slate
      primary: custom
      accent: custom
      toggle: {icon: material/weather-sunny, name: Switch to light}

extra:
  generator: false

not_in_nav: |
  manual/
  faq/
  print/
  assignment.md
  embed.md
  projector.md
  task.md

markdown_extensions:
  - admonition
  - attr_list
  - def_list
  - md_in_html
  - pymdownx.details
  - pymdownx.superfences
  - tables
  - toc: {toc_depth: 3}

plugins:
  - search
  - kortskole
  - macros:
      on_undefined: strict
      j2_comment_start_string: "{##" # A heading's {#id} would open a comment.
  - i18n:
      docs_structure: folder
      fallback_to_default: false
      languages:
        - {locale: en, name: English, default: true}
        - {locale: nb, name: Norsk}
