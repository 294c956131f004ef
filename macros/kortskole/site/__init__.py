"""A checked project as the pieces of a site: tables, macros, scripts and the runtime."""
