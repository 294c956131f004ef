site_name: Kortskole
site_description: Learn Stress, Spit and Vändtia by playing them.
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

nav:
  - Home: index.md
  - Stress:
      - Learn Stress: speed/index.md
      - Worked examples: speed/examples.md
  - Spit:
      - Learn Spit: spit/index.md
      - Worked examples: spit/examples.md
  - Vändtia:
      - Learn Vändtia: vandtia/index.md
      - Worked examples: vandtia/examples.md
  - Stress, Speed or Spit?: compare.md
  - Suits and ranks: cards.md

not_in_nav: |
  /en/manual/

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
  - search: {lang: [en, "no"]}
  - kortskole
  - macros:
      on_undefined: strict
      j2_comment_start_string: "{##" # A heading's {#id} would open a comment.
  - i18n:
      docs_structure: folder
      fallback_to_default: false
      languages:
        - locale: en
          name: English
          default: true
          admonition_translations: {ruling: Rule books differ here}
        - locale: nb
          name: Norsk
          site_description: Lær Stress, Spit og Vändtia ved å spille dem.
          admonition_translations: {ruling: Her er regelbøkene uenige}
          theme:
            palette:
              - toggle: {name: Bytt til mørkt}
              - toggle: {name: Bytt til lyst}
          nav_translations:
            Home: Forside
            Learn Stress: Lær Stress
            Learn Spit: Lær Spit
            Learn Vändtia: Lær Vändtia
            Worked examples: Eksempler
            Stress, Speed or Spit?: Stress, Speed eller Spit?
            Suits and ranks: Farger og valører
