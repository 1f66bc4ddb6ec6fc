MarkdownSource: { type: string, maxLength: 409600 }
