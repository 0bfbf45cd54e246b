name: Skill Questions
description: Check the questions that your agent skills ask, and annotate each fault.
branding:
  icon: help-circle
  color: blue

inputs:
  paths:
    description: Files, folders or globs to check, one on each line.
    default: "."
  platforms:
    description: The target agents, parted by spaces, commas or lines, in place of the config's.
  baseline:
    description: A file of known faults, which pass.
  max-warnings:
    description: Fail when there are more warnings than this.
  sarif:
    description: Write a SARIF report to this file too, for code scanning.
  working-directory:
    description: The folder that the other inputs are relative to.
    default: "."

runs:
  using: composite
  steps:
    - name: Build Skill Questions
      shell: bash
      working-directory: ${{ github.action_path }}
      run: test -f dist/cli.js || npm ci --include=dev --no-audit --no-fund --loglevel=error

    - name: Check the questions
      shell: bash
      working-directory: ${{ inputs.working-directory }}
      env:
        PATHS: ${{ inputs.paths }}
        PLATFORMS: ${{ inputs.platforms }}
        BASELINE: ${{ inputs.baseline }}
        MAX_WARNINGS: ${{ inputs.max-warnings }}
        SARIF: ${{ inputs.sarif }}
      run: |
        set -f
        check=(node "$GITHUB_ACTION_PATH/dist/cli.js" check)
        for id in ${PLATFORMS//,/ }; do check+=("--platform=$id"); done
        if [ -n "$BASELINE" ]; then check+=("--baseline=$BASELINE"); fi
        if [ -n "$MAX_WARNINGS" ]; then check+=("--max-warnings=$MAX_WARNINGS"); fi
        paths=(--)
        while read -r path; do
          if [ -n "$path" ]; then paths+=("$path"); fi
        done <<<"$PATHS"
        # The run below fails the step for the same faults.
        if [ -n "$SARIF" ]; then "${check[@]}" --format=sarif "${paths[@]}" >"$SARIF" || test -s "$SARIF"; fi
        "${check[@]}" --format=github "${paths[@]}"
