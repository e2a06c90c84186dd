import js from "@eslint/js";
import globals from "globals";

export default [
  { ignores: ["dist/", "**/target/", "test-results/"] },
  js.configs.recommended,
  { languageOptions: { globals: globals.browser }, rules: { eqeqeq: "error", "prefer-const": "error" } },
  {
    files: ["www/**/*.js"],
    rules: {
      "no-restricted-syntax": [
        "error",
        {
          // An Error's text is for a programmer.
          selector: ":not(NewExpression[callee.name='Error']) > Literal[value=/^[A-Z][a-z]+[ .…]/]",
          message: "Words for a player come from the catalogue: write {{id}}.",
        },
      ],
    },
  },
  { ignores: ["www/"], languageOptions: { globals: globals.node } },
];
