"""How often the check lets an invented reply through, and how often it holds an honest one."""
