"""The OpenAI-compatible addresses that the config menu offers. Models' names change too often to list."""

OTHER = "-"
ADDRESSES = {
    "DeepSeek": "https://api.deepseek.com/v1",
    "Qwen (DashScope)": "https://dashscope.aliyuncs.com/compatible-mode/v1",
    "Kimi (Moonshot)": "https://api.moonshot.cn/v1",
    "GLM (Zhipu)": "https://open.bigmodel.cn/api/paas/v4",
    "Doubao (Volcengine)": "https://ark.cn-beijing.volces.com/api/v3",
    "SiliconFlow": "https://api.siliconflow.cn/v1",
    "OpenAI": "https://api.openai.com/v1",
    "Anthropic": "https://api.anthropic.com/v1",
    "Gemini": "https://generativelanguage.googleapis.com/v1beta/openai",
    "OpenRouter": "https://openrouter.ai/api/v1",
    "Ollama": "http://localhost:11434/v1",
    "LM Studio": "http://localhost:1234/v1",
}


def provider_at(address: str) -> str:
    return next((name for name, known in ADDRESSES.items() if known == address.rstrip("/")), OTHER)
