# The hooks use the project's own environment, so they match CI and fetch nothing more.
repos:
  - repo: local
    hooks:
      - id: quick
        name: Lint, types, import contracts and the quick tests
        entry: python run.py test --quick
        language: python
        pass_filenames: false
        types: [python]
